//! The start, and the ground under it.

use hangtime_core::{Profile, Remembered, Start};
use hangtime_lab::{Departure, Human, Setup, Surface};

use super::hands::SPRINT;
use super::map::is_outside_maps;
use super::pilot::{CIRCLE, is_human};
use super::rules::rules_of;
use crate::choices;
use crate::settings::setting::Objection;
use crate::settings::{Aspect, Place, Series, Setting, SettingRef};

const GROUP: Place = Place::More("Start and ground");

pub(super) static SETTINGS: &[SettingRef] = &[
    &START_SPEED,
    &HEADING,
    &FLOOR,
    &SURFACE,
    &SLOPE,
    &KNOCKBACK_MS,
    &SINCE_JUMP_MS,
];

const MAX_START_SPEED: f64 = 10_000.0;

/// A speed at which aim matters. At a run, almost any aim gets the whole push.
pub const STRAFING_SPEED: f64 = 500.0;

pub static START_SPEED: Setting<f64> =
    Setting::number("start_speed", "Start speed", 0.0..=MAX_START_SPEED)
        .help("The speed at the start. Quake II holds less than 4096.")
        .unit("units/s")
        .slider(0.0..=1500.0, 1.0)
        .derived(
            "the run speed, or a regular player's circle jump's",
            |series| {
                if is_human(series) && series.get(&CIRCLE) {
                    return Human::circle_jump_speed(series.profile(), &rules_of(series))
                        .min(MAX_START_SPEED);
                }
                let run_speed =
                    Setup::run_speed_of(series.profile(), &rules_of(series), series.get(&SPRINT));
                run_speed.min(fastest_start(series.profile()))
            },
        )
        .objects(too_fast)
        .common(&[Aspect::StartSpeed])
        .place(GROUP);

pub static HEADING: Setting<f64> = Setting::number("heading", "Heading", -360.0..=360.0)
    .help("The direction of travel, anticlockwise from +x.")
    .unit("°")
    .slider(0.0..=90.0, 1.0)
    .common(&[Aspect::Heading])
    .place(GROUP);

pub static FLOOR: Setting<f64> = Setting::number("floor", "Floor height", -4000.0..=4000.0)
    .help("The z of the starting floor, which changes a Quake II jump.")
    .unit("units")
    .slider(-2048.0..=2048.0, 8.0)
    .acts_when(is_outside_maps)
    .common(&[Aspect::Floor])
    .place(GROUP);

pub static SURFACE: Setting<Surface> = Setting::choice("surface", "Surface")
    .help("The floor. An edge runs beside the player's path.")
    .in_sentences(|surface| {
        String::from(match surface {
            Surface::Normal => "on a normal floor",
            Surface::Slick => "on slick ground",
            Surface::Edge => "beside a drop",
            Surface::AnkleDeep => "in ankle-deep water",
            Surface::WaistDeep => "in waist-deep water",
            Surface::Underwater => "under water",
        })
    })
    .exists_in(has_surface)
    .common(&[Aspect::Terrain])
    .place(GROUP);

choices!(Surface {
    Normal => ("normal", "Normal floor"),
    Slick => ("slick", "Slick"),
    Edge => ("edge", "Beside a drop"),
    AnkleDeep => ("water1", "Ankle-deep water"),
    WaistDeep => ("water2", "Waist-deep water"),
    Underwater => ("water3", "Under water"),
});

pub static SLOPE: Setting<f64> = Setting::number("slope", "Slope", -60.0..=60.0)
    .help("A ramp that rises along the heading.")
    .unit("°")
    .slider(-45.0..=45.0, 1.0)
    .common(&[Aspect::Terrain])
    .place(GROUP);

pub static KNOCKBACK_MS: Setting<u32> =
    Setting::number("knockback_ms", "Knockback", 0.0..=10_000.0)
        .help("The time without friction after a hit.")
        .unit("ms")
        .slider(0.0..=200.0, 1.0)
        .acts_when(|series| series.profile().has_knockback)
        .common(&[Aspect::Terrain])
        .place(GROUP);

pub static SINCE_JUMP_MS: Setting<Option<u32>> =
    Setting::number("since_jump_ms", "Since the last jump", 0.0..=Start::LONG_AGO_MS as f64)
        .help("The time from an earlier jump to this one, for a double jump in CPM or a chain jump in Quake Live.")
        .unit("ms")
        .slider(0.0..=600.0, 1.0)
        .acts_when(|series| {
            let remembers = series.profile().remembers;
            is_outside_maps(series) && (remembers.contains(&Remembered::JumpTimer) || remembers.contains(&Remembered::SinceJump))
        })
        .phrased(|since| Some(since_jump_phrase(since)))
        .in_sentences(|since| match since {
            Some(_) => format!("at {}", since_jump_phrase(since)),
            None => "with no earlier jump".into(),
        })
        .common(&[Aspect::Floor, Aspect::Air])
        .place(GROUP);

fn since_jump_phrase(since: Option<u32>) -> String {
    since.map_or("first jump".into(), |ms| format!("{ms} ms after a jump"))
}

/// In Quake II, the most that the velocity can hold.
pub fn fastest_start(profile: &Profile) -> f64 {
    (f64::from(profile.coordinate_limit) - 1.0).min(MAX_START_SPEED)
}

fn too_fast(series: &Series, speed: f64) -> Option<Objection> {
    let fastest = fastest_start(series.profile());
    (speed > fastest).then(|| {
        Objection::must_be(
            &format!("from 0 to {fastest} in {}", series.game_name()),
            Some(fastest),
        )
    })
}

fn has_surface(game: &Profile, surface: Surface) -> bool {
    match surface {
        Surface::Slick => game.has_slick,
        Surface::Edge => game.rules.edge_friction != 1.0,
        Surface::Normal | Surface::AnkleDeep | Surface::WaistDeep | Surface::Underwater => true,
    }
}

pub static LEDGE: Setting<f64> = Setting::number("ledge", "Ledge", -2048.0..=2048.0)
    .help("How far the floor to land on is above the floor at the start.")
    .unit("units")
    .slider(-256.0..=256.0, 1.0)
    .rank(6);

choices!(Departure {
    Fall => ("fall", "Fall from rest"),
    Jump => ("jump", "Jump"),
});
