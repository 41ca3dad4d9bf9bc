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
    /// The buttons that are down.
    pub buttons: Buttons,
}

/// A command's buttons. A game ignores those that it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    /// Jumps in Quake and QuakeWorld. Later games jump by [`Command::up`].
    pub jump: bool,
    /// Sprints in the Wolfenstein games.
    pub sprint: bool,
    /// Fires the weapon. Only a [`crate::Server`] reads it.
    pub attack: bool,
}

/// How a run begins. Of the timers and the stamina, a game has those that
/// [`crate::Profile::remembers`] lists, and ignores the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// What is left of Quake III's landing timer. Knockback takes its place.
    pub timer_ms: u32,
    /// What is left of CPM's time for a double jump.
    pub jump_timer_ms: u32,
    /// Whether CPM's last jump was a double one, and its time is not yet over.
    pub double_jumped: bool,
    /// Quake Live's time since the last jump, up to [`Self::LONG_AGO_MS`].
    pub since_jump_ms: u32,
    /// What is left for sprinting in the Wolfenstein games, up to [`Self::FULL_STAMINA`].
    pub stamina: u32,
}

/// Names a field of [`Start`] that only some games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remembered {
    /// [`Start::timer_ms`].
    Timer,
    /// [`Start::jump_timer_ms`].
    JumpTimer,
    /// [`Start::double_jumped`].
    DoubleJumped,
    /// [`Start::since_jump_ms`].
    SinceJump,
    /// [`Start::stamina`].
    Stamina,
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

impl Default for Start {
    fn default() -> Self {
        Body::default().into()
    }
}

/// A rested player, with no timer running.
impl From<Body> for Start {
    fn from(body: Body) -> Self {
        Self {
            origin: body.origin,
            velocity: body.velocity,
            on_ground: body.on_ground,
            jump_spent: false,
            knockback_ms: 0,
            timer_ms: 0,
            jump_timer_ms: 0,
            double_jumped: false,
            since_jump_ms: Self::LONG_AGO_MS,
            stamina: Self::FULL_STAMINA,
        }
    }
}

impl Start {
    /// No time since a jump is counted past this.
    pub const LONG_AGO_MS: u32 = 100_000;
    /// A full bar of stamina.
    pub const FULL_STAMINA: u32 = 20_000;
    /// With no more stamina than this, the sprint button adds no speed.
    pub const SPENT_STAMINA: u32 = 50;

    /// The player before the first command.
    pub fn body(&self) -> Body {
        Body {
            origin: self.origin,
            velocity: self.velocity,
            on_ground: self.on_ground,
        }
    }
}
