//! The shortlist. A box is slid along the widest of the players' arcs, a stretch at a time, and whatever
//! ground it passes over may be jumped to. That costs a hundredth of stepping the jump.

use std::f64::consts::TAU;

use hangtime_core::{Bounds, Geometry, Profile, Vec3};

use super::super::jumper::Manner;
use super::super::place::{MAX_FALL, MapPlace, STRIDE, WALKABLE};
use super::arc::{Arc, STRETCH};
use super::ground::Tile;
use super::spot::vector_of;
use crate::bearing::Bearing;
use crate::work::Work;
use crate::yaw::direction_of;

const HEADINGS: usize = 16;
/// A stretch costs about as much as a step of the game.
const STRETCH_COST: u64 = 1;
/// A mover is scouted from places on its top that are this far apart, or else from so many each way.
const MOVER_SPACING: f32 = 64.0;
const MAX_MOVER_PLACES: f32 = 8.0;

/// A straight run from a take-off, and some ground that its jump may get to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub take_off: Vec3,
    pub manner: Manner,
    pub goal: Vec3,
    /// The goal is at least this far along the way, and at most a stretch more.
    pub distance: f32,
    /// Whether the scout slid along something.
    pub is_hindered: bool,
}

impl Line {
    /// Straight at a goal.
    pub fn toward(take_off: Vec3, goal: Vec3) -> Self {
        Self {
            take_off,
            manner: Manner::along(direction_of(goal - take_off)),
            goal,
            distance: (goal - take_off).flat().length(),
            is_hindered: false,
        }
    }

    /// For one whose real ends may be this much closer together.
    pub fn slackened(mut self, slack: f32) -> Self {
        self.distance = (self.distance - slack).max(0.0);
        self
    }

    pub fn rise(&self) -> f32 {
        self.goal.z - self.take_off.z
    }
}

pub(super) struct Scout<'a> {
    pub place: &'a MapPlace,
    pub arc: &'a Arc,
    pub work: &'a Work,
}

