use hangtime_lab::Departure;
use hangtime_links::Aspect::*;
use hangtime_links::{AxisRange, Form, Setting};

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Floor, Air, Focus, Inspector],
    own: &[&DROP, &HEIGHT],
    x: AxisRange {
        usual: Some(0.0..=512.0),
        limits: 0.0..=4096.0,
        narrowest: 0.01,
    },
    featured: &["drop", "height"],
    panels: &[
        ("side", "From the side"),
        ("near", "Around the tested height"),
        ("bands", "All the heights"),
        ("fall", "Speed of the fall"),
        ("height", "Height of the tested drop"),
        ("speed", "Speed of the tested drop"),
    ],
    ..Form::BARE
};

pub(super) static DROP: Setting<Departure> = Setting::choice("drop", "Drop")
    .help("How the player leaves the upper floor.")
    .in_sentences(|departure| {
        String::from(match departure {
            Departure::Fall => "without a jump",
            Departure::Jump => "with a jump",
        })
    })
    .rank(3);

pub(super) static HEIGHT: Setting<Option<f64>> =
    Setting::number("height", "Height to test", 0.0..=4096.0)
        .help("One drop to look at, from floor to floor.")
        .unit("units")
        .slider(1.0..=512.0, 1.0)
        .rank(4);
