//! Being thrown into the air by a jump pad or by a blast.

mod pad;
mod weapon;

use hangtime_core::Body;

pub use pad::{AirControl, Catch, Flight, JumpPad, Spread};
pub use weapon::{Blasted, WeaponJump};

use crate::keys::Keys;
use crate::setup::Setup;
use crate::track::Track;

/// A player on the ground who is rising faster than this leaves it in the next step.
const LIFT_OFF_SPEED: f32 = 10.0;

/// A launch comes between commands and leaves `on_ground` set, so that alone doesn't tell.
fn is_down(body: &Body) -> bool {
    body.on_ground && body.velocity.z <= LIFT_OFF_SPEED
}

/// Facing along +x with no keys.
fn at_rest(setup: &Setup) -> Setup {
    setup.along_x(0.0).with_keys(Keys::None)
}

fn apex_of(track: &Track) -> f64 {
    let heights = (0..=track.steps()).map(|step| track.height(step));
    heights.fold(0.0, f64::max)
}
