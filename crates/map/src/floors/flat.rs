//! Shapes in a plane: cutting convex ones, and joining and subtracting any. This is for pictures, and
//! nothing collides with it.

use hangtime_core::{Plane, Vec3};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;

/// Corners are put on a grid of this many to a unit, so that neighbouring faces meet exactly.
const GRID: f32 = 8.0;
/// Nothing further out than this is drawn.
pub(super) const MAX_COORDINATE: f32 = 1_048_576.0;

/// A corner of a flat shape.
pub type Point = [f32; 2];
/// An outline, anticlockwise, and then any holes in it, clockwise.
pub type Rings = Vec<Vec<Point>>;

/// The part of a convex polygon that is behind all these planes.
pub(super) fn clipped(
    mut polygon: Vec<Vec3>,
    planes: impl IntoIterator<Item = Plane>,
) -> Vec<Vec3> {
    for plane in planes {
        if polygon.iter().all(|&corner| plane.height(corner) <= 0.0) {
            continue;
        }
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (&corner, &next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let [height, next_height] = [corner, next].map(|point| plane.height(point));
            if height <= 0.0 {
                kept.push(corner);
            }
            if (height <= 0.0) != (next_height <= 0.0) {
                kept.push(corner.toward(next, height / (height - next_height)));
            }
        }
        polygon = kept;
    }
    polygon
}

/// All that some convex polygons cover and others don't, a connected part at a time.
pub(super) fn difference(covering: &[Vec<Point>], removed: &[Vec<Point>]) -> Vec<Rings> {
    let mut overlay = Overlay::<i32>::new(4 * (covering.len() + removed.len()));
    let on_grid = |part: f32| (part.clamp(-MAX_COORDINATE, MAX_COORDINATE) * GRID).round() as i32;
    for (polygons, role) in [(covering, ShapeType::Subject), (removed, ShapeType::Clip)] {
        for polygon in polygons.iter().filter(|polygon| polygon.len() > 2) {
            let mut contour: Vec<_> = polygon
                .iter()
                .map(|&[x, y]| IntPoint::new(on_grid(x), on_grid(y)))
                .collect();
            // Two that wound opposite ways would cancel where they overlap.
            if area(polygon) < 0.0 {
                contour.reverse();
            }
            overlay.add_contour(&contour, role);
        }
    }
    let ring = |contour: Vec<IntPoint<i32>>| {
        contour
            .iter()
            .map(|at| [at.x, at.y].map(|part| part as f32 / GRID))
            .collect()
    };
    let shapes = overlay.overlay(OverlayRule::Difference, FillRule::NonZero);
    shapes
        .into_iter()
        .map(|shape| shape.into_iter().map(ring).collect())
        .collect()
}

pub(super) fn edges(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    ring.iter()
        .zip(ring.iter().cycle().skip(1))
        .map(|(&from, &to)| [from, to])
}

/// It is negative for a ring that runs clockwise.
pub(super) fn area(ring: &[Point]) -> f32 {
    let from_first = |[x, y]: Point| [x - ring[0][0], y - ring[0][1]];
    let twice = edges(ring)
        .map(|ends| ends.map(from_first))
        .map(|[a, b]| a[0] * b[1] - a[1] * b[0]);
    twice.sum::<f32>() / 2.0
}

pub(super) fn length([from, to]: [Point; 2]) -> f32 {
    Vec3::new(to[0] - from[0], to[1] - from[1], 0.0).length()
}
