//! What a player can stand on, as shapes to draw. They are made from brushes and facets, since what the
//! game draws is not what blocks.

mod flat;
mod parts;
mod rim;
mod section;

use std::collections::BTreeMap;
use std::sync::Arc;

use hangtime_core::{Bounds, Plane, SurfaceFlags, Vec3};

use crate::entities::{SolidKind, Zone};
use crate::{Map, MapWorld, Mask};
pub use flat::{Point, Rings};
use parts::{Face, Part};
pub use section::Slice;

/// The least upward part of the normal of a surface that can be stood on.
const WALKABLE: f32 = 0.7;
/// A floor is covered by whatever is between these heights above it, the second being a crouched player's.
const HEADROOM: [f32; 2] = [0.25, 39.75];
/// A shape that is on average narrower than this is a sliver between two brushes.
const MIN_WIDTH: f32 = 1.5;

/// A connected part of one plane.
#[derive(Clone, Debug, PartialEq)]
pub struct Floor {
    /// What it is.
    pub kind: FloorKind,
    /// Which way it faces.
    pub normal: Vec3,
    /// Its outline, anticlockwise from above, and then any holes in it, clockwise.
    pub rings: Vec<Vec<Corner>>,
}

/// What a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FloorKind {
    /// Ordinary ground.
    Ground,
    /// Ground without friction.
    Slick,
    /// The top of a model that would move in a game.
    Mover,
    /// The surface of water.
    Water,
    /// The surface of lava or slime.
    Lava,
    /// The top of a trigger that hurts or kills.
    Hurt,
}

/// A corner of a floor, and the edge from it to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// Where it is.
    pub at: Vec3,
    /// What is beyond that edge.
    pub edge: Edge,
}

/// What is beyond an edge of a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// More ground, at about the same height.
    Seam,
    /// Something higher.
    Wall,
    /// A drop, down which the floor's own side goes for this many units: at the edge's start, and at its end.
    Drop([u8; 2]),
}

impl Floor {
    /// The box round it.
    pub fn bounds(&self) -> Bounds {
        self.rings[0]
            .iter()
            .map(|corner| Bounds::at(corner.at))
            .collect()
    }
}

/// Faces of one kind that lie in one plane, to within its rounding.
type Sheets = BTreeMap<(FloorKind, [i32; 4]), Vec<Face>>;

impl Map {
    /// Every floor inside the map that has room for a crouched player, whether or not one can get to it;
    /// and the surfaces of what can be fallen into. They are found once, with the doors open.
    pub fn floors(self: &Arc<Self>) -> &[Floor] {
        self.floors.get_or_init(|| {
            let world = MapWorld::explored(self);
            let sheets = world.sheets().into_iter();
            sheets
                .flat_map(|((kind, _), faces)| world.uncovered(kind, &faces))
                .collect()
        })
    }
}

impl MapWorld {
    fn sheets(&self) -> Sheets {
        let (collision, entities) = (&self.map().collision, &self.map().entities);
        let mut sheets = Sheets::new();
        let mut add = |part: Part, kind: FloorKind| {
            for face in part.faces(|normal| normal.z >= WALKABLE) {
                let flags = SurfaceFlags(face.flags as u8);
                let is_slick = kind == FloorKind::Ground && flags.has(SurfaceFlags::SLICK);
                let Plane { normal, distance } = face.plane;
                let plane = [
                    normal.x * 4096.0,
                    normal.y * 4096.0,
                    normal.z * 4096.0,
                    distance * 8.0,
                ];
                if !flags.has(SurfaceFlags::SKY) {
                    let key = (
                        if is_slick { FloorKind::Slick } else { kind },
                        plane.map(|part| part.round() as i32),
                    );
                    sheets.entry(key).or_default().push(face);
                }
            }
        };
        let fixed = collision
            .parts_in(&[Bounds::EVERYWHERE], &[])
            .into_iter()
            .map(|part| (part, FloorKind::Ground));
        let placed = entities
            .solids
            .iter()
            .filter(|solid| solid.kind != SolidKind::Door)
            .flat_map(|solid| {
                let kind = if solid.kind == SolidKind::Mover {
                    FloorKind::Mover
                } else {
                    FloorKind::Ground
                };
                collision
                    .parts_of(&solid.placed)
                    .map(move |part| (part, kind))
            });
        for (part, kind) in fixed.chain(placed) {
            match part.contents() {
                contents if contents.meets(Mask::PLAYER) => add(part, kind),
                contents if contents.meets(Mask::BURNING) => add(part, FloorKind::Lava),
                contents if contents.meets(Mask::LIQUID) => add(part, FloorKind::Water),
                _ => {}
            }
        }
        for (placed, _) in entities
            .zones
            .iter()
            .filter(|(_, zone)| *zone != Zone::Moves)
        {
            collision
                .parts_of(placed)
                .for_each(|part| add(part, FloorKind::Hurt));
        }
        sheets
    }

