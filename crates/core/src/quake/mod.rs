//! Quake (WinQuake) and QuakeWorld. They share a tracer and a slide, and little else.

mod collision;
mod netquake;
mod netquake_move;
mod quakeworld;
mod slide;

use crate::angles::Axes;
use crate::{Command, Profile, Rules, Vec3};
pub(crate) use collision::{BOX_HEIGHT, HALF_WIDTH, STAND_OFF};
pub(crate) use netquake::Quake;
pub(crate) use quakeworld::QuakeWorld;

pub(crate) const STEP_HEIGHT: f32 = 18.0;
const SWIM_UP_SPEED: f32 = 100.0;

/// A swimmer goes where they look, and sinks with no key down.
pub(crate) fn swim_wish(view: Axes, command: &Command) -> Vec3 {
    let idle = command.forward == 0 && command.right == 0 && command.up == 0;
    view.combine(command.forward, command.right)
        .raised(if idle { -60.0 } else { command.up.into() })
}

fn swim_speed(wish: Vec3, rules: &Rules) -> f32 {
    (f64::from(wish.length().min(rules.speed)) * 0.7) as f32
}

/// The ends of the probe for a drop: from 16 units ahead of the feet, 34 down.
fn drop_probe(origin: Vec3, velocity: Vec3, speed: f32) -> (Vec3, Vec3) {
    let ahead = Vec3::new(
        origin.x + velocity.x / speed * 16.0,
        origin.y + velocity.y / speed * 16.0,
        origin.z - Profile::ORIGIN_HEIGHT,
    );
    (ahead, ahead.raised(-34.0))
}
