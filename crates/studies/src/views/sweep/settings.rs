use crate::settings::Aspect::*;
use crate::settings::{AxisRange, Form, Setting, choices};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, Floor, Terrain, Keys, Air, Flying, StartSpeed, Heading,
    ],
    own: &[&MEASURE],
    x: AxisRange {
        usual: Some(20.0..=1000.0),
        limits: 1.0..=10_000.0,
        narrowest: 1.0,
    },
    panels: &[("measure", "The measure")],
    ..Form::BARE
};

pub(super) static MEASURE: Setting<Measure> = Setting::choice("measure", "Measure")
    .help("What is plotted against the frame rate.")
    .whole_figure()
    .rank(1);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    Apex,
    AirTime,
    Distance,
    Ledge,
    Gain,
}

// Each word is the name of its column too.
choices!(Measure {
    Apex => ("apex", "Jump height"),
    AirTime => ("air_ms", "Air time"),
    Distance => ("distance", "Jump distance"),
    Ledge => ("ledge", "Highest ledge"),
    Gain => ("gain", "Strafe gain"),
});
