//! The settings that several views have.

mod author;
mod client;
mod clock;
mod figure;
mod game;
mod hands;
mod map;
mod own_rules;
mod pilot;
mod rules;
mod scene;

pub use author::{
    ASPECT, CAPTION, COLUMNS, LABEL, MARK_X, MARK_Y, PANEL, PLAY, STEP_PANEL, SUBTITLE, THEME,
    TITLE, Y_MAX, Y_MIN, choices_of,
};
pub use client::CLIENT;
pub use clock::{CLOCK, FPS, JITTER, SEED, SNAPSHOT_MS, VSYNC};
pub use figure::{FOCUS, MAX, MIN, STEP};
pub use game::{GAME, GAMES, games_of};
pub use hands::{GAIT, HOLD_JUMP, KEYS, SPRINT};
pub use map::{CAMERA, CENTRE, CUT, MAP, SHA256, SPAN, TILT, TURN, camera_of};
pub use pilot::{CIRCLE, PILOT, Piloting, TURN_RATE, is_human, is_optimal, style_of};
pub use rules::rules_of;
pub use scene::{
    FLOOR, HEADING, KNOCKBACK_MS, LEDGE, SINCE_JUMP_MS, SLOPE, START_SPEED, STRAFING_SPEED,
    SURFACE, fastest_start,
};

use super::setting::SettingRef;

/// The settings that come before the views' own, in a written link and among the controls.
pub static LEADING: &[&[SettingRef]] = &[map::SETTINGS, &[&GAME, &GAMES], clock::SETTINGS];
/// The settings that come after the views' own.
pub static TRAILING: &[&[SettingRef]] = &[
    rules::SETTINGS,
    own_rules::SETTINGS,
    scene::SETTINGS,
    hands::SETTINGS,
    figure::SETTINGS,
    map::CAMERA,
    author::SETTINGS,
];
/// The settings that only shape a figure.
pub static SHAPING: &[&[SettingRef]] = &[&[&MIN, &MAX], author::SETTINGS];
