//! The keys and the aim of a player who has run up, from the frame of the jump on.

use hangtime_core::{Body, Command, Vec3};

use super::{Flying, Jumper, Manner};
use crate::bearing::Bearing;
use crate::keys::Side;
use crate::pilot::{Frame, Pilot};
use crate::runner::Runner;
use crate::style::Style;
use crate::yaw::direction_of;

/// A player who is set to come down this near the goal lets go.
const NEAR_ENOUGH: f32 = 4.0;

pub(crate) struct Flight<'a> {
    jumper: Jumper<'a>,
    manner: Manner,
    style: Style,
    /// Where the player wants to come down.
    goal: Vec3,
    strafer: Box<dyn Pilot>,
    side: Side,
    has_yet_to_jump: bool,
}

impl<'a> Flight<'a> {
    pub fn new(jumper: Jumper<'a>, manner: Manner, style: Style, goal: Vec3) -> Self {
        Self {
            jumper,
            manner,
            style,
            goal,
            strafer: style.pilot_along(Bearing::new(manner.yaw), jumper.setup.keys),
            side: manner.circling,
            has_yet_to_jump: manner.jumps,
        }
    }

    /// The next frame's.
    pub fn command(&mut self, runner: &Runner) -> Command {
        let (jumps, body) = (std::mem::take(&mut self.has_yet_to_jump), runner.body());
        let ahead = self.jumper.forward(self.manner.yaw, runner.ms, jumps);
        let idle = Command {
            forward: 0,
            ..ahead
        };
        match self.manner.flying {
            Flying::Coasting => idle,
            Flying::Swimming => self.swimming(body, runner.ms),
            _ if self.manner.steers_late && body.velocity.z > 0.0 => idle,
            Flying::Homing => match self.overshoot(body).flat() {
                overshoot if overshoot.length() < NEAR_ENOUGH && !body.on_ground => idle,
                overshoot => self
                    .jumper
                    .forward(direction_of(overshoot * -1.0), runner.ms, jumps),
            },
            _ if body.on_ground && !jumps => ahead,
            Flying::Braking if !jumps && self.would_overshoot(body) => Command {
                forward: -ahead.forward,
                ..ahead
            },
            Flying::Crouched if !jumps => Command {
                up: -self.jumper.setup.profile().run_keys.up,
                ..ahead
            },
            // A strafing player who meets a wall would only slide off along it.
            _ if self.style == Style::Straight || runner.peek(&ahead).is_hindered() => ahead,
            _ => self.strafing(runner, jumps),
        }
    }

    fn swimming(&self, body: Body, ms: f64) -> Command {
        let left = self.goal - body.origin;
        let is_over_it = left.flat().length() < NEAR_ENOUGH;
        let rises = left.z > -NEAR_ENOUGH && !(is_over_it && left.z < NEAR_ENOUGH);
        let command = self.jumper.forward(direction_of(left), ms, rises);
        Command {
            forward: if is_over_it { 0 } else { command.forward },
            up: if rises {
                command.up
            } else {
                -self.jumper.setup.profile().run_keys.up
            },
            ..command
        }
    }

    fn strafing(&mut self, runner: &Runner, jump: bool) -> Command {
        let (Jumper { setup, work, .. }, body) = (self.jumper, runner.body());
        let mut line = Bearing::new(self.manner.yaw);
        if self.manner.flying == Flying::Curving {
            line = Bearing::new(direction_of(self.goal - body.origin));
            self.strafer = self.style.pilot_along(line, setup.keys);
        }
        self.side = line.side_toward(body.velocity, self.style.swing(), self.side);
        let frame = Frame {
            setup,
            simulation: runner.player(),
            ms: runner.ms,
            side: self.side,
            jump,
            work,
        };
        frame.command(self.strafer.steer(&frame))
    }

    fn would_overshoot(&self, body: Body) -> bool {
        Bearing::new(self.manner.yaw).along(self.overshoot(body)) > 0.0
    }

    /// How far from the goal an unhindered arc would come down to its height.
    fn overshoot(&self, body: Body) -> Vec3 {
        let gravity = self.jumper.setup.gravity().max(1.0) as f32;
        let last_speed = (body.velocity.z * body.velocity.z
            + 2.0 * gravity * (body.origin.z - self.goal.z))
            .max(0.0)
            .sqrt();
        let seconds = ((body.velocity.z + last_speed) / gravity).max(0.0);
        body.origin + body.velocity * seconds - self.goal
    }
}
