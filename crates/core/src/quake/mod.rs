//! Quake (WinQuake) and QuakeWorld. They share a tracer and a slide, and little else.

mod collision;
mod netquake;
mod netquake_move;
mod quakeworld;
mod slide;

use crate::angles::Axes;
use crate::{
    Command, FrameTime, KeptFall, KeyValues, Limiter, Profile, Rules, Simulation, Snap, Vec3,
};

const STEP_HEIGHT: f32 = 18.0;
const SWIM_UP_SPEED: f32 = 100.0;

pub(crate) const QUAKE: Profile = Profile {
    name: "quake",
    label: "Quake",
    modelled_on: None,
    rules: Rules {
        friction: 4.0,
        edge_friction: 2.0,
        air_accelerate: 0.0,
        snap: Snap::None,
        ..Rules::QUAKE3
    },
    rule_keys: &[
        "gravity",
        "speed",
        "friction",
        "stop_speed",
        "accelerate",
        "edge_friction",
    ],
    whole_rules: &[],
    snaps: &[Snap::None],
    snap_unit: 1.0,
    limiter: Limiter {
        variable: None,
        default_fps: 72.0,
        fps: 1.0..=72.0,
        frame_time: FrameTime::Fractional,
        longest_ms: 100.0,
    },
    walk_keys: KeyValues {
        forward: 200,
        right: 350,
        left: -350,
        up: 200,
    },
    run_keys: KeyValues {
        forward: 400,
        right: 700,
        left: -700,
        up: 400,
    },
    jump_button: true,
    wire_ms: 0.0..=i32::MAX as f64,
    wire_move: i16::MIN..=i16::MAX,
    wire_angle: -128..=127,
    half_width: collision::HALF_WIDTH,
    stand_off: collision::STAND_OFF,
    air_step: 0.0,
    coordinate_limit: 32768.0,
    has_slick: false,
    has_knockback: false,
    kept_fall: KeptFall::Impossible,
    simulate: Simulation::of::<netquake::Quake>,
};

pub(crate) const QUAKEWORLD: Profile = Profile {
    name: "quakeworld",
    label: "QuakeWorld",
    rule_keys: &["gravity", "speed", "friction", "stop_speed", "accelerate"],
    limiter: Limiter {
        variable: Some("cl_maxfps"),
        default_fps: 72.0,
        fps: 30.0..=72.0,
        frame_time: FrameTime::FractionDropped,
        longest_ms: 200.0,
    },
    walk_keys: KeyValues {
        forward: 200,
        right: 348,
        left: -352,
        up: 200,
    },
    run_keys: KeyValues {
        forward: 400,
        right: 508,
        left: -508,
        up: 400,
    },
    wire_ms: 0.0..=255.0,
    wire_angle: -32768..=32767,
    kept_fall: KeptFall::SwallowsJump,
    simulate: Simulation::of::<quakeworld::QuakeWorld>,
    ..QUAKE
};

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
