//! The two places of a leap: the ground that belongs to each, and its edge toward the other.

use hangtime_core::{Body, Vec3};

use super::super::place::MapPlace;
use crate::bearing::Bearing;
use crate::yaw::direction_of;

/// A side's edge is looked for from this far behind where the straight line meets it.
const SETBACK: f32 = 24.0;
/// The far edge is known at places this far apart.
const MARK_SPACING: f32 = 8.0;
/// A side has the ground that is no more than a step higher or lower than its part of the line.
const STEP: f32 = 18.5;
const SAME_HEIGHT: f32 = 0.5;
/// Sides that are further apart than this have a gap between them, and any way across it counts.
const MAX_LEDGE_GAP: f32 = 32.0;
/// No jump on level ground gets onto a wall of this height.
const SHEER: f32 = 80.0;

/// Where a leap is from, and where to.
pub struct Ends {
    pub(super) place: MapPlace,
    pub(super) near: Side,
    pub(super) far: Side,
    /// Places along the far side's edge. A miss is measured from the nearest.
    pub(super) marks: Vec<Vec3>,
    /// The corners of the walk between them, if there is nothing to leap.
    pub(super) walk: Option<Vec<Vec3>>,
    /// Whether the first place is on a pad, which then throws the player in place of a jump.
    pub is_from_a_pad: bool,
}

/// The ground round one of the places.
pub(super) struct Side {
    pub place: Vec3,
    /// How far a straight walk toward the other place gets.
    pub brink: Vec3,
    /// The way to the other place.
    pub bearing: Bearing,
    base: Vec3,
}

impl Ends {
    /// Take-offs and landings are looked for this far to each side of the line between the places.
    pub const REACH: f32 = 128.0;

    /// Each is a player's origin on a floor, as [`MapPlace::floor_under`] gives it. The first may be on a pad.
    pub fn new(place: MapPlace, from: Vec3, to: Vec3) -> Self {
        let [near, far] = if from.z >= to.z {
            Side::upper_and_lower(&place, from, to)
        } else {
            let [upper, lower] = Side::upper_and_lower(&place, to, from);
            [lower, upper]
        };
        let count = (Self::REACH / MARK_SPACING) as i8;
        let mut marks: Vec<_> = (-count..=count)
            .map(|mark| far.edge(&place, f32::from(mark) * MARK_SPACING))
            .collect();
        marks.dedup();
        marks.push(to);
        let is_from_a_pad = place.is_on_a_pad(from);
        let walk = match place.can_walk(from, to) {
            _ if is_from_a_pad => None,
            true => Some(vec![to]),
            false if near.is_barred(&place) => {
                place.route(from, to, 1.5 * (to - from).flat().length() + 64.0)
            }
            false => None,
        };
        Self {
            walk,
            is_from_a_pad,
            place,
            near,
            far,
            marks,
        }
    }

    /// Where it is from, and where to.
    pub fn places(&self) -> [Vec3; 2] {
        [self.near.place, self.far.place]
    }

    /// Whether a walk leads there, with no jump or fall: a straight one, or one that only steps round something
    /// that no jump clears.
    pub fn is_a_walk(&self) -> bool {
        self.walk.is_some()
    }

    /// Whether a walk leads there that is no more than about twice as long as the leap.
    pub fn has_a_way_round(&self) -> bool {
        self.has_a_way_from(self.near.place)
    }

    /// The same, from any place on a floor.
    pub fn has_a_way_from(&self, from: Vec3) -> bool {
        let to = self.far.place;
        self.place
            .route(from, to, 2.0 * (to - from).flat().length() + 256.0)
            .is_some()
    }

    /// How much higher the second place is than the first.
    pub fn rise(&self) -> f32 {
        self.far.place.z - self.near.place.z
    }

    /// Whether the two sides meet, with little or no gap.
    pub fn is_a_ledge(&self) -> bool {
        (self.far.brink - self.near.brink).flat().length() <= MAX_LEDGE_GAP
    }

    /// The take-off and the first foothold of a run that dodges a ledge, by starting higher or meeting ground lower
    /// than the line between the places does. `flight` ends with the landing.
    pub(super) fn dodge_in(&self, take_off: Vec3, flight: &[Body]) -> Option<[Vec3; 2]> {
        let (highest, lowest) = (
            self.near.place.z.max(self.near.brink.z),
            self.far.place.z.min(self.far.brink.z),
        );
        if self.is_from_a_pad || !self.is_a_ledge() {
            return None;
        }
        let climb = lowest - highest;
        // A player who glances up a ramp is not on the ground, but has had its help.
        let mut above = flight
            .iter()
            .map(|body| body.origin)
            .filter(|at| at.z > take_off.z + STEP);
        let foothold = above.find_map(|at| self.place.ground_within(at, 1.0));
        let foothold = foothold.unwrap_or(flight.last()?.origin);
        (climb > STEP && foothold.z - take_off.z < climb - SAME_HEIGHT)
            .then_some([take_off, foothold])
    }

