//! One step in the air, as vectors.

use hangtime_core::{Command, Push, Snap, Vec3};

use super::flyer::{Flyer, moving};
use crate::bearing::Bearing;
use crate::setup::Setup;
use crate::yaw::direction_of;

/// One of the game's steps, strafing from the nearest velocity to the setup's that it can hold.
///
/// The view is on the nearest wire yaw, and the motion makes up the difference, so that the angle
/// is exact. Each velocity is its part along the motion, and its part toward the side that is
/// strafed to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AirStep {
    /// Its length.
    pub ms: f64,
    /// The angle of the wish off the motion.
    pub angle: f64,
    /// What the keys ask.
    pub push: Push,
    /// The speed along the wish, which is all that the limit looks at.
    pub along: f64,
    /// The velocity that the push meets.
    pub before: [f64; 2],
    /// The velocity that it leaves.
    pub pushed: [f64; 2],
    /// The velocity after CPM's air control has turned that. Without any, it is the same.
    pub turned: [f64; 2],
    /// The velocity after rounding.
    pub after: [f64; 2],
}

impl AirStep {
    /// The push, in wish speeds a second: the air acceleration that the game really uses.
    pub fn acceleration(&self) -> f64 {
        f64::from(self.push.amount / self.push.wish_speed) * 1000.0 / self.ms
    }

    /// At this angle, or else the least that gets the whole push. With no key down there is none.
    pub fn fly(setup: &Setup, angle: Option<f64>) -> Option<Self> {
        let mut flyer = Flyer::new(*setup);
        let held = flyer.held(setup.runway.start_speed, &Bearing::new(setup.heading));
        let heading = flyer.held_heading(setup.runway.start_speed, setup.heading);
        let rounds = setup.rules.rounding() != Snap::None;
        let speed = match rounds {
            true => held.level_length(),
            false => setup.runway.start_speed,
        };
        flyer.place(moving(speed, 0.0));
        flyer.probe(flyer.commonest_ms())?;
        // A long command is several steps, and this is its first.
        let ms = flyer.log.steps[0];
        let angle = match angle {
            Some(angle) => angle,
            None => flyer.best_by_formula(speed, ms)?,
        };
        let command = Command {
            yaw: setup.wire_yaw(heading - angle + setup.key_angle()),
            ..flyer.command(ms)
        };
        flyer.place_off_wish(speed, angle, command);
        let end = flyer
            .simulation
            .peek_observed(&command, flyer.log.cleared());
        let mut entries = flyer.log.entries.iter();
        let (entry, push) = entries.find_map(|entry| Some((entry, entry.push()?)))?;
        let control = entries.find(|entry| entry.air_control().is_some());

        let motion = direction_of(push.direction) + angle;
        let mut step = Self {
            ms,
            angle,
            push,
            along: entry.before.dot(push.direction).into(),
            before: along_and_right(entry.before, motion),
            pushed: along_and_right(entry.after, motion),
            turned: along_and_right(control.unwrap_or(entry).after, motion),
            after: along_and_right(end.velocity, motion),
        };
        if rounds {
            // Even the sliver that the motion was turned by could tip a rounding.
            flyer.place(held);
            step.after = along_and_right(flyer.simulation.peek(&command).velocity, heading);
        }
        Some(step)
    }
}

fn along_and_right(velocity: Vec3, motion: f64) -> [f64; 2] {
    let motion = Bearing::new(motion);
    [motion.along(velocity), -motion.leftward(velocity)]
}
