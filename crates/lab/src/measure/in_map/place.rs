//! A map as one game's player finds it: where they can stand, and how far they can walk. This only says
//! where to look. Every answer is stepped.

use std::sync::Arc;

use hangtime_core::{Bounds, Geometry, Launches, PlayerBox, Profile, Start, Trigger, Vec3, World};
use hangtime_map::{Map, MapWorld, Mask, Shape, Zone};

use crate::scene::Scene;
use crate::setup::Setup;

pub(super) const WALKABLE: f32 = 0.7;
/// A crouched player is this much shorter, or more.
const CROUCH: f32 = 16.0;
/// Less than a box is wide, so that no gap is strode over that a walker would fall into.
pub(super) const STRIDE: f32 = 16.0;
/// A rise of less than this is no stair.
const MIN_STAIR: f32 = 4.0;
/// A brink is found to within a stride halved this many times.
const HALVINGS: usize = 9;
pub(super) const MAX_FALL: f32 = 65_536.0;
/// A place that is pointed at may be too near a wall for a box, or be given by the feet. It is moved by
/// the least of these that frees it: each is a distance to one side, and a height.
const NUDGES: [(f32, f32); 10] = [
    (0.0, 0.0),
    (0.0, 1.0),
    (4.0, 1.0),
    (8.0, 1.0),
    (0.0, 9.0),
    (16.0, 1.0),
    (0.0, 25.0),
    (24.0, 1.0),
    (16.0, 25.0),
    (0.0, 48.0),
];

/// A map with its doors open, and the size of a game's player.
#[derive(Clone)]
pub struct MapPlace {
    map: MapWorld,
    world: World,
    standing: Shape,
    /// Walks are tried in a crouch, which fits wherever a player can be.
    crouched: Shape,
    pub(super) step_height: f32,
    /// Whether pads and teleporters act in this game.
    pub(super) has_triggers: bool,
}

/// Why no player can stand at a place, or under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// It is in a wall, or outside the map.
    Buried,
    /// There is nothing under it, or only a slope that is too steep.
    NoFloor,
    /// The floor under it is a pad's or a teleporter's, or is deadly.
    Hazard,
}

/// A walk along a straight line.
#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub end: Vec3,
    /// Whether it went all the way, and met no wall, brink or hazard.
    pub is_whole: bool,
}

impl MapPlace {
    /// For the player of a setup's game.
    pub fn new(map: &Arc<Map>, setup: &Setup) -> Self {
        let profile = setup.profile();
        let shape = |height| {
            Shape::player(PlayerBox {
                half_width: profile.half_width,
                height,
                is_capsule: profile.is_capsule,
            })
        };
        let map = MapWorld::explored(map);
        Self {
            world: World::new(map.clone()),
            map,
            standing: shape(profile.box_height),
            crouched: shape(profile.box_height - CROUCH),
            step_height: profile.step_height(&setup.rules),
            has_triggers: profile.has_launches(),
        }
    }

    /// The map and its models.
    pub fn world(&self) -> &MapWorld {
        &self.map
    }

    /// Where a player comes to stand, whose origin is put at a point or as near it as there is room.
    pub fn floor_under(&self, point: Vec3) -> Result<Vec3, Unfit> {
        let free = self.room_near(point).ok_or(Unfit::Buried)?;
        let floor = self.ground_within(free, MAX_FALL).ok_or(Unfit::NoFloor)?;
        if self.is_hazard(floor) {
            Err(Unfit::Hazard)
        } else if self.kills_a_fall(free, floor) {
            Err(Unfit::NoFloor)
        } else {
            Ok(floor)
        }
    }

    /// The same, or else where such a player is on a pad.
    pub fn floor_or_pad_under(&self, point: Vec3) -> Result<Vec3, Unfit> {
        let free = self.room_near(point).ok_or(Unfit::Buried)?;
        let places = self.ground_within(free, MAX_FALL).into_iter().chain([free]);
        let mut on_pads = places.filter(|&origin| self.is_on_a_pad(origin));
        on_pads.next().map_or_else(|| self.floor_under(point), Ok)
    }

