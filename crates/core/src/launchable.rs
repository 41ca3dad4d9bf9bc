//! What Quake III's step and its server both change of a player.

use crate::{Body, Vec3};

/// One countdown serves landings, knockback and water jumps.
#[derive(Clone, Copy, Default)]
pub(crate) struct Timer {
    pub ms: f32,
    pub knocked_back: bool,
    pub water_jumping: bool,
}

/// The part of a player's state that a launch reads or changes.
pub(crate) struct Launchable<'a> {
    pub body: &'a mut Body,
    pub timer: &'a mut Timer,
    pub pitch_offset: &'a mut i32,
    pub crouched: bool,
}

impl Launchable<'_> {
    /// The lowest and highest corners of the player's box, were the origin at `origin`.
    pub fn corners_at(&self, origin: Vec3) -> (Vec3, Vec3) {
        let top = if self.crouched { 16.0 } else { 32.0 };
        (
            origin + Vec3::new(-15.0, -15.0, -24.0),
            origin + Vec3::new(15.0, 15.0, top),
        )
    }

    pub fn eye_height(&self) -> f32 {
        if self.crouched { 12.0 } else { 26.0 }
    }
}
