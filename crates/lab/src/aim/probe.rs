//! What the engine would do with a command, read off its observer, so that a pilot can aim.

use hangtime_core::{Command, Profile, Push, Simulation, Vec3};

use crate::keys::Side;
use crate::log::Log;
use crate::yaw::{direction_of, wire_yaw, yaw_radians};

const JUST_PAST_A_RIGHT_ANGLE: f64 = std::f64::consts::FRAC_PI_2 + 1e-5;

pub(crate) struct Aim<'a> {
    pub(super) simulation: &'a Simulation,
    pub(super) log: &'a Log,
    pub(super) command: Command,
    /// The first step's push, and the velocity that it meets, after any friction.
    pub push: Push,
    pub velocity: Vec3,
    /// What the push can add once it is past a right angle, where that is another amount.
    pub(super) braking: Option<f32>,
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
            .filter_map(|entry| Some((entry.push()?, entry)));
        let (mut push, entry) = pushes.find(|(push, _)| push.direction.level_length() > 0.0)?;
        let amounts = entry.usual_and_braking();
        push.amount = amounts.map_or(push.amount, |[usual, _]| usual);
        let view = yaw_radians(simulation.game().profile(), command.yaw);
        let wish_offset = direction_of(push.direction) - view;
        Some(Self {
            simulation,
            command,
            log,
            push,
            velocity: entry.before,
            braking: amounts.map(|[_, braking]| braking),
            wish_offset,
        })
    }

    pub(super) fn profile(&self) -> &'static Profile {
        self.simulation.game().profile()
    }

    /// The angle off the motion at which the whole push just fits under the limit.
    pub fn textbook_angle(&self) -> f64 {
        self.textbook().angle(self.velocity)
    }

    /// How to aim this same push at any velocity.
    pub fn textbook(&self) -> Textbook {
        Textbook {
            profile: self.profile(),
            room: f64::from(self.push.limit - self.push.amount).max(0.0),
            facing: self.command.yaw,
            wish_offset: self.wish_offset,
        }
    }

    /// The textbook angle, unless a stronger push just past a right angle gains more, as in
    /// CPM at a crawl.
    pub fn best_angle(&self) -> f64 {
        let textbook = self.textbook_angle();
        let speed = self.velocity.level_length();
        let push = f64::from(self.push.amount.min(self.push.limit));
        let squared_gain = push * (2.0 * speed * libm::cos(textbook) + push);
        let braking = self
            .braking
            .map_or(0.0, |amount| f64::from(amount.min(self.push.limit)));
        if speed > 0.0 && braking > push && braking * braking > squared_gain {
            JUST_PAST_A_RIGHT_ANGLE
        } else {
            textbook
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

    /// The wire yaw for [`Self::best_angle`].
    pub fn best_angle_yaw(&self, side: Side) -> i32 {
        self.yaw_for(direction_of(self.velocity) + side.sign() * self.best_angle())
    }

    pub fn textbook_yaw(&self, side: Side) -> i32 {
        self.textbook().yaw(self.velocity, side)
    }
}

/// The textbook's aim, for one push.
#[derive(Clone, Copy)]
pub(crate) struct Textbook {
    profile: &'static Profile,
    /// The speed along the wish at which the whole push just fits.
    room: f64,
    facing: i32,
    wish_offset: f64,
}

impl Textbook {
    fn angle(&self, velocity: Vec3) -> f64 {
        let speed = velocity.level_length();
        if speed > self.room {
            libm::acos(self.room / speed)
        } else {
            0.0
        }
    }

    /// At rest there is no motion to aim by, so the wish goes the way that the player faces.
    pub fn yaw(&self, velocity: Vec3, side: Side) -> i32 {
        let motion = if velocity.level_length() == 0.0 {
            yaw_radians(self.profile, self.facing)
        } else {
            direction_of(velocity)
        };
        let wish = motion + side.sign() * self.angle(velocity);
        wire_yaw(self.profile, wish - self.wish_offset)
    }
}
