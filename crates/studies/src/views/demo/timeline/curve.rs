//! A value against time, in few enough points to draw at once, with its breaks kept.

use hangtime_demo::Snapshot;
use hangtime_figure::{Point, Stroke};

use crate::views::shared::marks::point;

/// About one for each pixel.
const MAX_GROUPS: usize = 1000;
/// More breaks than this in one pixel can't be seen.
const MAX_PIECES_A_GROUP: usize = 4;
/// Over a longer time than this, a bold line would be a blot.
const MAX_BOLD_MS: f64 = 60_000.0;

pub const BREAK: Point = [f32::NAN; 2];

/// Each group of snapshots gives its lowest and its highest. Time is counted from `start_ms`.
pub fn against_time(
    snapshots: &[Snapshot],
    start_ms: f64,
    value: impl Fn(&Snapshot) -> f64,
) -> Vec<Point> {
    let groups = snapshots.chunks(snapshots.len().div_ceil(MAX_GROUPS).max(1));
    let pieces = groups.flat_map(|group| {
        group
            .chunk_by(|_, next| next.is_linked)
            .take(MAX_PIECES_A_GROUP)
    });
    let mut points = Vec::new();
    for piece in pieces {
        if !piece[0].is_linked && !points.is_empty() {
            points.push(BREAK);
        }
        let by_value =
            |&one: &usize, &other: &usize| value(&piece[one]).total_cmp(&value(&piece[other]));
        let places = 0..piece.len();
        let mut extremes = [places.clone().min_by(by_value), places.max_by(by_value)];
        extremes.sort_unstable();
        let kept = extremes.into_iter().flatten().map(|place| &piece[place]);
        points
            .extend(kept.map(|snapshot| point((snapshot.ms - start_ms) / 1000.0, value(snapshot))));
    }
    points.dedup();
    points
}

pub fn stroke_for(snapshots: &[Snapshot]) -> Stroke {
    match snapshots {
        [first, .., last] if last.ms - first.ms > MAX_BOLD_MS => Stroke::Thin,
        _ => Stroke::Main,
    }
}
