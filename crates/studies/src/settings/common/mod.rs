//! The settings that several views have.

mod author;
mod client;
mod clock;
mod figure;
mod game;
mod hands;
mod own_rules;
mod pilot;
mod rules;
mod scene;

pub(crate) use author::{
    ASPECT, COLUMNS, LABEL, MARK_X, MARK_Y, PANEL, STEP_PANEL, SUBTITLE, THEME, TITLE, Y_MAX,
    Y_MIN, choices_of,
};
pub(crate) use client::CLIENT;
pub(crate) use clock::{CLOCK, FPS, JITTER, SEED, SNAPSHOT_MS, VSYNC};
pub(crate) use figure::{FOCUS, MAX, MIN, STEP};
pub(crate) use game::GAME;
pub(crate) use hands::{GAIT, HOLD_JUMP, KEYS, SPRINT};
pub(crate) use pilot::{CIRCLE, PILOT, Piloting, TURN_RATE, is_optimal, style_of};
pub(crate) use rules::rules_of;
pub(crate) use scene::{
    FLOOR, HEADING, KNOCKBACK_MS, LEDGE, SINCE_JUMP_MS, SLOPE, START_SPEED, SURFACE, fastest_start,
};

use super::setting::SettingRef;

/// Those that come before the views' own settings, in a written link and among the controls.
pub(crate) static LEADING: &[&[SettingRef]] = &[&[&GAME], clock::SETTINGS];
/// Those that come after.
pub(crate) static TRAILING: &[&[SettingRef]] = &[
    rules::SETTINGS,
    own_rules::SETTINGS,
    scene::SETTINGS,
    hands::SETTINGS,
    figure::SETTINGS,
    author::SETTINGS,
];
/// Those that only shape a figure.
pub(crate) static SHAPING: &[&[SettingRef]] = &[&[&MIN, &MAX], author::SETTINGS];
