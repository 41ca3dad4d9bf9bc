//! One try at a leap, from the jump until the player has landed or missed.

use hangtime_core::{Body, Command};
use hangtime_map::Zone;

use super::plan::{Flying, Plan};
use super::{Leap, LeapRun, Technique};
use crate::bearing::Bearing;
use crate::keys::{Keys, Side};
use crate::pilot::{Frame, Pilot};
use crate::runner::Runner;
use crate::style::Style;
use crate::yaw::direction_of;

const MAX_FLIGHT_MS: f64 = 6000.0;
/// A player who comes down on neither side runs on for this long, in case it is a lip of the far one.
const RUN_ON_MS: f64 = 300.0;
/// A player who is falling this far below the far side has missed it.
const MISS_DEPTH: f32 = 32.0;

struct Trial<'a, 'b> {
    leap: &'b Leap<'a>,
    plan: Plan,
    style: Style,
    runner: Runner<'a>,
    strafer: Box<dyn Pilot>,
    side: Side,
    /// How near it has come to the far side.
    miss: f32,
}

impl Leap<'_> {
    /// `None` if there is no room for the plan's run-up.
    pub(super) fn attempt(&self, plan: Plan, technique: Technique) -> Option<LeapRun> {
        let runner = self.approach(&plan, technique.circles)?;
        let take_off = runner.steps();
        let mut trial = Trial::new(self, plan, technique.style, runner);
        let from = trial.runner.body().origin;
        let place = &self.ends.place;
        let start = trial.runner.track.body(0).origin;
        let landing = trial.fly().filter(|&step| {
            // A hop along a floor that joins the two sides is no leap, and nor is one that starts on the far side.
            let is_a_leap = !place.can_walk(from, trial.runner.track.body(step).origin)
                && !place.can_walk(start, self.ends.far.place);
            // Jumps are tried on a walk only when it has failed, as one does that grazes a pad.
            let saves_a_walk = self.ends.is_a_walk() && start == self.ends.near.place;
            (is_a_leap || saves_a_walk) && self.finish(&mut trial.runner).is_some()
        });
        Some(LeapRun {
            track: trial.runner.into_track(),
            take_off,
            landing,
            yaw: plan.yaw,
            plan,
            miss: trial.miss,
        })
    }

    /// `None` once the run no longer counts: the player has died or been burnt, or a pad or a teleporter has acted.
    pub(super) fn step(&self, runner: &mut Runner, command: Command) -> Option<Body> {
        let (place, is_fatal) = (&self.ends.place, runner.would_be_killed_by(&command));
        let body = runner.step(command)?;
        let is_spoiled = !runner.server.events().is_empty()
            || place.is_in_zone(body.origin, |zone| zone != Zone::Hurts)
            || place.is_burning(body.origin);
        (!is_fatal && !is_spoiled).then_some(body)
    }
}

impl<'a, 'b> Trial<'a, 'b> {
    fn new(leap: &'b Leap<'a>, plan: Plan, style: Style, runner: Runner<'a>) -> Self {
        let strafer = style.pilot_along(Bearing::new(plan.yaw), leap.setup.keys);
        Self {
            leap,
            plan,
            style,
            runner,
            strafer,
            side: plan.circling,
            miss: f32::MAX,
        }
    }

    /// Gives the step that ends on the far side, if one does.
    fn fly(&mut self) -> Option<usize> {
        let ends = self.leap.ends;
        let [lowest, _] = ends.far.heights();
        let end_ms = self.runner.elapsed_ms() + MAX_FLIGHT_MS;
        let (mut jumps, mut has_flown, mut ground_ms) = (self.plan.jumps, false, 0.0);
        while self.runner.elapsed_ms() < end_ms {
            let was_airborne = !self.runner.body().on_ground;
            let (command, ms) = (self.command(std::mem::take(&mut jumps)), self.runner.ms);
            let body = self.leap.step(&mut self.runner, command)?;
            self.miss = self
                .miss
                .min((ends.nearest_mark(body.origin) - body.origin).length());
            has_flown |= !body.on_ground;
            if body.origin.z < lowest - MISS_DEPTH && has_flown && body.velocity.z <= 0.0 {
                return None;
            } else if body.on_ground {
                ground_ms += ms;
                let is_over = ground_ms > RUN_ON_MS;
                if has_flown
                    && (was_airborne || is_over)
                    && ends.far.way_from(&ends.place, body.origin).is_some()
                {
                    return Some(self.runner.steps());
                } else if is_over {
                    return None;
                }
            }
        }
        None
    }

    fn command(&mut self, jumps: bool) -> Command {
        let (setup, ms, body) = (self.leap.setup, self.runner.ms, self.runner.body());
        let forward = |yaw| {
            setup
                .with_keys(Keys::Forward)
                .with_heading(yaw)
                .command(ms, Side::Right, jumps)
        };
        let ahead = forward(self.plan.yaw);
        match self.plan.flying {
            _ if body.on_ground && !jumps => ahead,
            Flying::Braking if !jumps && self.would_overshoot(body) => backward(ahead),
            Flying::Crouched if !jumps => Command {
                up: -setup.profile().run_keys.up,
                ..ahead
            },
            // A strafing player who meets a wall would only slide off along it.
            _ if self.style == Style::Straight || self.runner.peek(&ahead).is_hindered() => ahead,
            flying => {
                let mut line = Bearing::new(self.plan.yaw);
                if flying == Flying::Curving {
                    line = Bearing::new(direction_of(self.leap.ends.far.place - body.origin));
                    self.strafer = self.style.pilot_along(line, setup.keys);
                }
                self.side = line.side_toward(body.velocity, self.style.swing(), self.side);
                let frame = Frame {
                    setup,
                    simulation: self.runner.player(),
                    ms,
                    side: self.side,
                    jump: jumps,
                    work: self.leap.work,
                };
                frame.command(self.strafer.steer(&frame))
            }
        }
    }

    /// Whether an unhindered arc would come down beyond the second place.
    fn would_overshoot(&self, body: Body) -> bool {
        let (to, gravity) = (
            self.leap.ends.far.place,
            self.leap.setup.gravity().max(1.0) as f32,
        );
        let last_speed = (body.velocity.z * body.velocity.z
            + 2.0 * gravity * (body.origin.z - to.z))
            .max(0.0)
            .sqrt();
        let seconds = ((body.velocity.z + last_speed) / gravity).max(0.0);
        Bearing::new(self.plan.yaw).along(body.origin + body.velocity * seconds - to) > 0.0
    }
}

fn backward(command: Command) -> Command {
    Command {
        forward: -command.forward,
        ..command
    }
}
