//! Boxes that act on a player who ends a command touching them.

use super::Launchable;
use crate::angles::{RADIANS_PER_DEGREE, Turn};
use crate::{Bounds, Vec3};

const EXIT_SPEED: f32 = 400.0;
/// The time without friction after a teleport.
const EXIT_SLIDE_MS: f32 = 160.0;

/// A jump pad (`trigger_push`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pad {
    /// The trigger's lowest corner.
    pub min: Vec3,
    /// The trigger's highest corner.
    pub max: Vec3,
    /// Where an ideal flight from the trigger's centre would peak.
    pub target: Vec3,
}

impl Pad {
    /// The velocity that it gives (`AimAtTarget`). It has none unless the target is above its
    /// centre and gravity pulls down.
    pub fn velocity(&self, gravity: f32) -> Option<Vec3> {
        // The game grows the box by a unit twice, which can move the centre's last bit.
        let min = self.min.map(|side| (side - 1.0) - 1.0);
        let max = self.max.map(|side| (side + 1.0) + 1.0);
        let offset = self.target - (min + max) * 0.5;
        if offset.z <= 0.0 || gravity <= 0.0 {
            return None;
        }
        let rise_seconds = (offset.z / (0.5 * gravity)).sqrt();
        let level = offset.flat();
        let velocity = Vec3 {
            z: rise_seconds * gravity,
            ..level.unit() * (level.length() / rise_seconds)
        };
        velocity.length().is_finite().then_some(velocity)
    }
}

/// A teleporter (`trigger_teleport`).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Teleporter {
    /// The trigger's lowest corner.
    pub min: Vec3,
    /// The trigger's highest corner.
    pub max: Vec3,
    /// The exit. The player's origin appears a unit above it.
    pub target: Vec3,
    /// The way that the exit faces, in degrees.
    pub yaw: f32,
}

impl Teleporter {
    /// Returns the exit's yaw in wire units.
    pub(super) fn send(&self, player: &mut Launchable) -> i32 {
        let exit = Turn::of_radians(self.yaw * RADIANS_PER_DEGREE);
        player.body.origin = self.target.raised(1.0);
        player.body.velocity = Vec3::new(exit.cos, exit.sin, 0.0) * EXIT_SPEED;
        player.timer.ms = EXIT_SLIDE_MS;
        player.timer.knocked_back = true;
        ((self.yaw * 65536.0) / 360.0) as i32
    }
}

/// Exact contact counts.
pub(super) fn touches(player: &Bounds, min: Vec3, max: Vec3) -> bool {
    !player.misses(&Bounds { min, max })
}
