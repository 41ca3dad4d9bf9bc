use hangtime_links::Aspect::*;
use hangtime_links::{Form, Setting, choices};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Terrain, Keys, Air, Flying, StartSpeed, Heading, Focus, Inspector,
    ],
    own: &[&AGAINST],
    featured: &["since_jump_ms"],
    panels: &[("arc", "The arc")],
    ..Form::BARE
};

pub(super) static AGAINST: Setting<Against> = Setting::choice("against", "Plot against")
    .help("The x axis. A jump that goes nowhere is always plotted against time.")
    .whole_figure()
    .resets(&["min", "max", "mark_x"])
    .rank(2);

#[derive(Clone, Copy)]
pub(super) enum Against {
    Distance,
    Time,
}

choices!(Against {
    Distance => ("distance", "Distance"),
    Time => ("time", "Time"),
});
