//! What a player finds by taking one stride from a spot.

use hangtime_core::Vec3;

use super::super::place::{MapPlace, STRIDE};

/// Anticlockwise from +x.
pub(super) const COMPASS: [[i32; 2]; 8] = [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
];
/// A doorway that is off the grid is looked for this far to each side.
const SIDESTEPS: [f32; 4] = [4.0, -4.0, 7.5, -7.5];
/// Ground that falls away by more than this in a stride has a crest to jump from.
const CREST: f32 = 3.0;

/// A pad or a teleporter, by its index in the map, and a place where a player touches it.
pub(super) type Entry = (usize, Vec3);

pub(super) enum Onward {
    Floor(Vec3),
    Trigger(Entry),
    Blocked,
}

/// A stride toward one point of the compass: to the middle of the next square, or else anywhere in it.
pub(super) fn toward(place: &MapPlace, origin: Vec3, middle: Vec3, point: usize) -> Onward {
    let ahead = vector_of(point) * STRIDE;
    let sideways = Vec3::new(-ahead.y, ahead.x, 0.0).unit();
    let sidestep = |&aside: &f32| {
        let beside = place.stride(origin, (middle - ahead - origin).flat() + sideways * aside)?;
        place.stride(beside, ahead)
    };
    let next = place.stride(origin, middle - origin).or_else(|| {
        SIDESTEPS
            .iter()
            .filter(|_| point.is_multiple_of(2))
            .find_map(sidestep)
    });
    match next {
        Some(next) if !place.is_hazard(next) => Onward::Floor(next),
        _ => trigger_toward(place, origin, next, ahead).map_or(Onward::Blocked, Onward::Trigger),
    }
}

/// What tells of a spot whether it is an edge.
#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub z: f32,
    /// Whether there is something above it that is low enough to jump onto.
    pub is_covered: bool,
}

/// A bit for each point of the compass toward which the ground ends, falls away, or runs under something low.
/// `around` has what each stride leads to.
pub(super) fn edges(own: Footing, around: &[Option<Footing>; 8]) -> u8 {
    let is_an_edge = |&point: &usize| {
        around[point].is_none_or(|next| {
            let rise_behind = around[(point + 4) % 8].map_or(0.0, |behind| behind.z - own.z);
            let is_a_crest = own.z - next.z > CREST && rise_behind < CREST;
            is_a_crest || next.is_covered && !own.is_covered
        })
    };
    let points = (0..COMPASS.len()).step_by(2).filter(is_an_edge);
    points.fold(0, |bits, point| bits | 1 << point)
}

pub(super) fn vector_of(point: usize) -> Vec3 {
    let [x, y] = COMPASS[point];
    Vec3::new(x as f32, y as f32, 0.0)
}

/// One may be met short of a whole stride, as a teleporter in front of a wall is.
fn trigger_toward(
    place: &MapPlace,
    origin: Vec3,
    next: Option<Vec3>,
    ahead: Vec3,
) -> Option<Entry> {
    if !place.has_triggers || next.is_none() && !place.is_near_a_trigger(origin, ahead) {
        return None;
    }
    let furthest = next.unwrap_or_else(|| place.walk_while(origin, ahead, |_| true).end);
    Some((place.trigger_at(furthest)?, furthest))
}
