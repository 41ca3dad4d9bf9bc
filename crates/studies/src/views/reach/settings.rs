use hangtime_links::Aspect::*;
use hangtime_links::common::{CIRCLE, LEDGE, PILOT, Piloting, TURN_RATE, is_human};
use hangtime_links::{Form, Setting};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Keys, Strafing, Air, StartSpeed, Heading, Tries, Focus, Inspector,
    ],
    own: &[&GAP, &LEDGE, &PILOT, &TURN_RATE, &CIRCLE, &BY_LEDGE],
    defaults: || vec![PILOT.at(Piloting::Straight)],
    featured: &["gap", "ledge", "pilot"],
    panels: &[
        ("side", "From the side"),
        ("tries", "Tries that land"),
        ("rates", "Frame rates"),
    ],
    ..Form::BARE
};

pub(super) static GAP: Setting<f64> = Setting::number("gap", "Gap", 0.0..=8192.0)
    .help("The distance between the platforms' edges.")
    .unit("units")
    .slider(0.0..=640.0, 1.0)
    .usually(256.0)
    .rank(5);

pub(super) static BY_LEDGE: Setting<bool> = Setting::flag("by_ledge", "Table of gaps by ledge")
    .help("Make the table a list of the widest gaps to several ledges, for a mapping guide.")
    .whole_figure()
    .allows(|series, is_by_ledge| !(is_by_ledge && is_human(series)))
    .resets(&["columns"]);
