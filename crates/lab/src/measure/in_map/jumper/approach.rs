//! The part of a jump that is on the ground: from a standing start to the frame of the jump.

use hangtime_core::{Command, Vec3};

use super::{Jumper, Manner, Technique};
use crate::bearing::Bearing;
use crate::keys::Side;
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

impl<'a> Jumper<'a> {
    /// A player who has run up, and whose next frame is the jump. It is `None` where there is no room.
    pub fn approach(
        &self,
        take_off: Vec3,
        manner: &Manner,
        technique: Technique,
    ) -> Option<Runner<'a>> {
        match technique.circles {
            true => self.circle_up(manner, technique.style, take_off),
            false => self.run_up(self.start_for(take_off, manner), take_off, manner.yaw),
        }
    }

    /// The same, from a start that has a frame begin on the very edge. A player is free to choose that.
    pub fn approach_edge(
        &self,
        edge: Vec3,
        manner: &Manner,
        technique: Technique,
    ) -> Option<Runner<'a>> {
        let runner = self.approach(edge, manner, technique)?;
        let ahead = Bearing::new(manner.yaw).vector();
        let spare = (edge - runner.body().origin).dot(ahead) - TOEHOLD;
        if technique.circles || spare <= TOEHOLD {
            return Some(runner);
        }
        let start = self.place.walk(runner.track.body(0).origin, ahead * spare);
        self.run_up(start.end, edge, manner.yaw)
    }

    fn start_for(&self, take_off: Vec3, manner: &Manner) -> Vec3 {
        let back = Bearing::new(manner.yaw).vector() * -manner.run_up;
        self.place.walk(take_off, back).end
    }

    fn standing_at(&self, origin: Vec3, yaw: f64) -> Option<Runner<'a>> {
        let has_room = self.place.has_room_to_stand(origin);
        has_room.then(|| self.resting_at(origin, yaw))
    }

    /// Runs along a yaw until the next frame would pass the take-off.
    pub fn run_up(&self, start: Vec3, take_off: Vec3, yaw: f64) -> Option<Runner<'a>> {
        let mut runner = self.standing_at(start, yaw)?;
        let ahead = Bearing::new(yaw).vector();
        let left = |origin: Vec3| (take_off - origin).dot(ahead);
        while runner.elapsed_ms() < MAX_RUN_UP_MS {
            let body = runner.body();
            // Under pmove_fixed a frame can be a step longer than its own time.
            let frame_ms = runner.ms as f32 + self.setup.rules.fixed_step_ms().unwrap_or(0) as f32;
            let is_close = left(body.origin) < (body.velocity.length() + 100.0) * frame_ms / 500.0;
            if is_close && body.on_ground && !runner.is_next_frame_idle() {
                let command = self.forward(yaw, runner.ms, false);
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

    /// The turn is rehearsed on an endless floor, and then started from wherever makes it end at the take-off.
    fn circle_up(&self, manner: &Manner, style: Style, take_off: Vec3) -> Option<Runner<'a>> {
        let commands = self.circle(manner, style);
        let rehearsal = RunUp::of(
            &self.setup.along_x(0.0),
            commands.iter().copied(),
            self.work,
        );
        let travel = (rehearsal.end().origin - rehearsal.track.body(0).origin).flat();
        let back = self.place.walk(
            take_off,
            travel * -1.0 - Bearing::new(manner.yaw).vector() * TOEHOLD,
        );
        let mut runner = self.standing_at(Some(back.end).filter(|_| back.is_whole)?, manner.yaw)?;
        runner.follow(commands);
        runner.body().on_ground.then_some(runner)
    }

    /// The commands of a circle jump's run-up from rest, which ends along a manner's yaw.
    fn circle(&self, manner: &Manner, style: Style) -> Vec<Command> {
        // Even a player who won't strafe in the air does so here, with the setup's keys.
        let style = if style.is_human() { style } else { Style::Best };
        let turn_from = |heading: f64| {
            let setup = self.setup.along_x(0.0).with_heading(heading);
            RunUp::circling(
                &setup,
                Circling::usual(&setup, style).after(LEAD_IN_MS),
                self.work,
            )
        };
        let rightward = turn_from(manner.yaw + (manner.yaw - turn_from(manner.yaw).facing()));
        let mirrored = |command: Command| Command {
            right: -command.right,
            yaw: mirrored_yaw(self.setup, command.yaw, manner.yaw),
            ..command
        };
        match manner.circling {
            Side::Right => rightward.commands().collect(),
            Side::Left => rightward.commands().map(mirrored).collect(),
        }
    }
}

fn mirrored_yaw(setup: &Setup, yaw: i32, axis: f64) -> i32 {
    setup.wire_yaw(2.0 * axis - yaw_radians(setup.profile(), yaw))
}
