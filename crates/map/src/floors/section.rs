//! A map from the side, along a line.

use hangtime_core::{Bounds, Plane, Vec3};

use super::flat::{self, Point, Rings};
use crate::{MapWorld, Mask};

/// A facet has no thickness, and is drawn with this much.
const FACET_THICKNESS: f32 = 2.0;

/// An upright slice of a map.
#[derive(Clone, Copy, Debug)]
pub struct Slice {
    /// Distances along it are from here.
    pub origin: Vec3,
    /// Level, and of unit length.
    pub direction: Vec3,
    /// How far to each side of the line it reaches.
    pub half_width: f32,
    /// The least and the greatest distance along it.
    pub along: [f32; 2],
    /// The least and the greatest z.
    pub heights: [f32; 2],
}

impl Slice {
    /// A point's distance along it, and its z.
    pub fn project(&self, point: Vec3) -> Point {
        [(point - self.origin).dot(self.direction), point.z]
    }

    fn sides(&self) -> [Plane; 6] {
        let across = Vec3::AXES[2].cross(self.direction);
        let between = |normal: Vec3, offset: f32, [low, high]: [f32; 2]| {
            [
                Plane {
                    normal,
                    distance: offset + low,
                }
                .reversed(),
                Plane {
                    normal,
                    distance: offset + high,
                },
            ]
        };
        let [[a, b], [c, d], [e, f]] = [
            between(self.direction, self.origin.dot(self.direction), self.along),
            between(
                across,
                self.origin.dot(across),
                [-self.half_width, self.half_width],
            ),
            between(Vec3::AXES[2], 0.0, self.heights),
        ];
        [a, b, c, d, e, f]
    }
}

impl MapWorld {
    /// All that blocks a player in a slice, as seen from its side.
    pub fn section(&self, slice: &Slice) -> Vec<Rings> {
        let [start, end] = [0, 1].map(|end| Vec3 {
            z: slice.heights[end],
            ..slice.origin + slice.direction * slice.along[end]
        });
        let (line, reach) = (
            Bounds::spanning(start, end),
            Vec3::new(slice.half_width, slice.half_width, 0.0),
        );
        let region = Bounds {
            min: line.min - reach,
            max: line.max + reach,
        };
        let sides = slice.sides();
        let mut shadows = Vec::new();
        for part in self.map().collision.parts_in(&[region], self.solids()) {
            if !part.contents().meets(Mask::PLAYER) {
                continue;
            }
            let mut polygons: Vec<_> = part
                .faces(|_| true)
                .into_iter()
                .map(|face| face.corners)
                .collect();
            if part.is_curve() {
                let thickened = polygons
                    .iter()
                    .flat_map(|corners| rims(corners))
                    .collect::<Vec<_>>();
                polygons.extend(thickened);
            } else {
                polygons.extend(sides[2..4].iter().map(|&side| part.section(side)));
            }
            // The slice's own two sides are left a hair apart, so that the sections on them are kept.
            let limits = sides.map(|side| Plane {
                distance: side.distance + 0.05,
                ..side
            });
            let shadow = |polygon| {
                flat::clipped(polygon, limits)
                    .into_iter()
                    .map(|corner| slice.project(corner))
                    .collect()
            };
            shadows.extend(polygons.into_iter().map(shadow));
        }
        flat::difference(&shadows, &[])
    }
}

/// A strip that hangs from each edge of a facet.
fn rims(corners: &[Vec3]) -> impl Iterator<Item = Vec<Vec3>> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(&from, &to)| {
        vec![
            from,
            to,
            to.raised(-FACET_THICKNESS),
            from.raised(-FACET_THICKNESS),
        ]
    })
}
