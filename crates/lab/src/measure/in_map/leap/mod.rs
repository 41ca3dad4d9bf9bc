//! Getting from one place in a map to another by one jump. Each try starts at rest, and is stepped against
//! the map's own collision until the player is at rest again, or has missed.

mod approach;
mod ends;
mod plan;
mod search;
mod trial;

use hangtime_core::Vec3;

use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;
pub use ends::Ends;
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
    /// The step that ends on the far side, if the player then comes to rest there.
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

    /// The level way from its take-off to where it lands or ends, unless that is too short to have a direction.
    pub fn line(&self) -> Option<Vec3> {
        let end = self.track.body(self.landing.unwrap_or(self.track.steps()));
        Some((end.origin - self.track.body(self.take_off).origin).flat())
            .filter(|line| line.length() > 32.0)
    }

    /// Whether the player jumps, and doesn't only run off the edge.
    pub fn jumps(&self) -> bool {
        self.track.commands().iter().any(|command| command.up > 0)
    }
}
