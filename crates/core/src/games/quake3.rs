//! Quake III Arena 1.32b. Every other game states how it differs from this one.

use crate::Sweep;
use crate::quake3::{MAX_COMMAND_MS, Plain, Quake3};
use crate::{
    Evidence, Family, FrameTime, KeptFall, KeyValues, Limiter, Profile, Remembered, Rocket, Rule,
    Rules, Simulation, Snap, Width,
};

pub(super) const PROFILE: Profile = Profile {
    name: "quake3",
    nicknames: &[
        "q3",
        "q3a",
        "q3arena",
        "vq3",
        "defragvq3",
        "quakeiii",
        "quake3arena",
        "quakeiiiarena",
        "ioq3",
        "ioquake3",
    ],
    label: "Quake III (VQ3)",
    family: Family::Quake3,
    evidence: Evidence::Source,
    modelled_on: None,
    rules: Rules::QUAKE3,
    tunable: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::Powerup,
        Rule::Flight,
        Rule::Spectator,
        Rule::Snap,
        Rule::PmoveFixed,
        Rule::PmoveMsec,
        Rule::Friction,
        Rule::StopSpeed,
        Rule::Accelerate,
        Rule::AirAccelerate,
        Rule::JumpVelocity,
        Rule::AccelerateRule,
    ],
    whole: &[Rule::Gravity, Rule::Speed],
    snaps: &[Snap::Nearest, Snap::Truncate, Snap::None],
    snap_unit: 1.0,
    limiter: Limiter {
        variable: Some("com_maxfps"),
        default_fps: 125.0,
        fps: 1.0..=1000.0,
        frame_time: FrameTime::WholeCapDown,
        repays_late_frames: false,
        longest_ms: MAX_COMMAND_MS as f64,
    },
    needs_own_client: false,
    walk_keys: KeyValues::all(64),
    run_keys: KeyValues::all(127),
    button: None,
    wire_ms: 0.0..=i32::MAX as f64,
    wire_move: -128..=127,
    wire_angle: 0..=65535,
    half_width: 15.0,
    box_height: 56.0,
    stand_off: Sweep::STAND_OFF,
    is_capsule: false,
    highest_step: 18.0,
    steps_in_air: true,
    coordinate_limit: 1_000_000.0,
    has_crouch: true,
    has_slick: true,
    has_knockback: true,
    rocket: Rocket::QUAKE3,
    kept_fall: KeptFall::Overbounce,
    bounces_straight_up: true,
    remembers: &[Remembered::Timer],
    width: |_| Width::Single,
    tune: |_, _| {},
    simulate: Simulation::of::<Quake3<Plain>>,
};

/// Quake III's rules, followed by a game's own. `COUNT` is how many that makes.
pub(super) const fn rules_and<const COUNT: usize>(own: &[Rule]) -> [Rule; COUNT] {
    let mut all = [Rule::Gravity; COUNT];
    let (shared, rest) = all.split_at_mut(PROFILE.tunable.len());
    shared.copy_from_slice(PROFILE.tunable);
    rest.copy_from_slice(own);
    all
}
