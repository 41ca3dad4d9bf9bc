//! The labels that a panel's marks ask for.

use hangtime_figure::{Ink, Line, Mark, Panel, Stroke};

use super::room::{CURVES, MAIN_CURVES, Room, Things, thing};
use crate::geometry::{self, Spot};
use crate::plot::Plot;
use crate::text::Font;

/// How far along a curve its name may go, best first.
const ALONG_A_CURVE: [f64; 19] = [
    0.6, 0.5, 0.7, 0.4, 0.8, 0.3, 0.9, 0.2, 0.55, 0.65, 0.45, 0.75, 0.35, 0.85, 0.25, 0.95, 0.15,
    0.1, 0.05,
];
/// The same for a line from edge to edge, whose ends are out of the data's way.
const ALONG_A_RULE: [f64; 9] = [0.98, 0.02, 0.85, 0.15, 0.7, 0.3, 0.6, 0.4, 0.5];
/// Text with a digit, and no longer than this, is taken for a bare number.
const LONGEST_NUMBER: usize = 5;

pub(super) struct Wish<'a> {
    pub text: &'a str,
    pub ink: Ink,
    pub font: Font,
    /// The places that it may stand beside, best first.
    pub anchors: Vec<Spot>,
    /// It must not stand near these, or it could be taken for theirs.
    pub strangers: Things,
    pub role: Role<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role<'a> {
    /// The name of this curve, which is last seen at this place.
    Name(&'a Line, Spot),
    /// The same, with a value, at one point of this curve.
    NamedValue(&'a Line),
    /// Text about a point or an arrow.
    Remark,
    /// The name of a line from edge to edge.
    Rule,
}

impl<'a> Wish<'a> {
    /// The curve that it names.
    pub fn curve(&self) -> Option<&'a Line> {
        match self.role {
            Role::Name(line, _) | Role::NamedValue(line) => Some(line),
            Role::Remark | Role::Rule => None,
        }
    }

    pub fn is_bare_number(&self) -> bool {
        let has_digit = self.text.bytes().any(|byte| byte.is_ascii_digit());
        self.role == Role::Remark && has_digit && self.text.len() <= LONGEST_NUMBER
    }

    /// Where a line to the margin would start.
    pub fn end(&self) -> Spot {
        match self.role {
            Role::Name(_, end) => end,
            Role::NamedValue(_) | Role::Remark | Role::Rule => self.anchors[0],
        }
    }
}

/// Points come first, since they have the least choice, and then main curves.
pub(super) fn of<'a>(panel: &'a Panel, plot: &Plot, room: &Room) -> Vec<Wish<'a>> {
    let mut by_turn = [Vec::new(), Vec::new(), Vec::new()];
    let zero = plot.y.pixel(0.0);
    for (mark, trace) in panel.marks.iter().zip(&room.traces) {
        match mark {
            Mark::Label { ink, at, text } if plot.area.grown(1.0).contains(plot.spot(*at)) => {
                by_turn[0].push(of_point(panel, text, *ink, plot.spot(*at)));
            }
            Mark::Arrow { ink, label, .. } if !trace.is_empty() => by_turn[1].push(Wish {
                anchors: anchors(trace, &ALONG_A_CURVE),
                ..of_point(panel, label, *ink, trace[0])
            }),
            Mark::Line(line) if line.named && !trace.is_empty() => {
                let turn = if line.stroke == Stroke::Main { 1 } else { 2 };
                by_turn[turn].push(of_line(line, trace, zero));
            }
            _ => {}
        }
    }
    let all = by_turn.into_iter().flatten();
    all.filter(|wish| !wish.text.is_empty()).collect()
}

fn of_point<'a>(panel: &'a Panel, text: &'a str, ink: Ink, spot: Spot) -> Wish<'a> {
    let is_named =
        |line: &&Line| line.ink == ink && !line.label.is_empty() && text.starts_with(&line.label);
    let named = panel.lines().find(is_named);
    Wish {
        text,
        ink,
        font: Font::STRONG,
        anchors: vec![spot],
        strangers: MAIN_CURVES & !thing(ink, Stroke::Main),
        role: named.map_or(Role::Remark, Role::NamedValue),
    }
}

fn of_line<'a>(line: &'a Line, trace: &[Spot], zero: f64) -> Wish<'a> {
    let is_main = line.stroke == Stroke::Main;
    let (shares, role) = match line.as_rule() {
        Some(_) => (&ALONG_A_RULE[..], Role::Rule),
        None => (&ALONG_A_CURVE[..], Role::Name(line, trace[trace.len() - 1])),
    };
    // Where a curve runs along the axis' line at zero, its name would be taken for that line's.
    let mut anchors = anchors(trace, shares);
    let is_off_zero = |[_, y]: &Spot| (y - zero).abs() > 2.0;
    if anchors.iter().any(is_off_zero) {
        anchors.retain(is_off_zero);
    }
    // A bold name in a curve's colour can't be taken for that of a thin line.
    let rivals = if is_main { MAIN_CURVES } else { CURVES };
    Wish {
        text: &line.label,
        ink: line.ink,
        font: if is_main { Font::STRONG } else { Font::PLAIN },
        anchors,
        strangers: rivals & !thing(line.ink, line.stroke),
        role,
    }
}

/// A steep or jagged stretch counts for little, since it has little room beside it.
fn anchors(trace: &[Spot], shares: &[f64]) -> Vec<Spot> {
    let length_of =
        |pair: &[Spot]| (pair[1][0] - pair[0][0]).abs() + 0.1 * (pair[1][1] - pair[0][1]).abs();
    let total: f64 = trace.windows(2).map(length_of).sum();
    let mut anchors = vec![trace[0]; shares.len()];
    let mut covered = 0.0;
    for pair in trace.windows(2) {
        let length = length_of(pair);
        for (anchor, share) in anchors.iter_mut().zip(shares) {
            if covered < share * total && share * total <= covered + length {
                *anchor = geometry::along(pair[0], pair[1], (share * total - covered) / length);
            }
        }
        covered += length;
    }
    anchors
}
