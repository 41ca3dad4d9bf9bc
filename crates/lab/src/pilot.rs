//! What a pilot is shown, and what it answers.

use hangtime_core::{Command, Simulation};

use crate::keys::{Keys, Side};
use crate::setup::Setup;
use crate::work::Work;

/// Whoever holds the keys and the mouse. The experiment decides when to jump.
pub trait Pilot {
    /// Chooses for the next frame.
    fn steer(&mut self, frame: &Frame) -> Steering;

    /// Is told of each landing, and gives how many ms late the next hop is.
    fn land(&mut self) -> f64 {
        0.0
    }
}

/// What a pilot does for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering {
    /// The movement keys that are down.
    pub keys: Keys,
    /// Which strafe key, if `keys` has one.
    pub side: Side,
    /// In the game's wire units: see [`Setup::wire_yaw`].
    pub yaw: i32,
    /// Whether the jump key is still down after a jump.
    pub holds_jump: bool,
}

impl Steering {
    /// These keys, looking this way.
    pub fn new(keys: Keys, side: Side, yaw: i32) -> Self {
        Self {
            keys,
            side,
            yaw,
            holds_jump: false,
        }
    }
}

/// The frame that is about to be run.
pub struct Frame<'a> {
    /// The conditions of the run.
    pub setup: &'a Setup,
    /// The player now. [`Simulation::peek`] tries a command without running it.
    pub simulation: &'a Simulation,
    /// The frame's length.
    pub ms: f64,
    /// The way that the experiment would have the pilot turn.
    pub side: Side,
    /// Whether the jump key is down.
    pub jump: bool,
    pub(crate) work: &'a Work,
}

impl Frame<'_> {
    /// The command that this frame sends, if it is steered so.
    pub fn command(&self, steering: Steering) -> Command {
        let holding = self.setup.with_keys(steering.keys);
        Command {
            yaw: steering.yaw,
            ..holding.command(self.ms, steering.side, self.jump || steering.holds_jump)
        }
    }
}