    /// The floors that are left of some faces in one plane, once all that covers them is taken away.
    fn uncovered(&self, kind: FloorKind, faces: &[Face]) -> Vec<Floor> {
        let plane = faces[0].plane;
        let is_stood_on = kind < FloorKind::Water;
        let (mask, headroom) = match is_stood_on {
            true => (Mask::PLAYER, HEADROOM),
            false => (Mask::PLAYER | Mask::LIQUID, [HEADROOM[0]; 2]),
        };
        let room_over = |face: &Face| {
            let Bounds { min, max } = face.corners.iter().copied().map(Bounds::at).collect();
            Bounds {
                min: min.raised(headroom[0]),
                max: max.raised(headroom[1]),
            }
        };
        let regions: Vec<_> = faces.iter().map(room_over).collect();
        let parts = self.map().collision.parts_in(&regions, self.solids());
        // A curve has no inside, so the floor goes on under it.
        let covers = parts
            .iter()
            .filter(|part| !part.is_curve() && part.contents().meets(mask));
        let covered: Vec<_> = covers
            .map(|part| shadow(part, plane, headroom))
            .map(from_above)
            .collect();
        let outlines: Vec<_> = faces
            .iter()
            .map(|face| from_above(face.corners.clone()))
            .collect();
        let floor = |rings: Rings| {
            let corners = |ring: &Vec<Point>| match is_stood_on {
                true => rim::corners(self, plane, ring),
                false => ring
                    .iter()
                    .map(|&point| Corner {
                        at: height_on(plane, point),
                        edge: Edge::Seam,
                    })
                    .collect(),
            };
            Floor {
                kind,
                normal: plane.normal,
                rings: rings.iter().map(corners).collect(),
            }
        };
        let shapes = flat::difference(&outlines, &covered).into_iter();
        shapes
            .filter(|rings| !is_sliver(&rings[0]) && self.has_inside(plane, &rings[0]))
            .map(floor)
            .collect()
    }

    /// Whether most of an outline is within the map, and not on the outside of its hull.
    fn has_inside(&self, plane: Plane, ring: &[Point]) -> bool {
        let vote = |ends: [Point; 2]| {
            let [from, to] = ends.map(|point| height_on(plane, point));
            let inward = Vec3::new(from.y - to.y, to.x - from.x, 0.0).unit();
            let is_inside = self
                .map()
                .is_inside((from.toward(to, 0.5) + inward).raised(2.0));
            flat::length(ends) * if is_inside { 1.0 } else { -1.0 }
        };
        flat::edges(ring).map(vote).sum::<f32>() > 0.0
    }
}

/// Where a brush is within some headroom over a plane. It is cut where it comes nearest to the plane.
fn shadow(brush: &Part, plane: Plane, [low, high]: [f32; 2]) -> Vec<Vec3> {
    let bottom = brush.bounds().corner_toward(plane.normal * -1.0);
    let height = (plane.height(bottom) / plane.normal.z + low).clamp(low, high);
    brush.section(Plane {
        distance: plane.distance + height * plane.normal.z,
        ..plane
    })
}

fn from_above(polygon: Vec<Vec3>) -> Vec<Point> {
    polygon
        .into_iter()
        .map(|corner| [corner.x, corner.y])
        .collect()
}

/// The point of a plane that is over or under a place.
fn height_on(plane: Plane, [x, y]: Point) -> Vec3 {
    let level = Vec3::new(x, y, 0.0);
    level.raised(-plane.height(level) / plane.normal.z)
}

fn is_sliver(ring: &[Point]) -> bool {
    2.0 * flat::area(ring) < MIN_WIDTH * flat::edges(ring).map(flat::length).sum::<f32>()
}
