//! Ground from the side, drawn from the same outlines as the experiments' worlds are built from.

use hangtime_figure::Mark;
use hangtime_lab::{Outline, Stretch};

use super::marks::point;

/// A floor, which goes down out of the picture.
pub fn floor(outline: &Outline) -> Vec<Mark> {
    filled_to(outline, -Outline::FAR)
}

/// A block that stands on the floor at 0.
pub fn block([left, right]: [f32; 2], top: f32) -> Vec<Mark> {
    filled_to(
        &Outline::platform(left.into(), right.into(), top.into()),
        0.0,
    )
}

/// A shape for each part that no gap divides, between the outline and a level.
pub fn filled_to(outline: &Outline, level: f64) -> Vec<Mark> {
    let solids: Vec<_> = outline.solids().collect();
    let shape = |part: &[Stretch]| {
        let corners = part.iter().flat_map(|solid| [solid.from, solid.to]);
        let mut points = vec![point(part[0].from.x, level)];
        points.extend(corners.map(|corner| point(corner.x, corner.z)));
        points.push(point(part[part.len() - 1].to.x, level));
        points.dedup();
        Mark::Ground(vec![points])
    };
    let parts = solids.chunk_by(|one, next| one.to.x == next.from.x);
    parts.map(shape).collect()
}
