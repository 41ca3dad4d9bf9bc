//! Quake, as in WinQuake.

use super::quake3;
use crate::quake::{BOX_HEIGHT, HALF_WIDTH, Quake, STAND_OFF, STEP_HEIGHT};
use crate::{
    Button, Family, FrameTime, KeptFall, KeyValues, Limiter, Profile, Rule, Rules, Simulation,
    Snap, Width,
};

pub(super) const PROFILE: Profile = Profile {
    name: "quake",
    nicknames: &["q1", "quake1", "quakei", "nq", "netquake", "winquake"],
    label: "Quake",
    family: Family::Earlier,
    rules: Rules {
        friction: 4.0,
        edge_friction: 2.0,
        air_accelerate: 0.0,
        snap: Snap::None,
        ..Rules::QUAKE3
    },
    tunable: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::Friction,
        Rule::StopSpeed,
        Rule::Accelerate,
        Rule::EdgeFriction,
    ],
    whole: &[],
    snaps: &[Snap::None],
    limiter: Limiter {
        variable: None,
        default_fps: 72.0,
        fps: 1.0..=72.0,
        frame_time: FrameTime::Fractional,
        repays_late_frames: false,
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
    button: Some(Button::Jump),
    wire_move: i16::MIN..=i16::MAX,
    wire_angle: -128..=127,
    half_width: HALF_WIDTH,
    box_height: BOX_HEIGHT,
    stand_off: STAND_OFF,
    highest_step: STEP_HEIGHT,
    steps_in_air: false,
    coordinate_limit: 32768.0,
    has_crouch: false,
    has_slick: false,
    has_knockback: false,
    kept_fall: KeptFall::Impossible,
    remembers: &[],
    width: |_| Width::Double,
    simulate: Simulation::of::<Quake>,
    ..quake3::PROFILE
};
