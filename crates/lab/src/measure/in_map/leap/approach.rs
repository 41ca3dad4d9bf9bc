//! The part of a leap that is on the ground: from a standing start to the frame of the jump.

use hangtime_core::{Body, Command, Vec3};

use super::Leap;
use super::plan::Plan;
use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::run_up::{Circling, RunUp};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::yaw::yaw_radians;

/// A run-up that takes longer than this has been stopped by something.
const MAX_RUN_UP_MS: f64 = 1500.0;
/// A jump from the very edge is made this far short of it.
const TOEHOLD: f32 = 0.02;
/// From rest, a circle jump runs straight for this long before it turns.
const LEAD_IN_MS: f64 = 150.0;

impl<'a> Leap<'a> {
    /// A player who has run up, and whose next frame is the jump. It is `None` where there is no room.
    pub(super) fn approach(&self, plan: &Plan, circles: bool) -> Option<Runner<'a>> {
        let (place, near) = (&self.ends.place, &self.ends.near);
        let ahead = Bearing::new(plan.yaw).vector();
        if plan.early < 0.0 && !circles {
            let runner = self.run_up(near.place, near.place + ahead * -plan.early, plan.yaw)?;
            let [lowest, highest] = near.heights();
            let is_safe = |body: &Body| {
                (lowest..=highest).contains(&body.origin.z) && !place.is_hazard(body.origin)
            };
            return runner.track.bodies().iter().all(is_safe).then_some(runner);
        }
        let edge = plan
            .aside
            .map_or(near.place, |aside| near.edge(place, aside));
        let take_off = place
            .walk_within(edge, ahead * -plan.early, near.heights())
            .end;
        if circles {
            return self.circle_up(plan, take_off);
        }
        let start = place.walk(take_off, ahead * -plan.run_up).end;
        let runner = self.run_up(start, take_off, plan.yaw)?;
        // A player who is free to start anywhere can have a frame begin on the very edge.
        let spare = (take_off - runner.body().origin).dot(ahead) - TOEHOLD;
        match plan.early == 0.0 && spare > TOEHOLD {
            true => self.run_up(place.walk(start, ahead * spare).end, take_off, plan.yaw),
            false => Some(runner),
        }
    }

    pub(super) fn resting_at(&self, origin: Vec3, yaw: f64) -> Runner<'a> {
        let setup = self.setup.with_keys(Keys::Forward).with_heading(yaw);
        Runner::in_scene(&setup, self.ends.place.scene(origin, true), self.work)
    }

    fn standing_at(&self, origin: Vec3, yaw: f64) -> Option<Runner<'a>> {
        let has_room = self.ends.place.has_room_to_stand(origin);
        has_room.then(|| self.resting_at(origin, yaw))
    }

    fn run_up(&self, start: Vec3, take_off: Vec3, yaw: f64) -> Option<Runner<'a>> {
        let mut runner = self.standing_at(start, yaw)?;
        let ahead = Bearing::new(yaw).vector();
        let left = |origin: Vec3| (take_off - origin).dot(ahead);
        while runner.elapsed_ms() < MAX_RUN_UP_MS {
            let body = runner.body();
            // Under pmove_fixed a frame can be a step longer than its own time.
            let frame_ms = runner.ms as f32 + self.setup.rules.fixed_step_ms().unwrap_or(0) as f32;
            let is_close = left(body.origin) < (body.velocity.length() + 100.0) * frame_ms / 500.0;
            if is_close && body.on_ground && !runner.is_next_frame_idle() {
                let command = self.running(yaw, runner.ms);
                let next = runner.player().peek(&command);
                if left(next.origin) < 0.0
                    || !next.on_ground
                    || left(next.origin) < TOEHOLD
                        && next.velocity.length() < body.velocity.length()
                {
                    return Some(runner);
                }
            } else if left(body.origin) < 0.0 && !runner.is_next_frame_idle() {
                return None;
            }
            runner.go_straight(false)?;
        }
        None
    }

    pub(super) fn running(&self, yaw: f64, ms: f64) -> Command {
        self.setup
            .with_keys(Keys::Forward)
            .with_heading(yaw)
            .command(ms, Side::Right, false)
    }

    /// The turn is rehearsed on an endless floor, and then started from wherever makes it end at the take-off.
    fn circle_up(&self, plan: &Plan, take_off: Vec3) -> Option<Runner<'a>> {
        let commands = self.circle(plan);
        let rehearsal = RunUp::of(
            &self.setup.along_x(0.0),
            commands.iter().copied(),
            self.work,
        );
        let travel = (rehearsal.end().origin - rehearsal.track.body(0).origin).flat();
        let back = self.ends.place.walk(
            take_off,
            travel * -1.0 - Bearing::new(plan.yaw).vector() * TOEHOLD,
        );
        let mut runner = self.standing_at(Some(back.end).filter(|_| back.is_whole)?, plan.yaw)?;
        runner.follow(commands);
        runner.body().on_ground.then_some(runner)
    }

    /// The commands of a circle jump's run-up from rest, which ends along a plan's yaw.
    fn circle(&self, plan: &Plan) -> Vec<Command> {
        let turn_from = |heading: f64| {
            let setup = self.setup.along_x(0.0).with_heading(heading);
            RunUp::circling(
                &setup,
                Circling::usual(&setup, Style::Best).after(LEAD_IN_MS),
                self.work,
            )
        };
        let rightward = turn_from(plan.yaw + (plan.yaw - turn_from(plan.yaw).facing()));
        let mirrored = |command: Command| Command {
            right: -command.right,
            yaw: mirrored_yaw(self.setup, command.yaw, plan.yaw),
            ..command
        };
        match plan.circling {
            Side::Right => rightward.commands().collect(),
            Side::Left => rightward.commands().map(mirrored).collect(),
        }
    }
}

fn mirrored_yaw(setup: &Setup, yaw: i32, axis: f64) -> i32 {
    setup.wire_yaw(2.0 * axis - yaw_radians(setup.profile(), yaw))
}
