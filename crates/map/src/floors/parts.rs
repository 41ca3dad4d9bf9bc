//! The brushes and the facets of a map, where they stand.

use hangtime_core::{Bounds, Plane, Vec3};

use super::flat::{MAX_COORDINATE, clipped};
use crate::collision::{Collision, Group, Mask};
use crate::placed::Placed;

/// A brush or a patch, and how far its model has been moved.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    collision: &'a Collision,
    id: Id,
    origin: Vec3,
}

/// An index among the map's brushes, or among its patches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Id {
    Brush(usize),
    Patch(usize),
}

/// One side of a brush, or a facet.
pub(super) struct Face {
    pub plane: Plane,
    pub flags: u32,
    pub corners: Vec<Vec3>,
}

impl Collision {
    fn ids(&self, group: &Group) -> impl Iterator<Item = Id> {
        self.members(&group.brushes)
            .map(Id::Brush)
            .chain(self.members(&group.patches).map(Id::Patch))
    }

    pub(super) fn parts_of(&self, placed: &Placed) -> impl Iterator<Item = Part<'_>> + use<'_> {
        let origin = placed.origin;
        self.ids(&self.models[placed.model].group)
            .map(move |id| Part {
                collision: self,
                id,
                origin,
            })
    }

    /// What the world's tree lists in some regions, and what these models have there. Each comes once.
    pub(super) fn parts_in(&self, regions: &[Bounds], solids: &[Placed]) -> Vec<Part<'_>> {
        let in_world = |id| Part {
            collision: self,
            id,
            origin: Vec3::ZERO,
        };
        let mut ids = Vec::new();
        for region in regions {
            self.any_leaf_in(&self.root, region, &mut |leaf| {
                ids.extend(
                    self.ids(&leaf.group)
                        .filter(|&id| !region.misses(&in_world(id).bounds())),
                );
                false
            });
        }
        ids.sort_unstable();
        ids.dedup();
        let near = solids
            .iter()
            .filter(|solid| regions.iter().any(|region| !region.misses(&solid.link_box)));
        ids.into_iter()
            .map(in_world)
            .chain(near.flat_map(|solid| self.parts_of(solid)))
            .collect()
    }
}

impl Part<'_> {
    pub fn contents(&self) -> Mask {
        match self.id {
            Id::Brush(index) => self.collision.brushes[index].contents,
            // A curve blocks, but no point is ever in one, so it is never a liquid.
            Id::Patch(index) => Mask(self.collision.patches[index].contents.0 & Mask::BLOCKING.0),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let Bounds { min, max } = match self.id {
            Id::Brush(index) => self.collision.brushes[index].bounds,
            Id::Patch(index) => self.collision.patches[index].bounds,
        };
        Bounds {
            min: min + self.origin,
            max: max + self.origin,
        }
    }

    pub fn is_curve(&self) -> bool {
        matches!(self.id, Id::Patch(_))
    }

    /// A brush's sides. A curve has none.
    pub fn sides(&self) -> impl Iterator<Item = (Plane, u32)> {
        let sides = match self.id {
            Id::Brush(index) => self.collision.sides_of(&self.collision.brushes[index]),
            Id::Patch(_) => &[],
        };
        sides
            .iter()
            .map(|side| (self.moved(side.plane), side.flags))
    }

    /// Those of its faces whose normals are wanted.
    pub fn faces(&self, is_wanted: impl Fn(Vec3) -> bool) -> Vec<Face> {
        if let Id::Patch(index) = self.id {
            let patch = &self.collision.patches[index];
            let facets = patch
                .facets
                .iter()
                .filter(|facet| is_wanted(facet.sides[0].normal));
            return Vec::from_iter(facets.map(|facet| {
                Face {
                    plane: self.moved(facet.sides[0]),
                    flags: patch.flags,
                    corners: facet
                        .outline
                        .iter()
                        .map(|&corner| corner + self.origin)
                        .collect(),
                }
            }));
        }
        let face = |(index, (plane, flags)): (usize, (Plane, u32))| {
            let others = self
                .sides()
                .enumerate()
                .filter(|(other, _)| *other != index);
            let corners = clipped(
                self.square_on(plane),
                others.map(|(_, (side, _))| loosened(side)),
            );
            Face {
                plane,
                flags,
                corners,
            }
        };
        let wanted = self
            .sides()
            .enumerate()
            .filter(|(_, (plane, _))| is_wanted(plane.normal));
        wanted
            .map(face)
            .filter(|face| face.corners.len() > 2)
            .collect()
    }

    /// Where a plane goes through a brush.
    pub fn section(&self, plane: Plane) -> Vec<Vec3> {
        clipped(self.square_on(plane), self.sides().map(|(side, _)| side))
    }

    /// A square in a plane that covers all of this part.
    fn square_on(&self, plane: Plane) -> Vec<Vec3> {
        let Bounds { min, max } = self.bounds();
        let middle = (min + max) * 0.5;
        let middle = middle - plane.normal * plane.height(middle);
        let axis = Vec3::AXES[if plane.normal.z.abs() > 0.5 { 0 } else { 2 }];
        let along = axis.cross(plane.normal).unit() * (max - min).length().min(MAX_COORDINATE);
        let across = plane.normal.cross(along);
        vec![
            middle + along + across,
            middle - along + across,
            middle - along - across,
            middle + along - across,
        ]
    }

    fn moved(&self, Plane { normal, distance }: Plane) -> Plane {
        Plane {
            normal,
            distance: distance + normal.dot(self.origin),
        }
    }
}

/// A bevel touches its brush along an edge, and its rounding must not cut a face short.
fn loosened(side: Plane) -> Plane {
    Plane {
        distance: side.distance + 0.01,
        ..side
    }
}
