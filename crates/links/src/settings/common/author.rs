//! An author's choices. [`choices_of`] hands them to the figure, which applies them for every view.

use hangtime_figure::{Choices, Reference, Theme, escape};

use crate::choices;
use crate::settings::setting::Objection;
use crate::settings::{Aspect, Kind, Place, Series, Setting, SettingRef};

/// The id of the inspector's present step, as a figure of its own.
pub const STEP_PANEL: &str = "step";

pub(super) static SETTINGS: &[SettingRef] = &[
    &PANEL, &Y_MIN, &Y_MAX, &MARK_X, &MARK_Y, &ASPECT, &COLUMNS, &LABEL, &TITLE, &SUBTITLE,
    &CAPTION, &WIDTH, &PLAY, &THEME,
];

pub static TITLE: Setting<Option<String>> = chosen(
    Setting::text("title", "Title", 200).help("Replaces the view's question; none leaves it out."),
);

pub static SUBTITLE: Setting<Option<String>> = chosen(
    Setting::text("subtitle", "Subtitle", 400)
        .help("Replaces the sentence on the picture, but not the alt text; none leaves it out."),
);

pub static CAPTION: Setting<Option<String>> = chosen(
    Setting::text("caption", "Caption", 400)
        .help("Replaces the caption of the snippet and of the table."),
);

pub static WIDTH: Setting<Option<u32>> = chosen(
    Setting::number("width", "Width", 240.0..=2000.0)
        .help("The width that the picture is laid out for, and that its snippet asks for.")
        .unit("px"),
);

pub static LABEL: Setting<Option<String>> = Setting::text("label", "Name", 60)
    .help("Each series' name, in the chart, the sentence and the table; default keeps its own.")
    .presentation()
    .common(&[Aspect::Series])
    .place(Place::Figure);

pub static PANEL: Setting<Option<String>> = chosen(
    Setting::of_kind("panel", "Panels", Kind::Panel)
        .help("The one panel to show.")
        .objects(no_such_panel),
);

pub static Y_MIN: Setting<Option<f64>> = of_an_axis(
    Setting::number("y_min", "Y from", -1e7..=1e7).help("The bottom of the first y axis."),
);

pub static Y_MAX: Setting<Option<f64>> =
    of_an_axis(Setting::number("y_max", "Y to", -1e7..=1e7).help("The top of the first y axis."));

pub static MARK_X: Setting<Vec<Reference>> = of_an_axis(
    Setting::of_kind("mark_x", "Lines at x", Kind::Marks).help("Upright reference lines."),
);

pub static MARK_Y: Setting<Vec<Reference>> = of_an_axis(
    Setting::of_kind("mark_y", "Lines at y", Kind::Marks).help("Level reference lines."),
);

pub static ASPECT: Setting<Option<f64>> = chosen(
    Setting::number("aspect", "Width over height", 0.2..=10.0)
        .help("The first plot's width over its height."),
);

pub static COLUMNS: Setting<Vec<String>> = chosen(
    Setting::of_kind("columns", "Columns", Kind::Columns)
        .help("Which of the table's columns to keep, and in what order."),
);

pub static PLAY: Setting<bool> = chosen(
    Setting::flag("play", "Play when embedded")
        .help("An embed plays its motion when it is scrolled into view, and loops."),
);

pub static THEME: Setting<Theme> = chosen(
    Setting::choice("theme", "Theme")
        .help("Light or dark. An image is light unless told otherwise."),
);

choices!(Theme {
    Auto => ("auto", "Automatic"),
    Light => ("light", "Light"),
    Dark => ("dark", "Dark"),
});

/// A choice for the whole figure, in every view.
pub(super) const fn chosen<T>(setting: Setting<T>) -> Setting<T> {
    setting
        .presentation()
        .whole_figure()
        .common(&[])
        .place(Place::Figure)
}

/// A map has a camera in place of axes.
pub(super) const fn of_an_axis<T>(setting: Setting<T>) -> Setting<T> {
    chosen(setting).acts_when(super::map::is_outside_maps)
}

pub fn choices_of(series: &Series) -> Choices {
    let unless_none = |text: String| match text.trim() {
        "none" => String::new(),
        text => escape::one_line(text),
    };
    Choices {
        title: series.get(&TITLE).map(unless_none),
        subtitle: series.get(&SUBTITLE).map(unless_none),
        caption: series
            .get(&CAPTION)
            .map(|text| escape::one_line(text.trim())),
        width: series.get(&WIDTH).map(f64::from),
        panel: series.get(&PANEL).filter(|id| id != STEP_PANEL),
        y_range: [series.get(&Y_MIN), series.get(&Y_MAX)],
        marks_x: series.get(&MARK_X),
        marks_y: series.get(&MARK_Y),
        aspect: series.get(&ASPECT),
        camera: super::camera_of(series),
        columns: series.get(&COLUMNS),
    }
}

fn no_such_panel(series: &Series, id: Option<String>) -> Option<Objection> {
    let id = id?;
    let ids: Vec<_> = series.scope.panels.iter().map(|&(id, _)| id).collect();
    (!ids.contains(&id.as_str())).then(|| {
        Objection::must_be(
            &format!("one of this view's panels: {}", ids.join(", ")),
            None,
        )
    })
}
