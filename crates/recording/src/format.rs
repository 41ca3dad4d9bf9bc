//! The names and the limits of the format, which reading and writing share.

use std::ops::RangeInclusive;

use hangtime_core::{Button, Material, Profile, Remembered, Start};

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most commands that a file may have, and the most states.
pub const MAX_COMMANDS: usize = 500_000;
/// The most brushes that a world may have.
pub const MAX_BRUSHES: usize = 4096;
/// The most cuts that one brush may have.
pub const MAX_CUTS: usize = 64;
/// The most that a recording's steps times its brushes and cuts may come to.
pub const MAX_WORK: u64 = 500_000_000;
/// The most pads that a file may have, and the most teleporters.
pub const MAX_TRIGGERS: usize = 1024;

/// Within this, the engines' 32-bit collision arithmetic is known to be the games' own.
pub(crate) const COORDINATE: RangeInclusive<f64> = -2_097_152.0..=2_097_152.0;
/// What a rule that is a number can be.
pub(crate) const RULE: RangeInclusive<f64> = -1e6..=1e6;

/// The values of a state, in the order that a recording lists them.
pub const STATE_COLUMNS: [&str; 7] = ["x", "y", "z", "vx", "vy", "vz", "on_ground"];
/// The keys of a file that only a game with launches has.
pub(crate) const LAUNCH_KEYS: [&str; 4] = ["pads", "teleporters", "fire", "damage"];
/// The keys of a file that is in a map.
pub(crate) const MAP_KEYS: [&str; 4] = ["map", "solids", "triggers", "sha256"];
/// The keys of `rules` that only a game with launches has.
pub(crate) const LAUNCH_RULE_KEYS: [&str; 5] =
    ["weapon", "quad", "knockback", "server_ms", "server_phase"];
pub(crate) const COMMAND_COLUMNS: [&str; 6] = ["ms", "forward", "right", "up", "pitch", "yaw"];
pub(crate) const MATERIALS: [(&str, Material); 3] = [
    ("solid", Material::Solid),
    ("water", Material::Water),
    ("slick", Material::Slick),
];

/// The game's button comes last, if it has one.
pub(crate) fn command_columns(profile: &Profile) -> Vec<&'static str> {
    let button = profile.button.map(Button::name);
    COMMAND_COLUMNS.into_iter().chain(button).collect()
}

pub(crate) const MAX_TIMER_MS: u32 = 1_000_000;
pub(crate) const DOUBLE_JUMPED: &str = "double_jumped";

/// A whole number that a game remembers.
pub(crate) struct Count {
    of: Remembered,
    pub key: &'static str,
    pub max: u32,
    pub field: fn(&mut Start) -> &mut u32,
}

static COUNTS: [Count; 4] = [
    Count {
        of: Remembered::Timer,
        key: "timer_ms",
        max: MAX_TIMER_MS,
        field: |start| &mut start.timer_ms,
    },
    Count {
        of: Remembered::JumpTimer,
        key: "jump_timer_ms",
        max: MAX_TIMER_MS,
        field: |start| &mut start.jump_timer_ms,
    },
    Count {
        of: Remembered::SinceJump,
        key: "since_jump_ms",
        max: MAX_TIMER_MS,
        field: |start| &mut start.since_jump_ms,
    },
    Count {
        of: Remembered::Stamina,
        key: "stamina",
        max: Start::FULL_STAMINA,
        field: |start| &mut start.stamina,
    },
];

pub(crate) fn counts(profile: &Profile) -> impl Iterator<Item = &'static Count> {
    COUNTS
        .iter()
        .filter(|count| profile.remembers.contains(&count.of))
}

pub(crate) fn has_double_jumps(profile: &Profile) -> bool {
    profile.remembers.contains(&Remembered::DoubleJumped)
}
