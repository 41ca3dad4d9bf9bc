use hangtime_links::Aspect::*;
use hangtime_links::{Form, Setting, choices};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Terrain, Keys, Air, Flying, StartSpeed, Heading, Focus, Inspector,
    ],
    own: &[&AGAINST, &ONTO],
    featured: &["since_jump_ms"],
    panels: &[("arc", "The arc")],
    ..Form::BARE
};

pub(super) static AGAINST: Setting<Against> = Setting::choice("against", "Plot against")
    .help("The x axis. A jump that goes nowhere is always plotted against time.")
    .whole_figure()
    .resets(&["min", "max", "mark_x"])
    .rank(2);

pub(super) static ONTO: Setting<Option<f64>> =
    Setting::number("onto", "Ledge to jump at", 0.0..=4096.0)
        .help(
            "The height of the ledge in the picture; 0 is none. \
         Without it, a figure of frame rates has one that only some get onto.",
        )
        .unit("units")
        .slider(0.0..=128.0, 1.0)
        .presentation()
        .whole_figure();

#[derive(Clone, Copy)]
pub(super) enum Against {
    Distance,
    Time,
}

choices!(Against {
    Distance => ("distance", "Distance"),
    Time => ("time", "Time"),
});
