//! The labels that a panel's marks ask for.

use hangtime_figure::{Ink, Line, Mark, Model, Panel, PinKind, Stroke};

use super::obstacles::{CURVES, MAIN_CURVES, Obstacles, thing};
use crate::geometry::{self, Spot};
use crate::placement::{LabelRequest, MARGIN_GAP, Role, Things};
use crate::plot::Plot;
use crate::text::{Font, Typesetter, wrap};

/// How far along a curve its name may go, best first.
const ALONG_A_CURVE: [f64; 19] = [
    0.6, 0.5, 0.7, 0.4, 0.8, 0.3, 0.9, 0.2, 0.55, 0.65, 0.45, 0.75, 0.35, 0.85, 0.25, 0.95, 0.15,
    0.1, 0.05,
];
/// How far along a line from edge to edge its name may go. Its ends are out of the data's way.
const ALONG_A_RULE: [f64; 9] = [0.98, 0.02, 0.85, 0.15, 0.7, 0.3, 0.6, 0.4, 0.5];
/// Text with a digit, and no longer than this, is taken for a bare number.
const MAX_NUMBER_LENGTH: usize = 5;
/// A map's names are spelled out if each has this many square pixels of the plot.
const ROOM_FOR_A_NAME: f64 = 22_000.0;
const MAX_MARGIN_LINES: usize = 3;

/// A label's text, and what it is about.
pub(super) struct Wording<'a> {
    pub text: &'a str,
    pub ink: Ink,
    pub font: Font,
    /// The label of the curve or the rule that it names.
    pub subject: Option<&'a str>,
    role: Role,
    anchors: Vec<Spot>,
    strangers: Things,
}

impl Wording<'_> {
    /// Its lines in a margin this wide, unless there are too many or a word is broken.
    pub fn margin_lines(&self, margin: f64, typesetter: &dyn Typesetter) -> Option<Vec<String>> {
        if margin <= MARGIN_GAP || !matches!(self.role, Role::Name { .. } | Role::NamedValue) {
            return None;
        }
        let lines = wrap(self.text, self.font, margin - MARGIN_GAP + 0.01, typesetter);
        (lines.len() <= MAX_MARGIN_LINES && lines.join(" ") == self.text).then_some(lines)
    }

    /// Its text, measured. `all` are its panel's labels.
    pub fn request(&self, all: &[Self], margin: f64, typesetter: &dyn Typesetter) -> LabelRequest {
        let width_of = |text: &str| typesetter.width(text, self.font);
        let size = |lines: Vec<String>| {
            let widths = lines.iter().map(|line| width_of(line));
            (widths.fold(0.0, f64::max), lines.len())
        };
        let index_of = |subject| all.iter().position(|other| other.subject == Some(subject));
        LabelRequest {
            role: self.role,
            subject: self.subject.and_then(index_of),
            width: width_of(self.text),
            wrapped: self.margin_lines(margin, typesetter).map(size),
            anchors: self.anchors.clone(),
            strangers: self.strangers,
        }
    }
}

/// Points come first, since they have the least choice, and then main curves.
pub(super) fn of<'a>(panel: &'a Panel, plot: &Plot, obstacles: &Obstacles) -> Vec<Wording<'a>> {
    let mut by_turn = [Vec::new(), Vec::new(), Vec::new()];
    let zero = plot.y.pixel(0.0);
    let is_seen =
        |mark: &&Mark| matches!(mark, Mark::Label { at, .. } if plot.area.contains(plot.spot(*at)));
    let is_crowded = panel.marks.iter().filter(is_seen).count() as f64 * ROOM_FOR_A_NAME
        > plot.area.width() * plot.area.height();
    for (mark, trace) in panel.marks.iter().zip(&obstacles.traces) {
        match mark {
            Mark::Label { ink, at, text } if plot.area.grown(1.0).contains(plot.spot(*at)) => {
                let wording = of_point(panel, text, *ink, plot.spot(*at));
                by_turn[0].push(match &panel.model {
                    Some(model) => of_pin(model, wording, is_crowded),
                    None => wording,
                });
            }
            Mark::Arrow { ink, label, .. } if !trace.is_empty() => by_turn[1].push(Wording {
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
    all.filter(|wording| !wording.text.is_empty()).collect()
}

fn of_point<'a>(panel: &'a Panel, text: &'a str, ink: Ink, spot: Spot) -> Wording<'a> {
    let is_named =
        |line: &&Line| line.ink == ink && !line.label.is_empty() && text.starts_with(&line.label);
    let named = panel.lines().find(is_named);
    let is_number =
        text.len() <= MAX_NUMBER_LENGTH && text.bytes().any(|byte| byte.is_ascii_digit());
    Wording {
        subject: named.map(|line| line.label.as_str()),
        text,
        ink,
        font: Font::STRONG,
        anchors: vec![spot],
        strangers: MAIN_CURVES & !thing(ink, Stroke::Main),
        role: match named {
            Some(_) => Role::NamedValue,
            None if is_number => Role::Number,
            None => Role::Remark,
        },
    }
}

/// Scenery is named in small type, and briefly if there is little room.
fn of_pin<'a>(model: &'a Model, wording: Wording<'a>, is_crowded: bool) -> Wording<'a> {
    let named = model
        .pins
        .iter()
        .find(|pin| pin.kind != PinKind::Remark && pin.name == wording.text);
    let Some(pin) = named else { return wording };
    Wording {
        text: if is_crowded && !pin.brief.is_empty() {
            &pin.brief
        } else {
            wording.text
        },
        font: Font::SMALL,
        role: Role::Remark,
        strangers: 0,
        ..wording
    }
}

fn of_line<'a>(line: &'a Line, trace: &[Spot], zero: f64) -> Wording<'a> {
    let is_main = line.stroke == Stroke::Main;
    let end = trace[trace.len() - 1];
    let (shares, role) = match line.as_rule() {
        Some(_) => (&ALONG_A_RULE[..], Role::Rule),
        None => (&ALONG_A_CURVE[..], Role::Name { end, is_main }),
    };
    // Where a curve runs along the axis' line at zero, its name would be taken for that line's.
    let mut anchors = anchors(trace, shares);
    let is_off_zero = |[_, y]: &Spot| (y - zero).abs() > 2.0;
    if anchors.iter().any(is_off_zero) {
        anchors.retain(is_off_zero);
    }
    // A bold name in a curve's colour can't be taken for that of a thin line.
    let rivals = if is_main { MAIN_CURVES } else { CURVES };
    Wording {
        text: &line.label,
        subject: Some(&line.label),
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
