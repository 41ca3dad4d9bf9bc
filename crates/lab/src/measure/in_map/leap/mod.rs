//! Getting from one place in a map to another by one jump. Each try starts at rest, and is stepped against
//! the map's own collision until the player is at rest at the second place, or has missed.

mod approach;
mod ends;
mod plan;
mod search;
mod trial;
mod walker;

use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;
pub use ends::Ends;
use plan::{Flying, Plan};
pub use search::LeapSearch;

/// One player's leap.
pub struct Leap<'a> {
    /// Where from, and where to.
    pub ends: &'a Ends,
    /// The game, its clock, and the keys for strafing.
    pub setup: &'a Setup,
    /// The account that its runs are charged to.
    pub work: &'a Work,
}

/// How a player moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Technique {
    /// How they aim in the air.
    pub style: Style,
    /// Whether they strafe on the ground before the jump.
    pub circles: bool,
}

impl Technique {
    /// Running straight, with the forward key.
    pub const PLAIN: Self = Self {
        style: Style::Straight,
        circles: false,
    };
}

/// One try at a leap.
#[derive(Clone, Debug)]
pub struct LeapRun {
    /// From a standing start.
    pub track: Track,
    /// The step after which the player jumps, or runs off the edge.
    pub take_off: usize,
    /// The step that ends on the far side, if the player then walks to the second place and stops.
    pub landing: Option<usize>,
    /// The direction of the run, anticlockwise from +x.
    pub yaw: f64,
    plan: Plan,
    /// How near it comes to the far side.
    miss: f32,
}

impl LeapRun {
    /// Its yaw, from 0 up to 360.
    pub fn degrees(&self) -> f64 {
        let degrees = (self.yaw.to_degrees() * 100.0).round() / 100.0;
        degrees - 360.0 * (degrees / 360.0).floor()
    }

    /// Whether the player only walks there, since there is nothing to leap.
    pub fn is_a_walk(&self) -> bool {
        self.plan.flying == Flying::Never
    }

    /// Whether the player jumps, and doesn't only run off the edge.
    pub fn jumps(&self) -> bool {
        self.track.commands().iter().any(|command| command.up > 0)
    }
}
