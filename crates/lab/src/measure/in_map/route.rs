//! A way on foot from one place in a map to another, round whatever is between them.

use hangtime_core::Vec3;
use pathfinding::directed::astar::astar;

use super::place::{MapPlace, STRIDE};

/// A search gives up after this many places, which is a room of 1,000 units each way.
const MAX_PLACES: usize = 4096;
const NEIGHBOURS: [[i32; 2]; 8] = [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
];

/// The strides from the start along x and y, and a whole z that is at most a unit above the floor.
type Cell = [i32; 3];

impl MapPlace {
    /// The corners of a walk that is no longer than `max_length`, of which the last is `to`.
    pub(super) fn route(&self, from: Vec3, to: Vec3, max_length: f32) -> Option<Vec<Vec3>> {
        let origin_of = |&[x, y, z]: &Cell| {
            Vec3::new(
                from.x + STRIDE * x as f32,
                from.y + STRIDE * y as f32,
                z as f32,
            )
        };
        let left = |cell: &Cell| (to - origin_of(cell)).flat().length();
        let mut places = 0;
        let neighbours =
            |cell: &Cell| {
                places += 1;
                let (origin, &[x, y, _]) = (origin_of(cell), cell);
                let is_worthwhile = places <= MAX_PLACES
                    && (origin - from).flat().length() + left(cell) <= max_length;
                let stepped = NEIGHBOURS.into_iter().filter(|_| is_worthwhile).filter_map(
                    |[across, along]| {
                        let offset = Vec3::new(across as f32, along as f32, 0.0) * STRIDE;
                        let next = self
                            .stride(origin, offset)
                            .filter(|&next| !self.is_hazard(next))?;
                        Some((
                            [x + across, y + along, next.z.ceil() as i32],
                            offset.length().ceil() as u32,
                        ))
                    },
                );
                stepped.collect::<Vec<_>>()
            };
        let is_there =
            |cell: &Cell| left(cell) < 2.0 * STRIDE && self.can_walk(origin_of(cell), to);
        let (cells, _) = astar(
            &[0, 0, from.z.ceil() as i32],
            neighbours,
            |cell| left(cell) as u32,
            is_there,
        )?;
        let corners = self.straightened(from, cells.iter().map(origin_of).chain([to]));
        let starts = [from].into_iter().chain(corners.iter().copied());
        let length: f32 = starts
            .zip(&corners)
            .map(|(start, &end)| (end - start).flat().length())
            .sum();
        (length <= max_length).then_some(corners)
    }

    /// Leaves out each place that a straight walk can pass by.
    fn straightened(&self, mut corner: Vec3, places: impl Iterator<Item = Vec3>) -> Vec<Vec3> {
        let (mut corners, mut last) = (Vec::new(), corner);
        for place in places {
            if !self.can_walk(corner, place) {
                corners.push(last);
                corner = last;
            }
            last = place;
        }
        corners.push(last);
        corners
    }
}
