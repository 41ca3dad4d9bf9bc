//! Getting from one place in a map to another by one jump. Each try starts at rest, and is stepped against
//! the map's own collision until the player is at rest at the second place, or has missed.

mod ends;
mod mend;
mod plan;
mod profile;
mod search;
mod trial;
mod tries;

use hangtime_core::Vec3;

use super::jumper::{Flying, Jumper};
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;
pub use ends::Ends;
pub use mend::{Mend, Shift};
use plan::Plan;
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

impl<'a> Leap<'a> {
    fn jumper(&self) -> Jumper<'a> {
        Jumper {
            place: &self.ends.place,
            setup: self.setup,
            work: self.work,
        }
    }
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
    plan: Plan,
    /// How near it comes to the far side.
    miss: f32,
    /// Its take-off and its first foothold, if it lands by less of a climb than was asked for.
    dodge: Option<[Vec3; 2]>,
}

impl LeapRun {
    /// The direction of the run, anticlockwise from +x, from 0 up to 360.
    pub fn degrees(&self) -> f64 {
        let degrees = (self.plan.manner.yaw.to_degrees() * 100.0).round() / 100.0;
        degrees - 360.0 * (degrees / 360.0).floor()
    }

    /// Whether the player only walks there, since there is nothing to leap.
    pub fn is_a_walk(&self) -> bool {
        self.plan.manner.flying == Flying::Never
    }

    /// Whether the player holds no keys in the air.
    pub fn coasts(&self) -> bool {
        self.plan.manner.flying == Flying::Coasting
    }

    /// Whether the player jumps, and doesn't only run off the edge.
    pub fn jumps(&self) -> bool {
        self.track.commands().iter().any(|command| command.up > 0)
    }
}