    /// A map in space has a floor under its void, which nobody lives to stand on.
    pub(super) fn kills_a_fall(&self, from: Vec3, floor: Vec3) -> bool {
        let map = self.map.map();
        let shaft: Bounds = [from, floor]
            .map(|at| self.box_at(at))
            .into_iter()
            .collect();
        let mut zones = map.entities.zones.iter();
        zones.any(|(placed, zone)| *zone == Zone::Kills && map.touches(placed, shaft))
    }

    fn room_near(&self, point: Vec3) -> Option<Vec3> {
        let around = |(distance, height): (f32, f32)| {
            let ways = [
                [1.0, 0.0],
                [-1.0, 0.0],
                [0.0, 1.0],
                [0.0, -1.0],
                [1.0, 1.0],
                [1.0, -1.0],
                [-1.0, 1.0],
                [-1.0, -1.0],
            ];
            ways.map(|[x, y]| point + Vec3::new(x * distance, y * distance, height))
        };
        let is_free =
            |&at: &Vec3| self.map.map().is_inside(at) && !self.is_stuck(&self.crouched, at);
        NUDGES.into_iter().flat_map(around).find(is_free)
    }

    /// A player at rest.
    pub(super) fn scene(&self, origin: Vec3, on_ground: bool) -> Scene {
        Scene {
            world: self.world.clone(),
            start: Start {
                origin,
                on_ground,
                ..Start::default()
            },
            launches: Launches::default(),
        }
    }

    pub(super) fn has_room_to_stand(&self, origin: Vec3) -> bool {
        !self.is_stuck(&self.standing, origin)
    }

    pub(super) fn box_at(&self, origin: Vec3) -> Bounds {
        Bounds {
            min: origin + self.standing.bounds.min,
            max: origin + self.standing.bounds.max,
        }
    }

    /// The index of the first of the map's pads and teleporters that a player touches.
    pub(super) fn trigger_at(&self, origin: Vec3) -> Option<usize> {
        let map = self.map.map();
        let mut triggers = map.entities.triggers.iter();
        triggers.position(|(placed, _)| map.touches(placed, self.box_at(origin)))
    }

    /// Whether a player who moves by about this much might touch a pad or a teleporter.
    pub(super) fn is_near_a_trigger(&self, origin: Vec3, offset: Vec3) -> bool {
        let ends = [
            origin,
            origin.raised(self.step_height) + offset,
            origin + offset,
        ];
        let path: Bounds = ends.map(|at| self.box_at(at)).into_iter().collect();
        let mut triggers = self.map.map().entities.triggers.iter();
        self.has_triggers && triggers.any(|(placed, _)| !path.misses(&placed.link_box))
    }

    pub(super) fn is_on_a_pad(&self, origin: Vec3) -> bool {
        let triggers = &self.map.map().entities.triggers;
        let is_a_pad = |index: usize| matches!(triggers[index].1, Trigger::Pad { .. });
        self.has_triggers && self.trigger_at(origin).is_some_and(is_a_pad)
    }

    pub(super) fn is_in_zone(&self, origin: Vec3, is_meant: impl Fn(Zone) -> bool) -> bool {
        let map = self.map.map();
        let mut zones = map.entities.zones.iter();
        zones.any(|(placed, zone)| is_meant(*zone) && map.touches(placed, self.box_at(origin)))
    }

    /// Whether a player who stayed here would die of it.
    pub(super) fn is_harmful(&self, origin: Vec3) -> bool {
        self.is_in_zone(origin, |zone| zone != Zone::Moves) || self.is_burning(origin)
    }

    /// Whether a player is in lava or slime.
    pub(super) fn is_burning(&self, origin: Vec3) -> bool {
        let ankles = origin.raised(1.0 - Profile::ORIGIN_HEIGHT);
        self.map.is_water(ankles) && self.map.mask_at(ankles).meets(Mask::BURNING)
    }

    pub(super) fn is_hazard(&self, origin: Vec3) -> bool {
        let is_thrown = self.has_triggers && self.trigger_at(origin).is_some();
        is_thrown || self.is_harmful(origin) || self.is_in_zone(origin, |zone| zone == Zone::Moves)
    }

