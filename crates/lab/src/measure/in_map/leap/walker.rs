//! The part of a leap that follows the landing: walking to the second place, and stopping there.

use hangtime_core::{Command, Vec3};

use super::plan::{Flying, Plan};
use super::{Leap, LeapRun};
use crate::runner::Runner;
use crate::yaw::direction_of;

const RUNNING: Pace = Pace {
    top_speed: f32::MAX,
    arrived: 6.0,
};
/// It doesn't fly off the top of a ramp, or cut a corner into a wall.
const CAREFUL: Pace = Pace {
    top_speed: 60.0,
    arrived: 1.0,
};
/// A player who stops this near the second place, and within a step of its height, is there.
const THERE: [f32; 2] = [32.0, 18.5];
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
struct Pace {
    top_speed: f32,
    /// A player who is this near a corner has come to it.
    arrived: f32,
}

impl Leap<'_> {
    /// The walk from the first place to the second, if there is nothing to leap and it works out.
    pub(super) fn walk(&self, plan: Plan) -> Option<LeapRun> {
        let (corners, from) = (self.ends.walk.as_ref()?, self.ends.near.place);
        let yaw = direction_of(corners[0] - from);
        let runner = [RUNNING, CAREFUL].into_iter().find_map(|pace| {
            let mut runner = self.resting_at(from, yaw);
            self.follow(&mut runner, corners, pace)?;
            Some(runner)
        })?;
        Some(LeapRun {
            take_off: 0,
            landing: Some(runner.steps()),
            track: runner.into_track(),
            yaw,
            plan: Plan {
                flying: Flying::Never,
                ..plan
            },
            miss: 0.0,
        })
    }

    /// Takes a player who has landed on the far side to its place. It is `None` if they don't get there.
    pub(super) fn finish(&self, runner: &mut Runner) -> Option<()> {
        let corners = self
            .ends
            .far
            .way_from(&self.ends.place, runner.body().origin)?;
        self.follow(runner, &corners, RUNNING)
    }

    fn follow(&self, runner: &mut Runner, corners: &[Vec3], pace: Pace) -> Option<()> {
        for &corner in corners {
            self.walk_to(runner, corner, pace)?;
        }
        let end_ms = runner.elapsed_ms() + MAX_SETTLING_MS;
        while runner.steps() == 0
            || runner.body().velocity != Vec3::ZERO && runner.elapsed_ms() < end_ms
        {
            self.step(runner, self.steering(runner, Vec3::ZERO))?;
        }
        let (body, [across, up]) = (runner.body(), THERE);
        let left = self.ends.far.place - body.origin;
        let has_stopped = body.on_ground && body.velocity.length() <= CREEPING_SPEED;
        (has_stopped && left.flat().length() <= across && left.z.abs() <= up).then_some(())
    }

    fn walk_to(&self, runner: &mut Runner, goal: Vec3, pace: Pace) -> Option<()> {
        let ends = self.ends;
        let left = |runner: &Runner| (goal - runner.body().origin).flat();
        let end_ms = runner.elapsed_ms()
            + PATIENCE_MS[0]
            + PATIENCE_MS[1] * f64::from(left(runner).length());
        let lowest = ends.near.heights()[0].min(ends.far.heights()[0]) - 64.0;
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
        let command = self.running(direction_of(lack), runner.ms);
        let pushes = lack.length() > CREEPING_SPEED.max(0.6 * self.push(runner));
        let (place, origin) = (&self.ends.place, runner.body().origin);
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
