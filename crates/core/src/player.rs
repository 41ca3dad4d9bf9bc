//! What goes into a step and what comes out, in the same shape for every game.

use crate::Vec3;

/// One frame of input, in the game's wire units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    /// The frame's length. Only Quake and [`crate::Rules::exact_steps`] use a fraction.
    pub ms: f64,
    /// Less than 0 is backward.
    pub forward: i16,
    /// Less than 0 is left.
    pub right: i16,
    /// From Quake II on, 10 or more is the jump key and less than 0 the crouch key.
    pub up: i16,
    /// Positive looks down.
    pub pitch: i32,
    /// Anticlockwise from +x.
    pub yaw: i32,
    /// The game's one button, if it has one: [`crate::Profile::button`] says what it does.
    pub jump: bool,
}

/// How a run begins. Whatever else a game remembers starts as in [`crate::Memory::default`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// The player's place, which is [`crate::Profile::ORIGIN_HEIGHT`] above the feet.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
    /// Whether the player starts grounded.
    pub on_ground: bool,
    /// The jump key is already down and spent.
    pub jump_spent: bool,
    /// Quake III's time without friction after a hit.
    pub knockback_ms: u32,
}

/// The part of a player's state that every game has, and that recordings hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// The player's place, which is [`crate::Profile::ORIGIN_HEIGHT`] above the feet.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
    /// Whether the game counts the player as standing on something.
    pub on_ground: bool,
}

impl Start {
    /// The player before the first command.
    pub fn body(&self) -> Body {
        Body {
            origin: self.origin,
            velocity: self.velocity,
            on_ground: self.on_ground,
        }
    }
}
