//! Walking to a place, and stopping.

use hangtime_core::{Command, Vec3};

use super::Jumper;
use crate::runner::Runner;
use crate::yaw::direction_of;

/// A walker aims for the speed that would cover what is left in this many seconds, and so slows down in time.
const LOOK_AHEAD: f32 = 0.15;
/// A runner would fly off a slope or stairs, so the last of a way down is taken at this speed, from this far.
const DOWNHILL: [f32; 2] = [120.0, 256.0];
/// A player who is no faster than this has stopped.
const CREEPING_SPEED: f32 = 20.0;
/// A walk may take this long, and so much more for each unit.
const PATIENCE_MS: [f64; 2] = [2000.0, 20.0];
/// Rounding can keep a player creeping for ever, at the highest frame rates or on ice.
const MAX_SETTLING_MS: f64 = 500.0;

#[derive(Clone, Copy)]
pub(crate) struct Pace {
    top_speed: f32,
    /// A player who is this near a corner has come to it.
    arrived: f32,
}

impl Pace {
    pub const RUNNING: Self = Self {
        top_speed: f32::MAX,
        arrived: 6.0,
    };
    /// It doesn't fly off the top of a ramp, or cut a corner into a wall.
    pub const CAREFUL: Self = Self {
        top_speed: 60.0,
        arrived: 1.0,
    };
}

impl Jumper<'_> {
    /// Gives where the player comes to rest, if they do.
    pub fn stop(&self, runner: &mut Runner) -> Option<Vec3> {
        let end_ms = runner.elapsed_ms() + MAX_SETTLING_MS;
        while runner.steps() == 0
            || runner.body().velocity != Vec3::ZERO && runner.elapsed_ms() < end_ms
        {
            self.step(runner, self.steering(runner, Vec3::ZERO))?;
        }
        let body = runner.body();
        (body.on_ground && body.velocity.length() <= CREEPING_SPEED).then_some(body.origin)
    }

    /// It is `None` if the player takes too long, or falls below the `lowest` z.
    pub fn walk_to(&self, runner: &mut Runner, goal: Vec3, pace: Pace, lowest: f32) -> Option<()> {
        let left = |runner: &Runner| (goal - runner.body().origin).flat();
        let end_ms = runner.elapsed_ms()
            + PATIENCE_MS[0]
            + PATIENCE_MS[1] * f64::from(left(runner).length());
        let reach = pace
            .arrived
            .max(self.push(runner) * runner.ms as f32 / 1000.0);
        while left(runner).length() > reach {
            let distance = left(runner).length();
            let is_downhill = distance < DOWNHILL[1] && runner.body().origin.z > goal.z + 2.0;
            let most = if is_downhill { DOWNHILL[0] } else { f32::MAX };
            let speed = (distance / LOOK_AHEAD)
                .min(most)
                .min(pace.top_speed)
                .max(self.push(runner))
                .max(2.0 * CREEPING_SPEED);
            let body = self.step(runner, self.steering(runner, left(runner).unit() * speed))?;
            if runner.elapsed_ms() > end_ms || body.origin.z < lowest {
                return None;
            }
        }
        Some(())
    }

    /// About what one frame's key adds to the speed on the ground. At a low frame rate that is much.
    fn push(&self, runner: &Runner) -> f32 {
        let rules = &self.setup.rules;
        (rules.accelerate * rules.speed * runner.ms as f32 / 1000.0).min(rules.speed)
    }

    /// Holds forward toward whatever the velocity lacks, which also stops a slide on ice, and crouches
    /// under a low ceiling.
    fn steering(&self, runner: &Runner, wanted: Vec3) -> Command {
        let lack = wanted - runner.body().velocity.flat();
        let command = self.forward(direction_of(lack), runner.ms, false);
        let pushes = lack.length() > CREEPING_SPEED.max(0.6 * self.push(runner));
        let (place, origin) = (self.place, runner.body().origin);
        let ahead = origin + wanted.unit() * 8.0;
        let stands = place.has_room_to_stand(origin)
            && [1.0, 19.0]
                .iter()
                .any(|&z| place.has_room_to_stand(ahead.raised(z)));
        Command {
            forward: if pushes { command.forward } else { 0 },
            up: if stands {
                0
            } else {
                -self.setup.profile().run_keys.up
            },
            ..command
        }
    }
}
