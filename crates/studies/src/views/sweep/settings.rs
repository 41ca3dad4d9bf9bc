use hangtime_links::Aspect::*;
use hangtime_links::{AxisRange, Form, Setting, choices};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, Floor, Terrain, Keys, Air, Flying, StartSpeed, Heading,
    ],
    own: &[&MEASURE, &ROWS],
    nicknames: &["framerates"],
    opening: || vec![ROWS.at(Rows::Bands)],
    x: AxisRange {
        usual: Some(20.0..=1000.0),
        limits: 1.0..=10_000.0,
        narrowest: 1.0,
    },
    featured: &["measure", "vsync"],
    panels: &[("measure", "The measure")],
    ..Form::BARE
};

pub(super) static MEASURE: Setting<Measure> = Setting::choice("measure", "Measure")
    .help("What is plotted against the frame rate.")
    .whole_figure()
    .resets(&["y_min", "y_max", "mark_y", "columns"])
    .rank(1);

pub(super) static ROWS: Setting<Rows> = Setting::choice("rows", "Table")
    .help("A row for each cap, for each band of caps with one step, or for each band worth typing.")
    .presentation()
    .whole_figure()
    .resets(&["columns"]);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rows {
    Each,
    Bands,
    Best,
}

choices!(Rows {
    Each => ("each", "Every cap"),
    Bands => ("bands", "Bands of caps"),
    Best => ("best", "Caps worth typing"),
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Apex,
    AirTime,
    Distance,
    Ledge,
    Gain,
    GainMean,
}

// Each word is the name of its column too.
choices!(Measure {
    Apex => ("apex", "Jump height"),
    AirTime => ("air_ms", "Air time"),
    Distance => ("distance", "Jump distance"),
    Ledge => ("ledge", "Highest ledge"),
    Gain => ("gain", "Strafe gain"),
    GainMean => ("gain_mean", "Best strafe gain"),
});
