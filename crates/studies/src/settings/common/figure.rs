//! What is shown, and how.

use hangtime_figure::Theme;

use crate::settings::setting::Objection;
use crate::settings::{Aspect, MOST_SERIES, Place, Series, Setting, SettingRef, choices};

const GROUP: Place = Place::More("Figure");

pub(super) static SETTINGS: &[SettingRef] = &[&MIN, &MAX, &FOCUS, &STEP, &TITLE, &THEME];

pub(crate) static MIN: Setting<Option<f64>> = Setting::number("min", "From", -1e7..=1e7)
    .help("The start of the x axis.")
    .presentation()
    .common(&[])
    .place(GROUP);

pub(crate) static MAX: Setting<Option<f64>> = Setting::number("max", "To", -1e7..=1e7)
    .help("The end of the x axis.")
    .presentation()
    .common(&[])
    .place(GROUP);

pub(crate) static FOCUS: Setting<usize> =
    Setting::number("focus", "Series in focus", 1.0..=MOST_SERIES as f64)
        .help("The series, from 1, that the inspector and the snap zones show.")
        .usually(1.0)
        .objects(no_such_series)
        .presentation()
        .picks_series()
        .common(&[Aspect::Focus])
        .place(GROUP);

pub(crate) static STEP: Setting<Option<usize>> = Setting::number("step", "Step", 1.0..=1e6)
    .help("The inspector's step, from 1.")
    .whole_figure()
    .common(&[Aspect::Inspector])
    .place(Place::Elsewhere);

pub(crate) static TITLE: Setting<Option<String>> = Setting::text("title", "Title", 200)
    .help("Replaces the view's question.")
    .presentation()
    .common(&[])
    .place(GROUP);

pub(crate) static THEME: Setting<Theme> = Setting::choice("theme", "Theme")
    .help("Light or dark. An image is light unless told otherwise.")
    .presentation()
    .common(&[])
    .place(GROUP);

choices!(Theme {
    Auto => ("auto", "Automatic"),
    Light => ("light", "Light"),
    Dark => ("dark", "Dark"),
});

fn no_such_series(series: &Series, focus: usize) -> Option<Objection> {
    (series.index == 0 && focus > series.count).then(|| Objection {
        allowed: format!("a series from 1 to {}", series.count),
        mended: None,
    })
}
