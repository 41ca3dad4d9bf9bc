//! QuakeWorld, as it differs from Quake.

use super::quake;
use crate::quake::QuakeWorld;
use crate::{FrameTime, KeptFall, KeyValues, Limiter, Profile, Rule, Simulation};

pub(super) const PROFILE: Profile = Profile {
    name: "quakeworld",
    nicknames: &["qw", "qworld"],
    label: "QuakeWorld",
    tunable: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::Friction,
        Rule::StopSpeed,
        Rule::Accelerate,
    ],
    limiter: Limiter {
        variable: Some("cl_maxfps"),
        default_fps: 72.0,
        fps: 30.0..=72.0,
        frame_time: FrameTime::FractionDropped,
        repays_late_frames: false,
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
    simulate: Simulation::of::<QuakeWorld>,
    ..quake::PROFILE
};