    /// Whether the near side ends at something solid, and not at a drop.
    pub(super) fn is_at_a_wall(&self) -> bool {
        !self
            .place
            .has_room_to_stand(self.near.brink + self.near.bearing.vector())
    }

    pub(super) fn distance_to_marks(&self, point: Vec3) -> f32 {
        let squares = self
            .marks
            .iter()
            .map(|&mark| (mark - point).dot(mark - point));
        // A square is never negative, so its bits are in its order, and whole numbers compare quicker.
        f32::from_bits(squares.map(f32::to_bits).fold(f32::MAX.to_bits(), u32::min)).sqrt()
    }

    pub(super) fn nearest_mark(&self, point: Vec3) -> Vec3 {
        let apart = |mark: &Vec3| (*mark - point).dot(*mark - point);
        self.marks
            .iter()
            .copied()
            .min_by(|a, b| apart(a).total_cmp(&apart(b)))
            .unwrap_or(self.far.place)
    }
}

impl Side {
    /// The lower floor may run on under the upper one, and then ends for the leap under the upper one's edge.
    fn upper_and_lower(place: &MapPlace, high: Vec3, low: Vec3) -> [Self; 2] {
        let (upper, lower) = (Self::new(place, high, low), Self::new(place, low, high));
        let from_low = |side: &Self| (side.brink - low).flat().length();
        if place.can_walk(high, low)
            || from_low(&lower) <= from_low(&upper) && from_low(&upper) >= 1.0
        {
            return [upper, lower];
        }
        // If the lower place itself is under the upper floor, that floor's edge may be on any side.
        let upper = if from_low(&upper) < 1.0 {
            Self::toward_nearest_brink(place, high, low)
        } else {
            upper
        };
        let lower = Self::new(place, low, upper.brink + upper.bearing.vector());
        [upper, lower]
    }

    fn new(place: &MapPlace, own: Vec3, other: Vec3) -> Self {
        Self::along(
            place,
            own,
            Bearing::new(direction_of(other - own)),
            (other - own).flat().length(),
        )
    }

    fn along(place: &MapPlace, own: Vec3, bearing: Bearing, distance: f32) -> Self {
        let brink = place.walk(own, bearing.vector() * distance).end;
        let base = place.walk(brink, bearing.vector() * -SETBACK).end;
        Self {
            place: own,
            brink,
            bearing,
            base,
        }
    }

    /// Of the eight main directions, it faces the one whose brink is nearest to the other place.
    fn toward_nearest_brink(place: &MapPlace, own: Vec3, other: Vec3) -> Self {
        let distance = (other - own).flat().length() + 4.0 * Ends::REACH;
        let sides = (0..8_u8).map(|way| {
            Self::along(
                place,
                own,
                Bearing::new((45.0 * f64::from(way)).to_radians()),
                distance,
            )
        });
        let cost = |side: &Self| {
            let beyond = side.brink + side.bearing.vector();
            let is_a_drop =
                place.has_room_to_stand(beyond) && place.ground_within(beyond, STEP).is_none();
            (side.brink - other).flat().length() + if is_a_drop { 0.0 } else { distance }
        };
        sides
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or_else(|| Self::new(place, own, other))
    }

    /// Where its edge is, this far to the left of the line.
    pub fn edge(&self, place: &MapPlace, leftward: f32) -> Vec3 {
        let ahead = self.bearing.vector();
        let walk = |from, offset| place.walk_within(from, offset, self.heights()).end;
        let beside = walk(self.base, Vec3::new(-ahead.y, ahead.x, 0.0) * leftward);
        walk(beside, ahead * (SETBACK + Ends::REACH))
    }

    /// The lowest and the highest z of a player on it.
    pub fn heights(&self) -> [f32; 2] {
        [
            self.place.z.min(self.brink.z) - STEP,
            self.place.z.max(self.brink.z) + STEP,
        ]
    }

    /// Whether it ends at a sheer wall, a pad or a teleporter.
    fn is_barred(&self, place: &MapPlace) -> bool {
        let beyond = self.brink + self.bearing.vector();
        let is_sheer = [STEP, SHEER / 2.0, SHEER]
            .iter()
            .all(|&z| !place.has_room_to_stand(beyond.raised(z)));
        is_sheer || place.trigger_at(beyond).is_some()
    }

    /// The corners of a walk to its place, for a player who stands near its part of the line and can walk
    /// straight to that.
    pub fn way_from(&self, place: &MapPlace, origin: Vec3) -> Option<Vec<Vec3>> {
        let [lowest, highest] = self.heights();
        let length = (self.brink - self.place).flat().length();
        let along = (self.bearing.along(origin - self.place) as f32).clamp(0.0, length);
        let beside = self.place + self.bearing.vector() * along;
        if (origin - beside).flat().length() > 2.0 * Ends::REACH
            || !(lowest..=highest).contains(&origin.z)
        {
            return None;
        }
        let on_line = || place.walk(self.place, beside - self.place).end;
        let mut corners = [self.place, self.base]
            .into_iter()
            .chain(std::iter::once_with(on_line));
        Some(vec![
            corners.find(|&corner| place.can_walk(origin, corner))?,
            self.place,
        ])
    }
}
