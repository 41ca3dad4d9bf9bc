use hangtime_lab::JumpPad;
use hangtime_links::Aspect::*;
use hangtime_links::common::LEDGE;
use hangtime_links::{Form, Place, Series, Setting};

const TRIGGER: Place = Place::More("The pad");

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Floor, Launches, Focus, Inspector],
    own: &[
        &TARGET_X,
        &TARGET_Z,
        &LEDGE,
        &LAND_AT,
        &PAD_WIDTH,
        &PAD_HEIGHT,
    ],
    nicknames: &["jumppad"],
    featured: &["target_x", "target_z"],
    panels: &[("side", "From the side"), ("landings", "Landings")],
    ..Form::BARE
};

pub(super) static TARGET_X: Setting<f64> = Setting::number(
    "target_x",
    "Target distance",
    0.0..=JumpPad::FURTHEST_TARGET as f64,
)
.help("How far the target is from the middle of the pad. The arc peaks near it.")
.unit("units")
.slider(0.0..=1024.0, 1.0)
.usually(256.0)
.resets(&["land_at"]);

pub(super) static TARGET_Z: Setting<f64> =
    Setting::number("target_z", "Target height", 0.0..=8192.0)
        .help("How far the target is above the floor that the pad lies on.")
        .unit("units")
        .slider(16.0..=1024.0, 1.0)
        .usually(256.0);

pub(super) static LAND_AT: Setting<Option<f64>> = Setting::number(
    "land_at",
    "Land at",
    0.0..=16384.0,
)
.help("Where players should land, from the middle of the pad. The target distance is then found for it.")
.unit("units")
.slider(64.0..=2048.0, 1.0);

static PAD_WIDTH: Setting<f64> = Setting::number("pad_width", "Pad width", 1.0..=1024.0)
    .help("The width of the pad's trigger.")
    .unit("units")
    .slider(8.0..=256.0, 1.0)
    .usually(64.0)
    .place(TRIGGER);

static PAD_HEIGHT: Setting<f64> = Setting::number("pad_height", "Pad height", 1.0..=1024.0)
    .help("The height of the pad's trigger, from the floor.")
    .unit("units")
    .slider(1.0..=128.0, 1.0)
    .usually(8.0)
    .place(TRIGGER);

pub(super) fn pad_of(series: &Series) -> JumpPad {
    JumpPad {
        width: series.get(&PAD_WIDTH) as f32,
        height: series.get(&PAD_HEIGHT) as f32,
        target_x: series.get(&TARGET_X) as f32,
        target_z: series.get(&TARGET_Z) as f32,
        ledge: series.get(&LEDGE) as f32,
    }
}
