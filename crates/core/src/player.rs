//! What goes into a step and what comes out, in the same shape for every game.

use crate::Vec3;

/// One frame of input, in the game's wire units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// The frame's length. Only Quake and [`crate::Rules::exact_steps`] use a fraction.
    pub ms: f64,
    pub forward: i16,
    pub right: i16,
    /// From Quake II on, 10 or more is the jump key and less than 0 the crouch key.
    pub up: i16,
    pub pitch: i32,
    pub yaw: i32,
    /// The jump button of Quake and QuakeWorld.
    pub jump: bool,
}

/// How a run begins. Whatever else a game remembers starts at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
    /// The jump key is already down and spent.
    pub jump_spent: bool,
    /// Quake III's time without friction after a hit.
    pub knockback_ms: u32,
}

/// The part of a player's state that every game has, and that recordings hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
}

impl Start {
    pub fn body(&self) -> Body {
        Body {
            origin: self.origin,
            velocity: self.velocity,
            on_ground: self.on_ground,
        }
    }
}
