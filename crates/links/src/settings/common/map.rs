//! Which map, and where it is seen from.

use hangtime_figure::Camera;

use crate::settings::{Aspect, Kind, MAX_COORDINATE, MapName, Place, Series, Setting, SettingRef};

pub(super) static SETTINGS: &[SettingRef] = &[&MAP, &SHA256];

/// They change no number, so a page applies them to a figure that it already has.
pub static CAMERA: &[SettingRef] = &[&TURN, &TILT, &SPAN, &CENTRE, &CUT];

pub static MAP: Setting<MapName> = Setting::of_kind("map", "Map", Kind::Map)
    .help("The map, by the name of its .bsp.")
    .resets(&["sha256", "from", "to", "span", "centre", "cut", "step"])
    .whole_figure()
    .common(&[Aspect::Map])
    .place(Place::Elsewhere);

pub static SHA256: Setting<Option<String>> = Setting::text("sha256", "Checksum", 64)
    .help("The start of the SHA-256 of the .bsp that the link was made with. Another file gets a note.")
    .presentation()
    .whole_figure()
    .common(&[Aspect::Map])
    .place(Place::Elsewhere);

pub static TURN: Setting<Option<f64>> = of_camera(
    Setting::number("turn", "Turn", -360.0..=360.0)
        .help("How far the map is turned anticlockwise. At 0, +x is to the right.")
        .unit("°"),
);

pub static TILT: Setting<Option<f64>> = of_camera(
    Setting::number("tilt", "Tilt", 10.0..=Camera::PLAN as f64)
        .help("How steeply the map is looked down on. 90 is a plan.")
        .unit("°"),
);

pub static SPAN: Setting<Option<f64>> = of_camera(
    Setting::number("span", "Width in view", 64.0..=4.0 * MAX_COORDINATE)
        .help("How much of the map is seen, from left to right. Without it, the subject fits.")
        .unit("units"),
);

pub static CENTRE: Setting<Option<[f64; 3]>> = of_camera(
    Setting::of_kind("centre", "Centre", Kind::Position)
        .aliases(&["center"])
        .help("What is in the middle of the picture."),
);

pub static CUT: Setting<Option<f64>> = of_camera(
    Setting::number("cut", "Cut", -MAX_COORDINATE..=MAX_COORDINATE)
        .help("Floors above this z are left out of the picture. Without it, the cut is just above the subject.")
        .unit("units"),
);

const fn of_camera<T>(setting: Setting<T>) -> Setting<T> {
    setting
        .presentation()
        .whole_figure()
        .common(&[Aspect::Map])
        .place(Place::Figure)
}

pub fn camera_of(series: &Series) -> Camera {
    let single = |setting| series.get::<Option<f64>>(setting).map(|value| value as f32);
    Camera {
        turn: single(&TURN),
        tilt: single(&TILT),
        span: single(&SPAN),
        centre: series
            .get(&CENTRE)
            .map(|centre| centre.map(|part| part as f32)),
        cut: single(&CUT),
    }
}

/// For a setting that a map's own world takes the place of.
pub(super) fn is_outside_maps(series: &Series) -> bool {
    !series.view_has(Aspect::Map)
}