    /// Walks over steps and slopes, as far as a wall, a brink or a hazard.
    pub(super) fn walk(&self, from: Vec3, offset: Vec3) -> Walk {
        self.walk_while(from, offset, |origin| !self.is_hazard(origin))
    }

    /// The same, and only while the origin is between two heights.
    pub(super) fn walk_within(
        &self,
        from: Vec3,
        offset: Vec3,
        [lowest, highest]: [f32; 2],
    ) -> Walk {
        self.walk_while(from, offset, |origin| {
            (lowest..=highest).contains(&origin.z) && !self.is_hazard(origin)
        })
    }

    pub(super) fn walk_while(
        &self,
        from: Vec3,
        offset: Vec3,
        is_allowed: impl Fn(Vec3) -> bool,
    ) -> Walk {
        let strides = (offset.flat().length() / STRIDE).ceil();
        let mut stride = offset.flat() * (1.0 / strides);
        let mut end = from;
        for _ in 0..strides as u32 {
            let Some(next) = self.stride(end, stride).filter(|&next| is_allowed(next)) else {
                for _ in 0..HALVINGS {
                    stride = stride * 0.5;
                    end = self
                        .stride(end, stride)
                        .filter(|&next| is_allowed(next))
                        .unwrap_or(end);
                }
                return Walk {
                    end,
                    is_whole: false,
                };
            };
            end = next;
        }
        Walk {
            end,
            is_whole: true,
        }
    }

    /// Whether a straight walk leads from one place to another, and not to a floor over or under it.
    pub(super) fn can_walk(&self, from: Vec3, to: Vec3) -> bool {
        let Walk { end, .. } = self.walk(from, to - from);
        (end - to).length() < 2.0
    }

    pub(super) fn stride(&self, from: Vec3, offset: Vec3) -> Option<Vec3> {
        let lifted = self.slide(from, from.raised(self.step_height));
        let floor_under = |at: Vec3| self.ground_within(at, at.z - from.z + self.step_height + 1.0);
        match self.sweep(lifted, lifted + offset) {
            (_, None) => floor_under(lifted + offset),
            // A lintel may let through a player who doesn't step.
            _ if self.slide(from, from + offset) == from + offset => floor_under(from + offset),
            // Stairs may be as steep as a ladder, with many to a stride.
            (end, Some(_)) => {
                let stair = floor_under(end).filter(|stair| stair.z > from.z + MIN_STAIR)?;
                self.stride(stair, offset - (stair - from).flat())
            }
        }
    }

    pub(super) fn ground_within(&self, from: Vec3, depth: f32) -> Option<Vec3> {
        let below = from.raised(-depth);
        let sweep = self.map.trace(&self.crouched, from, below).sweep;
        (sweep.fraction < 1.0 && !sweep.stuck && sweep.normal.z >= WALKABLE).then(|| {
            // A long sweep ends a little off, and a short one then finds the very height.
            let near = sweep.end(from, below);
            if depth > 64.0 {
                self.slide(self.slide(near, near.raised(1.0)), near.raised(-1.0))
            } else {
                near
            }
        })
    }

    /// How far a crouched player gets along a straight line.
    pub(super) fn slide(&self, from: Vec3, to: Vec3) -> Vec3 {
        self.map.trace(&self.crouched, from, to).sweep.end(from, to)
    }

    /// How far a crouched player gets along a straight line, and the normal of whatever stops them.
    pub(super) fn sweep(&self, from: Vec3, to: Vec3) -> (Vec3, Option<Vec3>) {
        let sweep = self.map.trace(&self.crouched, from, to).sweep;
        (
            sweep.end(from, to),
            (sweep.fraction < 1.0).then_some(sweep.normal),
        )
    }

    pub(super) fn crouched_height(&self) -> f32 {
        self.crouched.bounds.max.z - self.crouched.bounds.min.z
    }

    fn is_stuck(&self, shape: &Shape, origin: Vec3) -> bool {
        self.map.trace(shape, origin, origin).sweep.stuck
    }
}
