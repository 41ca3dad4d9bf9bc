//! A map as a world to move in.

use std::sync::Arc;

use hangtime_core::{Bounds, Contents, Geometry, Mover, Sweep, Sweeper, Trigger, Vec3};

use crate::Map;
use crate::collision::{Hit, Mask, Shape};
use crate::placed::Placed;

/// A map with some of its models in place, and its triggers on or off. [`hangtime_core::World::new`]
/// takes it, and [`hangtime_core::World::of_kind`] gives it back.
#[derive(Clone)]
pub struct MapWorld {
    map: Arc<Map>,
    solids: Arc<[Placed]>,
    /// The map's, or none.
    triggers: Arc<[Trigger]>,
    /// The box round each brush of liquid.
    liquids: Arc<[Bounds]>,
    all_liquid: Bounds,
}

impl MapWorld {
    /// `solids` are the models that block, in the order that they are met.
    pub fn new(map: &Arc<Map>, solids: &[Placed], has_triggers: bool) -> Self {
        let triggers = map.entities.triggers.iter().filter(|_| has_triggers);
        let liquids: Arc<[_]> = map.liquids(solids).collect();
        Self {
            map: Arc::clone(map),
            solids: solids.into(),
            triggers: triggers.map(|&(_, trigger)| trigger).collect(),
            all_liquid: liquids.iter().copied().collect(),
            liquids,
        }
    }

    /// The map as a player finds it: its doors are open, and its pads and teleporters act.
    pub fn explored(map: &Arc<Map>) -> Self {
        Self::new(map, &map.solids_but_doors(), true)
    }

    /// The map that it is of.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// The models that block.
    pub fn solids(&self) -> &[Placed] {
        &self.solids
    }

    /// Moves a shape's origin from one point toward another. If they are equal, it tests whether the
    /// shape is stuck there.
    #[inline]
    pub fn trace(&self, shape: &Shape, from: Vec3, to: Vec3) -> Hit {
        self.map.collision.sweep(&self.solids, shape, from, to)
    }

    /// All that a point is in.
    pub fn mask_at(&self, point: Vec3) -> Mask {
        self.map.collision.contents(&self.solids, point)
    }
}

impl Geometry for MapWorld {
    fn sweeper(&self, mover: Mover) -> Box<dyn Sweeper> {
        let shape = match mover {
            Mover::Player(player) => Shape::player(player),
            Mover::Missile => Shape::point(Mask::MISSILE),
            Mover::Sight => Shape::point(Mask::SOLID),
        };
        Box::new(MapSweeper {
            world: self.clone(),
            shape,
            is_missile: mover == Mover::Missile,
        })
    }

    fn contents(&self, point: Vec3) -> Contents {
        match self.mask_at(point) {
            Mask::NONE => Contents::Empty,
            mask if mask.meets(Mask::SOLID) => Contents::Solid,
            mask if mask.meets(Mask::PLAYER) => Contents::Clip,
            mask if mask.meets(Mask::LIQUID) => Contents::Water,
            _ => Contents::Other,
        }
    }

    fn is_water(&self, point: Vec3) -> bool {
        !Bounds::at(point).misses(&self.all_liquid) && self.mask_at(point).meets(Mask::LIQUID)
    }

    fn top(&self) -> f32 {
        let boxes = self.solids.iter().map(|solid| solid.link_box);
        boxes
            .chain([self.map.collision.bounds()])
            .collect::<Bounds>()
            .max
            .z
    }

    fn has_water_in(&self, region: Bounds) -> bool {
        self.liquids.iter().any(|liquid| !region.misses(liquid))
    }

    /// Nearly every part of a real map has a slope or a bevel.
    fn has_slope_in(&self, _: Bounds) -> bool {
        true
    }

    fn triggers(&self) -> &[Trigger] {
        &self.triggers
    }

    fn touches(&self, trigger: usize, player: Bounds) -> bool {
        self.map
            .touches(&self.map.entities.triggers[trigger].0, player)
    }
}

struct MapSweeper {
    world: MapWorld,
    shape: Shape,
    is_missile: bool,
}

impl Sweeper for MapSweeper {
    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let Hit {
            sweep,
            starts_inside,
            ..
        } = self.world.trace(&self.shape, from, to);
        // Unlike a player, a missile that starts inside something goes nowhere.
        match self.is_missile && starts_inside {
            true => Sweep {
                fraction: 0.0,
                stuck: true,
                ..Sweep::CLEAR
            },
            false => sweep,
        }
    }
}
