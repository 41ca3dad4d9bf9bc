//! One try at a leap, from the jump until the player is at rest or has missed.

use hangtime_core::{Body, Command, Vec3};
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
/// A player who has landed holds back down to this speed, and then lets friction stop them.
const BRAKING_SPEED: f64 = 60.0;
/// Rounding can keep a player creeping for ever, at the highest frame rates or on ice.
const MAX_SETTLING_MS: f64 = 2500.0;
const CREEPING_SPEED: f64 = 20.0;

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
        // A hop along a floor that joins the two sides is no leap.
        let landing = trial.fly().filter(|&step| {
            !self
                .ends
                .place
                .can_walk(from, trial.runner.track.body(step).origin)
        });
        Some(trial.finish(take_off, landing))
    }

    /// Runs straight from the first place to the second, with no jump.
    pub(super) fn walk(&self, plan: Plan) -> Option<LeapRun> {
        let [from, to] = self.ends.places();
        let mut trial = Trial::new(
            self,
            plan,
            Style::Straight,
            self.standing_at(from, plan.yaw)?,
        );
        trial.run_to(to)?;
        let arrival = trial.runner.steps();
        Some(trial.finish(0, Some(arrival)))
    }

    /// A run that has landed, and then goes on for this far toward the second place, so that it stands well on
    /// its floor. It is `None` if that doesn't work out.
    pub fn walk_on(&self, landed: &LeapRun, distance: f32) -> Option<LeapRun> {
        let (landing, [_, to]) = (landed.landing?, self.ends.places());
        let from = landed.track.body(landing).origin;
        let goal = self
            .ends
            .place
            .walk(from, (to - from).flat().unit() * distance)
            .end;
        let mut runner = self.standing_at(landed.track.body(0).origin, landed.yaw)?;
        runner.follow(landed.track.commands()[..landing].iter().copied());
        let mut trial = Trial::new(self, landed.plan, Style::Straight, runner);
        trial.run_to(goal)?;
        Some(trial.finish(landed.take_off, landed.landing)).filter(|run| run.landing.is_some())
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

    /// Runs along the ground until a slide would end at a goal, and crouches where it must.
    fn run_to(&mut self, goal: Vec3) -> Option<()> {
        let (leap, place) = (self.leap, &self.leap.ends.place);
        let left = |body: Body| (goal - body.origin).flat();
        let end_ms = self.runner.elapsed_ms()
            + MAX_FLIGHT_MS
            + 20.0 * f64::from(left(self.runner.body()).length());
        let mut body = self.runner.body();
        while left(body).length() > 2.0 + body.velocity.length() * self.sliding_seconds()
            || self.runner.steps() == 0
        {
            let mut command = leap.running(direction_of(left(body)), self.runner.ms);
            let ahead = body.origin + left(body).unit() * 8.0;
            if [1.0, 19.0]
                .iter()
                .all(|&step| !place.has_room_to_stand(ahead.raised(step)))
            {
                command.up = -leap.setup.profile().run_keys.up;
            }
            body = self
                .step(command)
                .filter(|_| self.runner.elapsed_ms() < end_ms)?;
        }
        Some(())
    }

    /// Friction stops a player within the distance that they would cover in this time.
    fn sliding_seconds(&self) -> f32 {
        1.0 / self.leap.setup.rules.friction.max(1.0)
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
            let body = self.step(command)?;
            self.miss = self
                .miss
                .min((ends.nearest_mark(body.origin) - body.origin).length());
            has_flown |= !body.on_ground;
            if body.origin.z < lowest - MISS_DEPTH && has_flown && body.velocity.z <= 0.0 {
                return None;
            } else if body.on_ground {
                ground_ms += ms;
                let is_over = ground_ms > RUN_ON_MS;
                if has_flown && (was_airborne || is_over) && ends.far.has(&ends.place, body.origin)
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

    /// `None` once the run no longer counts: the player has died, or a pad or a teleporter has acted.
    fn step(&mut self, command: Command) -> Option<Body> {
        let is_fatal = self.runner.would_be_killed_by(&command);
        let body = self.runner.step(command)?;
        let is_spoiled = !self.runner.server.events().is_empty()
            || self
                .leap
                .ends
                .place
                .is_in_zone(body.origin, |zone| zone != Zone::Hurts);
        (!is_fatal && !is_spoiled).then_some(body)
    }

    fn finish(mut self, take_off: usize, landing: Option<usize>) -> LeapRun {
        let landing = landing.filter(|_| self.comes_to_rest() == Some(true));
        LeapRun {
            track: self.runner.into_track(),
            take_off,
            landing,
            yaw: self.plan.yaw,
            plan: self.plan,
            miss: self.miss,
        }
    }

    /// Whether a player who has landed stops on the far side.
    fn comes_to_rest(&mut self) -> Option<bool> {
        let (ends, setup) = (self.leap.ends, self.leap.setup);
        let end_ms = self.runner.elapsed_ms() + MAX_SETTLING_MS;
        let mut body = self.runner.body();
        while !(body.on_ground && body.velocity == Vec3::ZERO) && self.runner.elapsed_ms() < end_ms
        {
            let is_fast = body.velocity.level_length() > BRAKING_SPEED;
            let command = match is_fast && self.would_slide_off(body) {
                true => backward(
                    self.leap
                        .running(direction_of(body.velocity), self.runner.ms),
                ),
                false => setup
                    .with_keys(Keys::None)
                    .with_heading(self.plan.yaw)
                    .command(self.runner.ms, Side::Right, false),
            };
            body = self.step(command)?;
        }
        let is_at_rest = body.on_ground && body.velocity.level_length() < CREEPING_SPEED;
        Some(is_at_rest && ends.far.has(&ends.place, body.origin))
    }

    fn would_slide_off(&self, body: Body) -> bool {
        let has_friction = self.runner.track.speed(self.runner.steps())
            < self.runner.track.speed(self.runner.steps() - 1);
        !has_friction
            || !self
                .leap
                .ends
                .place
                .walk(body.origin, body.velocity * (1.2 * self.sliding_seconds()))
                .is_whole
    }
}

fn backward(command: Command) -> Command {
    Command {
        forward: -command.forward,
        ..command
    }
}
