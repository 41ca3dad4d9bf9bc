//! What is beyond each edge of a floor, which is found by asking the collision.

use hangtime_core::{Plane, Vec3};

use super::flat::{self, Point};
use super::{Corner, Edge, height_on};
use crate::{MapWorld, Mask, Shape};

const PROBE: Shape = Shape::point(Mask::PLAYER);
/// An edge is looked at about this often, and in no more places than this.
const SPACING: f32 = 24.0;
const MAX_PLACES: f32 = 256.0;
/// How far to either side of an edge, and above it, the probes begin.
const MARGIN: f32 = 1.0;
const LIFT: f32 = 2.0;
/// Ground that is less than this lower goes on from the floor.
const MIN_DROP: f32 = 3.0;
/// No more of a floor's side than this is told of, since more would hide what is under it.
const MAX_SIDE: f32 = 96.0;
/// Where an edge changes, the place is found to within its spacing halved this many times.
const HALVINGS: usize = 4;

/// A ring's corners, with more wherever what is beyond an edge changes. The floor is on its left.
pub(super) fn corners(world: &MapWorld, plane: Plane, ring: &[Point]) -> Vec<Corner> {
    let mut corners = Vec::new();
    for ends in flat::edges(ring) {
        let [from, to] = ends.map(|point| height_on(plane, point));
        let outward = Vec3::new(to.y - from.y, from.x - to.x, 0.0).unit() * MARGIN;
        let edge_at = |share| edge(world, from.toward(to, share), outward);
        let count = (flat::length(ends) / SPACING).clamp(1.0, MAX_PLACES).ceil();
        if (to.z - from.z).abs() > MIN_DROP {
            corners.extend((0..count as u16).map(|piece| {
                let share = |within: f32| (f32::from(piece) + within) / count;
                Corner {
                    at: from.toward(to, share(0.0)),
                    edge: sloping([0.02, 0.5, 0.98].map(|within| edge_at(share(within)))),
                }
            }));
            continue;
        }
        let mut last = (0.5 / count, edge_at(0.5 / count));
        corners.push(Corner {
            at: from,
            edge: last.1,
        });
        for share in (1..count as u16).map(|place| (f32::from(place) + 0.5) / count) {
            let edge = edge_at(share);
            if edge != last.1 {
                let [mut before, mut after] = [last.0, share];
                for _ in 0..HALVINGS {
                    let middle = before.midpoint(after);
                    *if edge_at(middle) == last.1 {
                        &mut before
                    } else {
                        &mut after
                    } = middle;
                }
                corners.push(Corner {
                    at: from.toward(to, before.midpoint(after)),
                    edge,
                });
            }
            last = (share, edge);
        }
    }
    corners
}

/// A piece of an edge that slopes, from what is beyond its start, its middle and its end.
fn sloping([start, middle, end]: [Edge; 3]) -> Edge {
    let depth = |edge| {
        if let Edge::Drop([depth, _]) = edge {
            depth
        } else {
            0
        }
    };
    match middle {
        Edge::Drop(_) => Edge::Drop([start, end].map(depth)),
        other => other,
    }
}

fn edge(world: &MapWorld, at: Vec3, outward: Vec3) -> Edge {
    let beyond = at + outward;
    let down = world.trace(&PROBE, beyond.raised(LIFT), beyond.raised(-MAX_SIDE));
    let drop = down.sweep.fraction * (MAX_SIDE + LIFT) - LIFT;
    if down.starts_inside {
        return Edge::Wall;
    } else if drop < MIN_DROP {
        return Edge::Seam;
    }
    let under = at - outward;
    let up = world.trace(&PROBE, under.raised(MARGIN - drop), under);
    let thickness = if up.starts_inside {
        drop
    } else {
        (1.0 - up.sweep.fraction) * (drop - MARGIN)
    };
    Edge::Drop([thickness.round() as u8; 2])
}
