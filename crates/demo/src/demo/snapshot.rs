//! One player's state at one moment.

use hangtime_core::{Body, Vec3};

use super::keys::Keys;
use super::timer::TimerBits;

const NO_GROUND: u16 = 1023;
const WORLD_GROUND: u16 = 1022;
const CROUCHED_FLAG: u32 = 1;
const JUMP_SPENT_FLAG: u32 = 2;
const KNOCKED_BACK_FLAG: u32 = 64;

/// The server's state of one player, after the last command that it had run. Nothing is rounded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// How many maps came before its own.
    pub gamestate: usize,
    /// Its place among the demo's parts.
    pub part: usize,
    /// Whose state it is, which is not the recorder's while they follow someone.
    pub client: u8,
    /// When it was sent, in ms.
    pub server_time: i32,
    /// How much has been simulated, in ms. This is the clock of all physics.
    pub command_time: i32,
    /// The time since the file's first snapshot. It never falls: it follows the command time
    /// while snapshots are linked, and the server time across a break.
    pub ms: f64,
    /// Whether the player is alive and moving by the ordinary rules.
    pub is_playing: bool,
    /// Whether the player moved here from the snapshot before, with no teleport, death, restart or
    /// change of player between.
    pub is_linked: bool,
    /// The player's place.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
    /// Pitch, yaw and roll, in degrees.
    pub view: [f32; 3],
    /// Only DeFRaG and protocol 91 record them.
    pub keys: Option<Keys>,
    /// In units/s².
    pub gravity: u16,
    /// The speed that the keys wish for, with haste.
    pub run_speed: u16,
    /// The entity underfoot: 1022 is the world, and 1023 is none.
    pub ground: u16,
    /// The game's own field: 0 is playing.
    pub pm_type: u8,
    /// The game's own field.
    pub pm_flags: u32,
    /// What is left of the landing or the knockback timer.
    pub pm_time: i16,
    /// The game's `stats[13]`, in which DeFRaG has the keys.
    pub stats13: i16,
    /// What the player met since the snapshot before. It is known only in a play that has been put in its map.
    pub contact: Option<Contact>,
    /// As [`Keys::of_direction`] takes it.
    pub(crate) wish_eighths: u8,
    /// Flips at each teleport or respawn.
    pub(crate) teleport_bit: bool,
    /// Flips at each restart of the map.
    pub(crate) restart_bit: bool,
    /// Event number `n` is in place `n % 2`.
    pub(crate) events: [Event; 2],
    pub(crate) event_count: u16,
    pub(crate) timer: TimerBits,
}

/// What a map shows a player to have met between two snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// Nothing but the air, or the ground that they were on.
    Nothing,
    /// Something upright.
    Wall,
    /// A ramp, or a face that is too steep to stand on.
    Slope,
    /// A floor or a step, which they were on for no snapshot.
    Floor,
    /// Something overhead.
    Ceiling,
    /// Any liquid.
    Water,
    /// A jump pad.
    Pad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Event {
    Jump,
    JumpPad,
    #[default]
    Other,
}

impl Snapshot {
    /// The height of a crouched player's box, in every game whose demos are read.
    pub const CROUCHED_HEIGHT: f32 = 40.0;

    /// The horizontal speed.
    pub fn speed(&self) -> f64 {
        self.velocity.level_length()
    }

    /// Whether the player stands on something.
    pub fn is_on_ground(&self) -> bool {
        self.ground != NO_GROUND
    }

    /// As the engine has it.
    pub fn body(&self) -> Body {
        Body {
            origin: self.origin,
            velocity: self.velocity,
            on_ground: self.is_on_ground(),
        }
    }

    /// Whether the player is in a crouch.
    pub fn is_crouched(&self) -> bool {
        self.pm_flags & CROUCHED_FLAG != 0
    }

    /// Whether the player stands on the map itself, and not on a mover or another player.
    pub(crate) fn is_on_the_world(&self) -> bool {
        self.ground == WORLD_GROUND
    }

    pub(crate) fn is_jump_spent(&self) -> bool {
        self.pm_flags & JUMP_SPENT_FLAG != 0
    }

    pub(crate) fn is_knocked_back(&self) -> bool {
        self.pm_flags & KNOCKED_BACK_FLAG != 0
    }

    /// The recorded keys, or else those that the wish's direction implies.
    pub(crate) fn likely_keys(&self) -> Keys {
        self.keys.unwrap_or(Keys::of_direction(self.wish_eighths))
    }

    pub(crate) fn place(&self) -> [f64; 3] {
        self.origin.to_array().map(f64::from)
    }

    pub(crate) fn motion(&self) -> [f64; 3] {
        self.velocity.to_array().map(f64::from)
    }
}
