//! Which part of an answer is shown.

use super::author::of_an_axis;
use crate::settings::setting::Objection;
use crate::settings::{Aspect, MAX_SERIES, Place, Series, Setting, SettingRef};

pub(super) static SETTINGS: &[SettingRef] = &[&MIN, &MAX, &FOCUS, &STEP];

pub static MIN: Setting<Option<f64>> =
    of_an_axis(Setting::number("min", "X from", -1e7..=1e7).help("The start of the x axis."));

pub static MAX: Setting<Option<f64>> =
    of_an_axis(Setting::number("max", "X to", -1e7..=1e7).help("The end of the x axis."));

pub static FOCUS: Setting<usize> =
    Setting::number("focus", "Series in focus", 1.0..=MAX_SERIES as f64)
        .help("The series, from 1, that the inspector and the snap zones show.")
        .usually(1.0)
        .objects(no_such_series)
        .presentation()
        .whole_figure()
        .common(&[Aspect::Focus])
        .place(Place::Elsewhere);

pub static STEP: Setting<Option<usize>> = Setting::number("step", "Step", 1.0..=1e6)
    .help("The inspector's step, from 1.")
    .whole_figure()
    .common(&[Aspect::Inspector])
    .place(Place::Elsewhere);

fn no_such_series(series: &Series, focus: usize) -> Option<Objection> {
    (series.index == 0 && focus > series.count)
        .then(|| Objection::must_be(&format!("a series from 1 to {}", series.count), None))
}