impl Scout<'_> {
    /// Outward from its edges. Each heading is taken from the spots that are furthest that way.
    pub fn off_tile(&self, tile: &Tile) -> Vec<Line> {
        let mut lines = Vec::new();
        for heading in 0..HEADINGS {
            let yaw = TAU * heading as f64 / HEADINGS as f64;
            let ahead = Bearing::new(yaw).vector();
            let faces = |points| outward(points).any(|it| it.dot(ahead) > -0.1);
            let facing = tile.edges.iter().filter(|(_, points)| faces(*points));
            let mut origins = Vec::from_iter(facing.map(|&(origin, _)| origin));
            origins.sort_by(|one, other| other.dot(ahead).total_cmp(&one.dot(ahead)));
            let mut taken: Vec<Vec3> = Vec::new();
            for origin in origins {
                // A box is two strides wide, so those between would find nothing more.
                let is_covered = |other: &Vec3| {
                    Bearing::new(yaw).leftward(origin - *other).abs() < f64::from(1.9 * STRIDE)
                };
                if !taken.iter().any(is_covered) {
                    taken.push(origin);
                    self.fly(origin, yaw, &mut lines);
                    if heading % 2 == 0 {
                        lines.extend(
                            self.climb(origin, ahead)
                                .or_else(|| self.drop(origin, ahead)),
                        );
                    }
                }
            }
        }
        lines
    }

    /// Only the ledges right beside it.
    pub fn up_from(&self, tile: &Tile) -> Vec<Line> {
        self.work.spend(tile.edges.len() as u64);
        let climbs = |&(origin, points): &(Vec3, u8)| {
            outward(points).filter_map(move |ahead| self.climb(origin, ahead))
        };
        tile.edges.iter().flat_map(climbs).collect()
    }

    /// The ground that a jump from the top of a mover's box may get to.
    pub fn off_mover(&self, Bounds { min, max }: Bounds) -> Vec<Line> {
        let places = |low: f32, high: f32| {
            let count = ((high - low) / MOVER_SPACING)
                .ceil()
                .clamp(1.0, MAX_MOVER_PLACES);
            (0..count as u8).map(move |index| low + (high - low) * (f32::from(index) + 0.5) / count)
        };
        let z = max.z + Profile::ORIGIN_HEIGHT;
        let tops = places(min.x, max.x)
            .flat_map(|x| places(min.y, max.y).map(move |y| Vec3::new(x, y, z)));
        let is_free =
            |&at: &Vec3| self.place.world().map().is_inside(at) && self.place.has_room_to_stand(at);
        let mut lines = Vec::new();
        for top in tops.filter(is_free) {
            lines.extend(floor_below(self.place, top).map(|goal| Line::toward(top, goal)));
            for heading in (0..HEADINGS).step_by(2) {
                self.fly(top, TAU * heading as f64 / HEADINGS as f64, &mut lines);
            }
        }
        lines
    }

    /// Adds a line for each new piece of ground that it comes over, and for a trigger that it meets.
    fn fly(&self, take_off: Vec3, yaw: f64, lines: &mut Vec<Line>) {
        let (place, ahead) = (self.place, Bearing::new(yaw).vector() * STRETCH);
        // The spot is up to a stride short of its brink.
        let lifted = self.surfaced(place.slide(take_off, take_off.raised(place.step_height)));
        let mut at = place.slide(lifted, lifted + ahead * (STRIDE / STRETCH));
        let (mut last_height, mut last_floor) = (place.step_height, Some(take_off));
        let mut is_hindered = false;
        for (stretches, &height) in self.arc.heights.iter().enumerate() {
            self.work.spend(STRETCH_COST);
            let goal = at + ahead.raised(height - last_height);
            let (end, has_landed) = self.feel_toward(at, goal);
            is_hindered |= (end - goal).flat().length() > 1.0 && !has_landed;
            let is_in_a_trigger = place.has_triggers && place.trigger_at(end).is_some();
            let has_moved = (end - at).flat().length() > 0.5;
            (at, last_height) = (end, height);
            let floor = match is_in_a_trigger {
                true => Some(at),
                false if has_moved || has_landed => floor_below(place, at),
                false => continue,
            };
            let is_new = |&floor: &Vec3| {
                last_floor.is_none_or(|last| {
                    let is_doubtful =
                        stretches == 0 || (floor.z - last.z).abs() > place.step_height;
                    is_in_a_trigger || is_doubtful && !place.can_walk(last, floor)
                })
            };
            lines.extend(floor.filter(is_new).map(|goal| Line {
                take_off,
                manner: Manner::along(yaw),
                goal,
                distance: (goal - take_off).flat().length() - STRETCH - STRIDE,
                is_hindered,
            }));
            last_floor = floor;
            if has_landed || is_in_a_trigger {
                break;
            }
        }
    }

    /// Straight up and then ahead, which finds a ledge that an arc would pass under.
    fn climb(&self, take_off: Vec3, ahead: Vec3) -> Option<Line> {
        let place = self.place;
        let top = place.slide(take_off, take_off.raised(self.arc.ledge + 1.0));
        let (over, _) = self.slide_toward(top, top + ahead * (1.5 * STRIDE));
        let goal = place.ground_within(over, over.z - take_off.z - place.step_height - 1.0)?;
        let is_a_ledge = goal.z > take_off.z + place.step_height
            && !place.is_hazard(goal)
            && !place.can_walk(take_off, goal);
        is_a_ledge.then(|| Line::toward(take_off, goal))
    }

    /// Just over the edge and then straight down, which finds a hole that an arc would pass over.
    fn drop(&self, take_off: Vec3, ahead: Vec3) -> Option<Line> {
        let place = self.place;
        let over = place.slide(take_off, take_off + ahead * STRIDE);
        let goal =
            floor_below(place, over).filter(|goal| goal.z < take_off.z - place.step_height)?;
        Some(Line::toward(take_off, goal))
    }

    /// A swimmer starts from the surface, or from as near it as there is room.
    fn surfaced(&self, mut at: Vec3) -> Vec3 {
        while self
            .place
            .world()
            .is_water(at.raised(-self.place.step_height))
        {
            match self.place.sweep(at, at.raised(STRIDE)) {
                (higher, None) => at = higher,
                (higher, Some(_)) => return higher,
            }
        }
        at
    }

    /// As [`Self::slide_toward`], but down a wall it goes a stride at a time, so as not to pass a window.
    fn feel_toward(&self, from: Vec3, goal: Vec3) -> (Vec3, bool) {
        let whole = self.slide_toward(from, goal);
        let strides = ((from.z - whole.0.z) / STRIDE).ceil();
        if strides < 2.0 || (whole.0 - from).flat().length() > STRIDE {
            return whole;
        }
        let (mut at, stride) = (
            from,
            (goal - from).flat().raised(whole.0.z - from.z) * (1.0 / strides),
        );
        for _ in 0..strides as u32 {
            match self.slide_toward(at, at + stride) {
                (end, true) => return (end, true),
                (end, false) => at = end,
            }
        }
        (at, whole.1)
    }

    /// Gives where it ends, and whether that is on a floor that it has come down on.
    fn slide_toward(&self, mut at: Vec3, goal: Vec3) -> (Vec3, bool) {
        let mut left = goal - at;
        for _ in 0..3 {
            let (end, Some(normal)) = self.place.sweep(at, at + left) else {
                return (at + left, false);
            };
            if normal.z >= WALKABLE && left.z < 0.0 {
                return (end, true);
            }
            left = at + left - end;
            left = left - normal * (1.001 * left.dot(normal));
            at = end;
        }
        (at, false)
    }
}

/// The floor that a player would fall onto, unless it is deadly.
pub(super) fn floor_below(place: &MapPlace, at: Vec3) -> Option<Vec3> {
    let floor = place.ground_within(at, MAX_FALL)?;
    (!place.is_harmful(floor) && !place.kills_a_fall(at, floor)).then_some(floor)
}

/// The directions of an edge's points of the compass.
fn outward(points: u8) -> impl Iterator<Item = Vec3> {
    (0..8)
        .filter(move |point| points & 1 << point != 0)
        .map(vector_of)
}
