//! A missile's flight, a server frame at a time. Times are on the server's clock.

use super::{Launchable, Rocket, Weapon, whole};
use crate::world::Hull;
use crate::{SurfaceFlags, Vec3};

/// A new missile starts this far into its flight, however long a server frame is.
const PRESTEP_MS: i64 = 50;
const MUZZLE_REACH: f32 = 14.0;
/// A grenade falls so whatever the server's gravity is.
const GRENADE_GRAVITY: f32 = 800.0;
/// The share of its speed that a grenade keeps in a bounce.
const BOUNCE: f32 = 0.65;

#[derive(Clone, Copy)]
pub(super) struct Missile {
    /// It was here at `base_ms`, with this velocity.
    base: Vec3,
    velocity: Vec3,
    base_ms: i64,
    position: Vec3,
    end_ms: i64,
    motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Straight,
    Falling,
    AtRest,
}

/// What a server frame leaves of a missile.
pub(super) enum Outcome {
    Flies,
    Vanishes,
    Blasts(Vec3),
}

impl Missile {
    pub fn fire(
        weapon: Weapon,
        rocket: Rocket,
        player: &Launchable,
        facing: Vec3,
        now_ms: i64,
    ) -> Self {
        let eye = whole(player.body.origin).raised(player.eye_height());
        let muzzle = whole(eye + facing * MUZZLE_REACH);
        let (aim, motion) = match weapon {
            Weapon::Grenade => (facing.raised(0.2).unit(), Motion::Falling),
            _ => (facing, Motion::Straight),
        };
        Self {
            base: muzzle,
            velocity: whole(aim.unit() * weapon.speed(rocket)),
            base_ms: now_ms - PRESTEP_MS,
            position: muzzle,
            end_ms: now_ms + i64::from(weapon.life_ms()),
            motion,
        }
    }

    /// Runs the frame that ends at `now_ms`.
    pub fn fly(&mut self, world: &Hull, now_ms: i64, frame_ms: i64) -> Outcome {
        let goal = self.goal(now_ms);
        let sweep = world.sweep(self.position, goal);
        self.position = sweep.end(self.position, goal);
        if sweep.fraction < 1.0 {
            if sweep.surface.has(SurfaceFlags::NO_IMPACT) {
                return Outcome::Vanishes;
            } else if self.motion == Motion::Straight {
                return Outcome::Blasts(self.impact());
            }
            let hit_ms = (now_ms - frame_ms) + (frame_ms as f32 * sweep.fraction) as i64;
            self.bounce(sweep.normal, hit_ms, now_ms);
        }
        match now_ms >= self.end_ms {
            true => Outcome::Blasts(whole(self.goal(now_ms))),
            false => Outcome::Flies,
        }
    }

    fn seconds_to(&self, ms: i64) -> f32 {
        (ms - self.base_ms) as f32 * 0.001
    }

    fn goal(&self, ms: i64) -> Vec3 {
        let seconds = self.seconds_to(ms);
        let straight = self.base + self.velocity * seconds;
        match self.motion {
            Motion::Straight => straight,
            Motion::Falling => straight.raised(-((0.5 * GRENADE_GRAVITY * seconds) * seconds)),
            Motion::AtRest => self.base,
        }
    }

    /// The game means to round toward the muzzle, and does so only at positive coordinates.
    fn impact(&self) -> Vec3 {
        let round = |muzzle: f32, hit: f32| hit.trunc() + if muzzle <= hit { 0.0 } else { 1.0 };
        Vec3::new(
            round(self.base.x, self.position.x),
            round(self.base.y, self.position.y),
            round(self.base.z, self.position.z),
        )
    }

    fn bounce(&mut self, normal: Vec3, hit_ms: i64, now_ms: i64) {
        let arriving = match self.motion {
            Motion::AtRest => Vec3::ZERO,
            _ => self
                .velocity
                .raised(-(GRENADE_GRAVITY * self.seconds_to(hit_ms))),
        };
        self.velocity = (arriving + normal * (-2.0 * arriving.dot(normal))) * BOUNCE;
        if normal.z > 0.2 && self.velocity.length() < 40.0 {
            self.motion = Motion::AtRest;
        } else {
            self.position = self.position + normal;
            self.base_ms = now_ms;
        }
        self.base = self.position;
    }
}
