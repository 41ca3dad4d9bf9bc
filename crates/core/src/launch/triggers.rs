//! What acts on a player who ends a command touching it.

use super::Launchable;
use crate::{Bounds, Vec3, facing};

const EXIT_SPEED: f32 = 400.0;
/// The time without friction after a teleport.
const EXIT_SLIDE_MS: f32 = 160.0;

/// What a trigger does, whatever its shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// A jump pad (`trigger_push`).
    Pad {
        /// The middle of the trigger.
        centre: Vec3,
        /// Where an ideal flight from there would peak.
        target: Vec3,
    },
    /// A teleporter (`trigger_teleport`).
    Teleporter {
        /// The player's origin appears a unit above this.
        exit: Vec3,
        /// How far below level the exit faces, in degrees.
        pitch: f32,
        /// The way that the exit faces, in degrees.
        yaw: f32,
    },
}

impl Trigger {
    /// The velocity that it gives. A pad has none unless its target is above its centre and gravity
    /// pulls down (`AimAtTarget`).
    pub fn velocity(&self, gravity: f32) -> Option<Vec3> {
        let offset = match *self {
            Self::Teleporter { pitch, yaw, .. } => return Some(facing(pitch, yaw) * EXIT_SPEED),
            Self::Pad { centre, target } => target - centre,
        };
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

/// A jump pad that is a plain box.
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
    /// As [`Trigger::velocity`].
    pub fn velocity(&self, gravity: f32) -> Option<Vec3> {
        self.trigger().0.velocity(gravity)
    }

    pub(super) fn trigger(&self) -> (Trigger, Bounds) {
        let Self { min, max, target } = *self;
        // The game grows the box by a unit twice, which can move the centre's last bit.
        let centre =
            (min.map(|side| (side - 1.0) - 1.0) + max.map(|side| (side + 1.0) + 1.0)) * 0.5;
        (Trigger::Pad { centre, target }, Bounds { min, max })
    }
}

/// A teleporter that is a plain box, and whose exit is level.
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
    pub(super) fn trigger(&self) -> (Trigger, Bounds) {
        let Self {
            min,
            max,
            target,
            yaw,
        } = *self;
        let trigger = Trigger::Teleporter {
            exit: target,
            pitch: 0.0,
            yaw,
        };
        (trigger, Bounds { min, max })
    }
}

pub(super) fn teleport(player: &mut Launchable, exit: Vec3) {
    player.body.origin = exit.raised(1.0);
    player.timer.ms = EXIT_SLIDE_MS;
    player.timer.knocked_back = true;
}

/// An angle in wire units, cut toward zero.
pub(super) fn wire_angle(degrees: f32) -> i32 {
    ((degrees * 65536.0) / 360.0) as i32
}
