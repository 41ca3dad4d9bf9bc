//! Quake III's jump pads, teleporters and weapon jumps. They act between commands, so no step
//! knows of them.

mod blast;
mod missile;
mod server;
mod triggers;
mod weapon;

pub use server::{Event, EventKind, Server};
pub use triggers::{Pad, Teleporter, Trigger};
pub use weapon::{Rocket, Weapon};

use crate::Vec3;
use crate::launchable::Launchable;

/// What can throw a player, beside the keys. The default has no triggers, and the game's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Launches {
    /// Where they overlap, the last one wins.
    pub pads: Vec<Pad>,
    /// They act after the pads.
    pub teleporters: Vec<Teleporter>,
    /// In hand, and ready at the start.
    pub weapon: Weapon,
    /// Quad Damage, which triples a blast's points.
    pub quad: bool,
    /// `g_knockback`.
    pub knockback: f32,
    /// The length of a server frame, 1 or more.
    pub server_ms: u32,
    /// How many milliseconds before the start the last server frame ran.
    pub server_phase: u32,
}

impl Default for Launches {
    fn default() -> Self {
        Self {
            pads: Vec::new(),
            teleporters: Vec::new(),
            weapon: Weapon::Rocket,
            quad: false,
            knockback: 1000.0,
            server_ms: 50,
            server_phase: 0,
        }
    }
}

/// The server's whole numbers are cut toward zero, whatever the snap rule.
fn whole(vector: Vec3) -> Vec3 {
    vector.map(f32::trunc)
}
