//! Thinning long lines, so that any figure draws at once.

use hangtime_figure::{Axis, Mark, Panel, Point};

const MAX_POINTS: usize = 4000;

/// Keeps the points in view, and of those each stretch's lowest and highest.
pub(super) fn thin(panel: &mut Panel) {
    for mark in &mut panel.marks {
        let Mark::Line(line) = mark else { continue };
        if line.points.len() <= MAX_POINTS {
            continue;
        }
        let seen = in_view(&line.points, &panel.x);
        let stretch = seen.len().div_ceil(MAX_POINTS / 2);
        let mut kept = vec![seen[0]];
        kept.extend(seen.chunks(stretch).flat_map(extremes));
        kept.push(seen[seen.len() - 1]);
        kept.dedup();
        line.dots &= stretch <= 2;
        line.points = kept;
    }
}

/// The points in view, with one more on either side, so that the line reaches the plot's edges.
fn in_view<'a>(points: &'a [Point], axis: &Axis) -> &'a [Point] {
    let min = axis.min.unwrap_or(f64::MIN);
    let max = axis.max.unwrap_or(f64::MAX);
    let first = points.iter().position(|point| f64::from(point[0]) >= min);
    let first = first.unwrap_or(0).saturating_sub(1);
    let last = points.iter().rposition(|point| f64::from(point[0]) <= max);
    let last = last.unwrap_or(first).max(first);
    &points[first..points.len().min(last + 2)]
}

/// The lowest and the highest point, in the order that they come.
fn extremes(points: &[Point]) -> [Point; 2] {
    let mut low = 0;
    let mut high = 0;
    for (index, point) in points.iter().enumerate() {
        if point[1] <= points[low][1] {
            low = index;
        }
        if point[1] >= points[high][1] {
            high = index;
        }
    }
    [points[low.min(high)], points[low.max(high)]]
}
