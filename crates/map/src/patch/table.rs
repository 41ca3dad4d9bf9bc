//! One curve's planes. An early entry stands in for every later plane that is near it, so the order of
//! the look-ups decides the facets.

use hangtime_core::{Plane, Vec3};

/// A point nearer than this to a plane is on it.
pub(super) const ON_PLANE: f32 = 0.1;
pub(super) const SAME_NORMAL: f32 = 0.0001;
const SAME_DISTANCE: f32 = 0.02;

#[derive(Default)]
pub(super) struct Table(Vec<Plane>);

/// An entry of the table, facing its own way or the other.
#[derive(Clone, Copy)]
pub(super) struct Border {
    pub entry: usize,
    pub is_reversed: bool,
}

impl Table {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn plane(&self, entry: usize) -> Plane {
        self.0[entry]
    }

    pub fn outward(&self, border: Border) -> Plane {
        match border.is_reversed {
            true => self.0[border.entry].reversed(),
            false => self.0[border.entry],
        }
    }

    /// The entry through three points, unless they are in a line (`CM_FindPlane`).
    pub fn through(&mut self, points: [Vec3; 3]) -> Option<usize> {
        let [x, y, z] = points;
        let across = (z - x).cross(y - x);
        let normal = Some(across.unit()).filter(|_| across.length() != 0.0)?;
        let fits = |known: &Plane| {
            normal.dot(known.normal) >= 0.0
                && points
                    .iter()
                    .all(|&point| known.height(point).abs() < ON_PLANE)
        };
        let found = self.0.iter().position(fits);
        Some(found.unwrap_or_else(|| {
            self.push(Plane {
                normal,
                distance: x.dot(normal),
            })
        }))
    }

    /// The first entry that matches a plane either way, or else a new one (`CM_FindPlane2`).
    pub fn matching(&mut self, plane: Plane) -> Border {
        let found = (0..self.len()).find_map(|entry| self.as_match(entry, plane));
        found.unwrap_or_else(|| Border {
            entry: self.push(plane),
            is_reversed: false,
        })
    }

    /// An entry, turned to face as a plane does, if the two match.
    pub fn as_match(&self, entry: usize, plane: Plane) -> Option<Border> {
        let known = self.0[entry];
        let is_near = |plane: Plane| {
            let apart = (plane.normal - known.normal).to_array();
            (plane.distance - known.distance).abs() <= SAME_DISTANCE
                && apart.iter().all(|part| part.abs() <= SAME_NORMAL)
        };
        let is_reversed = !is_near(plane);
        (!is_reversed || is_near(plane.reversed())).then_some(Border { entry, is_reversed })
    }

    fn push(&mut self, plane: Plane) -> usize {
        self.0.push(plane);
        self.0.len() - 1
    }
}
