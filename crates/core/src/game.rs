//! The list of games, and the facts about each that lie outside its step.

use std::ops::RangeInclusive;

use crate::{Brush, Rules, Simulation, Snap, Start, quake, quake2, quake3};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    Quake3,
    QuakeWorld,
    Quake,
    Quake2,
    Trepidation,
    EliteForce,
}

impl Game {
    pub const ALL: &[Self] = &[
        Self::Quake3,
        Self::QuakeWorld,
        Self::Quake,
        Self::Quake2,
        Self::Trepidation,
        Self::EliteForce,
    ];

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Quake3 => &quake3::QUAKE3,
            Self::QuakeWorld => &quake::QUAKEWORLD,
            Self::Quake => &quake::QUAKE,
            Self::Quake2 => &quake2::QUAKE2,
            Self::Trepidation => &quake3::TREPIDATION,
            Self::EliteForce => &quake3::ELITE_FORCE,
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|game| game.profile().name == name)
    }
}

/// One game's row of defaults.
#[non_exhaustive]
pub struct Profile {
    /// The name in links and recordings.
    pub name: &'static str,
    pub label: &'static str,
    /// For a preset that no recording backs: the game whose movement it borrows.
    pub modelled_on: Option<Game>,
    pub rules: Rules,
    pub rule_keys: &'static [&'static str],
    /// Rules whose fraction the game drops.
    pub whole_rules: &'static [&'static str],
    pub snaps: &'static [Snap],
    /// What the velocity is rounded to a multiple of.
    pub snap_unit: f32,
    pub limiter: Limiter,
    pub walk_keys: KeyValues,
    pub run_keys: KeyValues,
    /// Jump is a button of its own, and nobody crouches.
    pub jump_button: bool,
    /// What a command's `ms` can hold.
    pub wire_ms: RangeInclusive<f64>,
    /// What a command's `forward`, `right` and `up` can hold.
    pub wire_move: RangeInclusive<i16>,
    /// One full turn of wire angles.
    pub wire_angle: RangeInclusive<i32>,
    pub half_width: f32,
    /// The gap between a resting player's feet and the floor.
    pub stand_off: f32,
    /// How high a ledge can be stepped onto in mid-air.
    pub air_step: f32,
    /// Beyond this on any axis the world wraps, or the arithmetic is not known to be the game's.
    pub coordinate_limit: f32,
    pub has_slick: bool,
    pub has_knockback: bool,
    pub kept_fall: KeptFall,
    pub(crate) simulate: fn(Game, &Rules, &[Brush], &Start) -> Simulation,
}

impl Profile {
    /// The origin's height above the feet, in every game.
    pub const ORIGIN_HEIGHT: f32 = 24.0;
    /// The height of a standing player's box, in every game.
    pub const BOX_HEIGHT: f32 = 56.0;
}

/// How a frame rate becomes commands.
#[derive(Clone, Debug)]
pub struct Limiter {
    /// The console variable, if the player can set one.
    pub variable: Option<&'static str>,
    pub default_fps: f64,
    /// The caps that the game obeys. One outside is held to the nearer end.
    pub fps: RangeInclusive<f64>,
    pub frame_time: FrameTime,
    pub longest_ms: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameTime {
    /// The clock counts whole milliseconds, and a cap waits for 1000/fps rounded down.
    WholeCapDown,
    /// The clock counts whole milliseconds, and a cap waits for 1000/fps rounded up.
    WholeCapUp,
    /// Frames keep real time, and each is sent with its fraction of a millisecond dropped.
    FractionDropped,
    /// Frames keep real time and are sent as they are.
    Fractional,
}

/// What each key puts in a command when held for a whole frame.
#[derive(Clone, Copy, Debug)]
pub struct KeyValues {
    pub forward: i16,
    pub right: i16,
    pub left: i16,
    pub up: i16,
}

impl KeyValues {
    pub(crate) const fn all(value: i16) -> Self {
        Self {
            forward: value,
            right: value,
            left: -value,
            up: value,
        }
    }
}

/// What follows when a fall ends just above the floor, grounded but with its downward speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeptFall {
    /// Only striking the floor grounds a player.
    Impossible,
    Overbounce,
    SwallowsJump,
    DelaysJump,
}
