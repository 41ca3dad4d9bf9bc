//! Quake II 3.19.

use super::quake3;
use crate::quake2::{BOX_HEIGHT, HALF_WIDTH, Quake2, STEP_HEIGHT};
use crate::{
    Family, FrameTime, KeptFall, KeyValues, Limiter, Profile, Rule, Rules, Simulation, Snap, Width,
};

pub(super) const PROFILE: Profile = Profile {
    name: "quake2",
    nicknames: &["q2"],
    label: "Quake II",
    family: Family::Earlier,
    rules: Rules {
        speed: 300.0,
        air_accelerate: 0.0,
        snap: Snap::Truncate,
        ..Rules::QUAKE3
    },
    tunable: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::Friction,
        Rule::StopSpeed,
        Rule::Accelerate,
        Rule::AirAccelerate,
    ],
    whole: &[Rule::Gravity],
    snaps: &[Snap::Truncate, Snap::None],
    snap_unit: 0.125,
    limiter: Limiter {
        variable: Some("cl_maxfps"),
        default_fps: 90.0,
        fps: 1.0..=1000.0,
        frame_time: FrameTime::WholeCapUp,
        repays_late_frames: false,
        longest_ms: 200.0,
    },
    walk_keys: KeyValues::all(200),
    run_keys: KeyValues::all(400),
    wire_ms: 0.0..=255.0,
    wire_move: i16::MIN..=i16::MAX,
    wire_angle: -32768..=32767,
    half_width: HALF_WIDTH,
    box_height: BOX_HEIGHT,
    stand_off: 0.125,
    highest_step: STEP_HEIGHT,
    coordinate_limit: 4096.0,
    has_knockback: false,
    kept_fall: KeptFall::DelaysJump,
    remembers: &[],
    width: |_| Width::Double,
    simulate: Simulation::of::<Quake2>,
    ..quake3::PROFILE
};
