//! The path from above.

use hangtime_demo::{Play, Snapshot};
use hangtime_figure::number::prose;
use hangtime_figure::{Ink, Panel, Point, Unit};

use super::Window;
use super::curve::{BREAK, stroke_for};
use crate::views::shared::axes::axis;
use crate::views::shared::marks::{label, line, room_for};

/// Each change of colour is a line of its own to draw.
const MAX_LEGS: usize = 2500;
/// The speeds that one shade may span.
const BANDS: [f64; 12] = [
    100.0, 125.0, 150.0, 200.0, 250.0, 300.0, 400.0, 500.0, 600.0, 800.0, 1000.0, 2000.0,
];

pub fn panel(name: &str) -> Panel {
    Panel {
        equal_scale: true,
        ..Panel::new(axis("The map's x", Unit::Units), axis(name, Unit::Units))
    }
}

pub fn from_above(snapshot: &Snapshot) -> Point {
    [snapshot.origin.x, snapshot.origin.y]
}

/// The path as straight legs, each from one snapshot to a later one with no break between.
fn legs(snapshots: &[Snapshot]) -> Vec<[&Snapshot; 2]> {
    let mut moves: Vec<_> = snapshots.iter().collect();
    moves.dedup_by(|next, last| next.is_linked && from_above(next) == from_above(last));
    let stride = moves.len().div_ceil(MAX_LEGS).max(1);
    let mut legs = Vec::new();
    for stretch in moves.chunk_by(|_, next| next.is_linked) {
        let starts = (0..stretch.len() - 1).step_by(stride);
        legs.extend(starts.map(|start| {
            [
                stretch[start],
                stretch[(start + stride).min(stretch.len() - 1)],
            ]
        }));
    }
    legs.truncate(2 * MAX_LEGS);
    legs
}

fn joined<'a>(legs: impl IntoIterator<Item = [&'a Snapshot; 2]>) -> Vec<Point> {
    let mut points = Vec::new();
    for [from, to] in legs.into_iter().map(|leg| leg.map(from_above)) {
        if points.last() != Some(&from) {
            points.extend([BREAK, from]);
        }
        points.push(to);
    }
    points
}

pub fn plain(snapshots: &[Snapshot]) -> Vec<Point> {
    joined(legs(snapshots))
}

pub(super) fn by_speed(play: &Play, window: &Window) -> Panel {
    let mut panel = panel("The path from above: the map's y");
    let band = band_of(play);
    let fastest = Ink::SHADES - 1;
    let shade_of = |[from, to]: [&Snapshot; 2]| {
        (((from.speed() + to.speed()) / 2.0 / band) as u8).min(fastest)
    };
    let legs = legs(window.snapshots);
    for shade in 0..Ink::SHADES {
        let [from, to] = [shade, shade + 1].map(|edge| prose(band * f64::from(edge), 0));
        let name = if shade == fastest {
            format!("over {from} units/s")
        } else {
            format!("{from}–{to}")
        };
        let points = joined(legs.iter().copied().filter(|&leg| shade_of(leg) == shade));
        panel.marks.push(line(
            &name,
            Ink::Shade(shade),
            stroke_for(window.snapshots),
            points,
        ));
    }
    if let Some(first) = window.snapshots.first() {
        let at = from_above(first);
        // A player who stands still leaves no line for the axes to fit.
        panel.marks.push(room_for(&[at]));
        panel.marks.push(label(Ink::Guide, at, "from here"));
    }
    panel
}

/// The colours are the whole play's, so that zooming keeps them. A rare burst doesn't set the scale.
fn band_of(play: &Play) -> f64 {
    let mut speeds: Vec<_> = play.snapshots.iter().map(Snapshot::speed).collect();
    let place = (speeds.len() - 1) * 99 / 100;
    let fast = *speeds.select_nth_unstable_by(place, f64::total_cmp).1;
    let fitting = BANDS
        .into_iter()
        .find(|band| band * f64::from(Ink::SHADES) >= fast);
    fitting.unwrap_or(BANDS[BANDS.len() - 1])
}
