//! What the engine would do with a command, read off its observer, so that a pilot can aim.

use hangtime_core::{Command, Profile, Push, Simulation, Vec3};

use crate::keys::Side;
use crate::log::Log;
use crate::yaw::{direction_of, wire_yaw, yaw_radians};

pub(crate) struct Aim<'a> {
    pub(super) simulation: &'a Simulation,
    pub(super) log: &'a Log,
    command: Command,
    /// The first step's push, and the velocity that it meets, after any friction.
    pub push: Push,
    pub velocity: Vec3,
    /// The angle from the view to the wish, which the keys decide.
    pub wish_offset: f64,
}

impl<'a> Aim<'a> {
    /// `None` if the command pushes nowhere, so that aiming changes nothing.
    pub fn probe(simulation: &'a Simulation, command: Command, log: &'a mut Log) -> Option<Self> {
        simulation.peek_observed(&command, log.cleared());
        let mut pushes = log
            .entries
            .iter()
            .filter_map(|entry| Some((entry.push()?, entry.before)));
        let (push, velocity) = pushes.find(|(push, _)| push.direction.level_length() > 0.0)?;
        let view = yaw_radians(simulation.game().profile(), command.yaw);
        let wish_offset = direction_of(push.direction) - view;
        Some(Self {
            simulation,
            command,
            log,
            push,
            velocity,
            wish_offset,
        })
    }

    pub(super) fn profile(&self) -> &'static Profile {
        self.simulation.game().profile()
    }

    /// The angle off the motion at which the whole push just fits under the limit.
    pub fn textbook_angle(&self) -> f64 {
        let room = f64::from(self.push.limit - self.push.amount).max(0.0);
        let speed = self.velocity.level_length();
        if speed > room {
            libm::acos(room / speed)
        } else {
            0.0
        }
    }

    /// The wire yaw that puts the wish nearest to a direction.
    pub fn yaw_for(&self, wish_direction: f64) -> i32 {
        wire_yaw(self.profile(), wish_direction - self.wish_offset)
    }

    /// The velocity that the command leaves at this yaw.
    pub fn velocity_at(&self, yaw: i32) -> Vec3 {
        self.simulation
            .peek(&Command {
                yaw,
                ..self.command
            })
            .velocity
    }

    /// At rest there is no motion to aim by, so the wish goes the way that the player faces.
    pub fn textbook_yaw(&self, side: Side) -> i32 {
        let motion = if self.velocity.level_length() == 0.0 {
            yaw_radians(self.profile(), self.command.yaw)
        } else {
            direction_of(self.velocity)
        };
        self.yaw_for(motion + side.sign() * self.textbook_angle())
    }
}
