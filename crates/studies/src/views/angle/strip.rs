//! The zones as a HUD shows them: a strip across the crosshair.

use hangtime_core::Snap;
use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Panel, Stroke, Unit};

use super::measure::{Row, Sample};
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::axes::axis;
use crate::views::shared::marks::{label, line, named_rect};

/// Where things are in a row, from its top.
const STRIP: [f32; 2] = [0.46, 0.82];
const CROSSHAIR: [f32; 2] = [0.4, 0.88];
/// Half of the crosshair's width, as a share of the strip's.
const ARM: f64 = 0.018;
/// With more snap zones than this in sight, as in Quake II, none could be made out.
const MAX_SNAP_ZONES: usize = 40;

/// It spans the same aims as the panel of gains, so that the two line up.
pub(super) fn strips(question: &Question, rows: &[Row], focus: &Row) -> Chart {
    let [min, max] = [question.min, question.max].map(|wish| wish - focus.key_angle());
    let mut names = Vec::new();
    let mut marks = vec![Mark::Line(Line::upright("your motion", 0.0))];
    for row in rows {
        let top = names.len() as f32;
        marks.extend(zones(row, top));
        marks.extend(crosshair(row, top, (max - min) * ARM).into_iter().flatten());
        names.push(row.series.label.clone());
    }
    let snaps = snap_zones(focus, names.len() as f32);
    if !snaps.is_empty() {
        let whose = if rows.len() > 1 {
            format!(" {}", focus.series.circumstance)
        } else {
            String::new()
        };
        names.push(format!(
            "Gain by snap zone{whose}, in {}",
            Unit::Gain.symbol()
        ));
        marks.extend(snaps);
    }
    let x_axis = axis("Crosshair off your motion, into the turn", Unit::Degrees);
    let y_axis = Axis::of_rows("What each aim gets, as a strafe HUD shows it", names);
    let panel = Panel {
        height: 1.9,
        marks,
        ..Panel::new(x_axis.spanning(min, max), y_axis)
    };
    Chart::new("zones", panel)
}

/// On both sides of the motion.
fn zones(row: &Row, top: f32) -> Vec<Mark> {
    let edge = |angle: Option<f64>| angle.unwrap_or(180.0);
    let push = edge(row.push_from);
    let full = edge(row.full_from);
    let loss = edge(row.loss_from);
    let mut marks = Vec::new();
    let mut add = |name, ink, ends: [f64; 2]| {
        if ends[0] < ends[1] {
            let x = ends.map(|wish| (wish - row.key_angle()) as f32);
            marks.push(named_rect(
                name,
                ink,
                Fill::Outlined,
                x,
                STRIP.map(|y| top + y),
            ));
        }
    };
    add("no push", Ink::Guide, [-push, push]);
    for (name, ink, from, to) in [
        ("part", Ink::Middling, push, full.min(loss)),
        ("full push", Ink::Good, full, loss),
        ("brakes", Ink::Bad, loss, 180.0),
    ] {
        add(name, ink, [from, to]);
        add(name, ink, [-to, -from]);
    }
    marks
}

fn crosshair(row: &Row, top: f32, arm: f64) -> Option<[Mark; 3]> {
    let angle = row.advice?.crosshair;
    let ink = row.series.ink();
    let [upper, lower] = CROSSHAIR.map(|y| top + y);
    let middle = (upper + lower) / 2.0;
    let [left, x, right] = [angle - arm, angle, angle + arm].map(|x| x as f32);
    Some([
        line("", ink, Stroke::Main, vec![[x, upper], [x, lower]]),
        line("", ink, Stroke::Main, vec![[left, middle], [right, middle]]),
        label(ink, [x, upper], format!("aim here: {}°", fixed(angle, 1))),
    ])
}

/// Each is a run of aims that the game rounds to the same velocity. The best is solid.
fn snap_zones(row: &Row, top: f32) -> Vec<Mark> {
    let zones: Vec<_> = row.stairs.chunk_by(|a, b| a.gain == b.gain).collect();
    if row.setup.rules.rounding() == Snap::None || zones.len() > MAX_SNAP_ZONES {
        return Vec::new();
    }
    let best = row
        .stairs
        .iter()
        .map(|stair| stair.gain)
        .fold(0.0, f64::max);
    let x = |sample: &Sample| (sample.angle - row.key_angle()) as f32;
    let zone = |(index, zone): (usize, &&[Sample])| {
        let gain = zone[0].gain;
        let end = zones
            .get(index + 1)
            .map_or(&zone[zone.len() - 1], |next| &next[0]);
        let (ink, fill) = match gain {
            ..=-0.5 => (Ink::Bad, Fill::Outlined),
            ..0.5 => (Ink::Guide, Fill::Outlined),
            _ if gain == best => (Ink::Good, Fill::Solid),
            _ => (Ink::Good, Fill::Outlined),
        };
        named_rect(
            &prose(gain, 0),
            ink,
            fill,
            [x(&zone[0]), x(end)],
            STRIP.map(|y| top + y),
        )
    };
    let mut marks: Vec<_> = zones.iter().enumerate().map(zone).collect();
    // The best is often too narrow to hold its own number.
    if let Some(zone) = zones
        .iter()
        .find(|zone| best >= 0.5 && zone[0].gain == best)
    {
        let at = [x(&zone[zone.len() / 2]), top + STRIP[0]];
        marks.push(label(Ink::Good, at, format!("best: {}", prose(best, 0))));
    }
    marks
}
