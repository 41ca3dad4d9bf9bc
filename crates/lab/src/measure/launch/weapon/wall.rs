//! The wall that stops every jump with one shot.

use std::f64::consts::PI;

use hangtime_core::Weapon;

use super::{Attempt, WeaponJump, is_past_apex};
use crate::measure::launch::{apex_of, at_rest};
use crate::outline::Outline;
use crate::setup::Setup;
use crate::track::Ending;
use crate::work::Work;

/// A shot from x = 0 to 1, aimed as steeply as can be, blasts at x = 1. From here that is straight below.
const OVER_THE_BLAST: f32 = 0.99;
/// The face of the wall that is shot at. A blast's place is rounded to the player's side of it.
const WALL_X: f32 = -16.0;
/// Higher than any jump.
const WALL_HEIGHT: f64 = 4096.0;
/// Shots at the wall are tried from the steepest to 60°, this many degrees apart.
const PITCH_STEP: f64 = 0.25;
const PITCHES: u32 = 112;

/// What the highest jump is shot at, just after its first command.
#[derive(Clone, Copy)]
enum Target {
    /// Straight below.
    Floor,
    /// By the feet. A long first command lifts the player so far that this is the stronger blast.
    Wall { pitch: f64 },
}

impl WeaponJump {
    /// The lowest whole wall that no jump with one shot of this weapon gets onto from the setup's
    /// floor, whatever its aim, its timing and its luck. It is `None` if the player never comes down,
    /// or can jump again in mid-air.
    pub async fn wall(&self, setup: &Setup, work: &Work) -> Option<f64> {
        if setup.jumps_in_the_air() {
            return None;
        }
        let first_frame = |setup: &Setup| setup.clock().frames().next_ms();
        let mut phases = setup.in_every_phase();
        phases.sort_by_cached_key(|phase| first_frame(phase).to_bits());
        let mut apex = 0.0_f64;
        for alike in phases.chunk_by(|a, b| first_frame(a) == first_frame(b)) {
            let at_the_wall = self.strongest_at_the_wall(&alike[0], work).await;
            for phase in alike {
                for target in [Target::Floor, at_the_wall] {
                    apex = apex.max(self.shot_at(target, phase, work).await.apex().await?);
                }
            }
        }
        let unseen = setup.unseen_rise(setup.clock().step_ms());
        let step = setup.step_height() + setup.profile().stand_off;
        Some((apex + unseen + f64::from(step)).floor() + 1.0)
    }

    async fn strongest_at_the_wall(&self, setup: &Setup, work: &Work) -> Target {
        let mut strongest = (f32::MIN, Target::Floor);
        for index in 0..PITCHES {
            let pitch = Self::STEEPEST_PITCH - (PITCH_STEP * f64::from(index)).to_radians();
            let target = Target::Wall { pitch };
            let attempt = self.shot_at(target, setup, work).await;
            let rise = attempt.runner.body().velocity.z;
            if rise > strongest.0 {
                strongest = (rise, target);
            }
        }
        strongest.1
    }

    /// As far as its blast.
    async fn shot_at<'a>(&self, target: Target, setup: &Setup, work: &'a Work) -> Attempt<'a> {
        let mut plan = self.at_phase(self.launches.server_ms.saturating_sub(1));
        (plan.pitch, plan.delay_ms) = (Self::STEEPEST_PITCH, 0.0);
        // A grenade that lies under the player pushes as a rocket does, and needs no walking to.
        if plan.launches.weapon == Weapon::Grenade {
            plan.launches.weapon = Weapon::Rocket;
        }
        let mut setup = at_rest(setup);
        let mut scene = setup.scene();
        scene.start.origin.x = OVER_THE_BLAST;
        if let Target::Wall { pitch } = target {
            (plan.pitch, setup.heading) = (pitch, PI);
            let profile = setup.profile();
            scene.start.origin.x = WALL_X + profile.half_width + profile.stand_off;
            let wall = Outline::brink(WALL_X.into(), setup.above_floor(WALL_HEIGHT));
            scene.world = [scene.world.brushes(), &wall.floor()].concat().into();
        }
        let mut attempt = Attempt::in_scene(&plan, setup, scene, work);
        attempt.settle().await;
        attempt
    }
}

impl Attempt<'_> {
    /// `None` if the player never stops rising.
    async fn apex(mut self) -> Option<f64> {
        self.go_on_until(is_past_apex).await;
        let track = &self.runner.track;
        (track.ending() == Ending::Finished).then(|| apex_of(track))
    }
}
