//! The frame rate, and how it becomes steps.

use hangtime_core::Family;
use hangtime_lab::ClockKind;

use super::client::CLIENT;
use crate::choices;
use crate::settings::setting::Objection;
use crate::settings::{Aspect, Place, Series, Setting, SettingRef};

pub(super) const GROUP: Place = Place::More("Clock");

pub(super) static SETTINGS: &[SettingRef] =
    &[&FPS, &CLOCK, &CLIENT, &VSYNC, &SNAPSHOT_MS, &JITTER, &SEED];

pub static FPS: Setting<f64> = Setting::number("fps", "Frame rate", 0.0..=10_000.0)
    .aliases(&[
        "com_maxfps",
        "cl_maxfps",
        "host_maxfps",
        "vid_maxfps",
        "cl_physfps",
        "cl_netfps",
    ])
    .help("The frame cap, or under clock=display or ideal the true rate. A cap of 0 is no cap.")
    .unit("fps")
    .slider(20.0..=500.0, 1.0)
    .derived(
        "125; 72 in Quake and QuakeWorld; 90 in Quake II",
        |series| series.profile().limiter.default_fps,
    )
    .objects(too_slow)
    .phrased(fps_phrase)
    .in_sentences(fps_circumstance)
    .common(&[Aspect::FrameRate])
    .place(Place::Main);

pub static CLOCK: Setting<ClockKind> = Setting::choice("clock", "Clock")
    .help("How the frame rate becomes steps.")
    .in_sentences(|clock| {
        String::from(match clock {
            ClockKind::Cap => "under a frame cap",
            ClockKind::Display => "at a true frame rate",
            ClockKind::Ideal => "with ideal steps",
            ClockKind::Live => "on a live clock",
        })
    })
    .exists_in(|game, clock| clock != ClockKind::Live || game.family != Family::Earlier)
    .common(&[Aspect::Clock])
    .place(GROUP);

choices!(ClockKind {
    Cap => ("cap", "Frame cap"),
    Live => ("live", "Frame cap, live"),
    Display => ("display", "True frame rate"),
    Ideal => ("ideal", "Ideal steps"),
});

pub static VSYNC: Setting<f64> = Setting::number("vsync", "Vsync display", 0.0..=1000.0)
    .help("The display's rate under vertical sync, which no cap can outrun; 0 is off.")
    .unit("Hz")
    .slider(0.0..=360.0, 1.0)
    .acts_when(|series| series.get(&CLOCK).is_capped())
    .objects(|_, rate| {
        (rate > 0.0 && rate < 1.0).then(|| Objection::must_be("from 1 to 1000, or 0 (off)", None))
    })
    .phrased(|rate| Some(vsync_phrase(rate)))
    .in_sentences(|rate| format!("with {}", vsync_phrase(rate)))
    .common(&[Aspect::Clock])
    .place(GROUP);

pub static SNAPSHOT_MS: Setting<u32> =
    Setting::number("snapshot_ms", "Snapshots every", 5.0..=200.0)
        .help("How often a live clock is nudged: once for each of the server's snapshots.")
        .unit("ms")
        .slider(10.0..=100.0, 1.0)
        .usually(50.0)
        .acts_when(is_live)
        .phrased(|ms| Some(format!("snapshots every {ms} ms")))
        .common(&[Aspect::Clock])
        .place(GROUP);

pub static JITTER: Setting<f64> = Setting::number("jitter", "Jitter", 0.0..=100.0)
    .help("Each frame is late by a random part of this.")
    .unit("ms")
    .slider(0.0..=8.0, 0.1)
    .common(&[Aspect::Clock])
    .place(GROUP);

pub static SEED: Setting<u64> = Setting::number("seed", "Seed", 0.0..=MAX_SEED)
    .help("Which random frames the jitter gives, which phase a live clock starts in, and which try of a regular player is first.")
    .usually(1.0)
    .acts_when(|series| series.get(&JITTER) > 0.0 || is_live(series) || super::pilot::is_human(series))
    .common(&[Aspect::Clock])
    .place(GROUP);

/// The greatest whole number that JavaScript holds exactly.
const MAX_SEED: f64 = 9_007_199_254_740_991.0;

fn is_live(series: &Series) -> bool {
    series.get(&CLOCK) == ClockKind::Live
}

fn too_slow(series: &Series, fps: f64) -> Option<Objection> {
    let is_uncapped = fps == 0.0 && series.get(&CLOCK).is_capped();
    (fps < 1.0 && !is_uncapped)
        .then(|| Objection::must_be("from 1 to 10000, or 0 (uncapped) under clock=cap", None))
}

fn fps_phrase(fps: f64) -> Option<String> {
    Some(if fps == 0.0 {
        "uncapped".into()
    } else {
        format!("{fps} fps")
    })
}

fn fps_circumstance(fps: f64) -> String {
    if fps == 0.0 {
        "with no cap".into()
    } else {
        format!("at {fps} fps")
    }
}

fn vsync_phrase(rate: f64) -> String {
    if rate == 0.0 {
        "no vsync".into()
    } else {
        format!("vsync at {rate} Hz")
    }
}
