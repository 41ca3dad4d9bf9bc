//! One step in the air, as vectors.

use hangtime_core::{Command, Push, Vec3};

use super::flyer::{Flyer, moving};
use crate::setup::Setup;
use crate::yaw::direction_of;

/// One of the game's steps, strafing at the setup's start speed.
///
/// The view is on the wire yaw nearest to the heading, and the motion makes up the difference, so
/// that the angle is exact. Each velocity is its part along the motion, and its part toward the
/// side that is strafed to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    /// At this angle, or else the least that gets the whole push. With no key down there is none.
    pub fn fly(setup: &Setup, angle: Option<f64>) -> Option<Self> {
        let speed = setup.start_speed;
        let mut flyer = Flyer::new(*setup);
        flyer.place(moving(speed, 0.0));
        flyer.probe(flyer.commonest_ms())?;
        // A long command is several steps, and this is its first.
        let ms = flyer.log.steps[0];
        let angle = match angle {
            Some(angle) => angle,
            None => flyer.best_by_formula(speed, ms)?,
        };
        let command = Command {
            yaw: setup.wire_yaw(setup.heading - angle + setup.key_angle()),
            ..flyer.command(ms)
        };
        flyer.place_off_wish(speed, angle, command);
        let end = flyer
            .simulation
            .peek_observed(&command, flyer.log.cleared());
        let mut entries = flyer.log.entries.iter();
        let (entry, push) = entries.find_map(|entry| Some((entry, entry.push()?)))?;
        let control = entries.find(|entry| entry.air_control().is_some());

        let (sin, cos) = libm::sincos(direction_of(push.direction) + angle);
        let in_frame = |velocity: Vec3| {
            let [x, y] = [velocity.x, velocity.y].map(f64::from);
            [x * cos + y * sin, x * sin - y * cos]
        };
        Some(Self {
            ms,
            angle,
            push,
            along: entry.before.dot(push.direction).into(),
            before: in_frame(entry.before),
            pushed: in_frame(entry.after),
            turned: in_frame(control.unwrap_or(entry).after),
            after: in_frame(end.velocity),
        })
    }
}
