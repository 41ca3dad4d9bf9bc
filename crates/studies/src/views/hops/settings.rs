use hangtime_links::Aspect::*;
use hangtime_links::common::{CIRCLE, PILOT, TURN_RATE};
use hangtime_links::{Form, Setting};

use crate::views::shared::words::counted;

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Terrain, Keys, Strafing, Air, StartSpeed, Heading, Tries, Focus,
        Inspector,
    ],
    own: &[&PILOT, &TURN_RATE, &HOPS, &LATE, &CIRCLE],
    featured: &["pilot", "hops"],
    panels: &[
        ("above", "The player from above"),
        ("speed", "Speed"),
        ("stamina", "Stamina"),
        ("path", "Path from above"),
        ("cost", "Speed lost on landing"),
    ],
    ..Form::BARE
};

pub(super) static HOPS: Setting<usize> = Setting::number("hops", "Hops", 1.0..=50.0)
    .help("How many jumps are chained.")
    .slider(1.0..=50.0, 1.0)
    .in_sentences(|hops| format!("in a chain of {hops}"))
    .usually(10.0)
    .rank(9);

pub(super) static LATE: Setting<usize> = Setting::number("late", "Late by", 0.0..=1000.0)
    .help("Frames spent on the ground before each hop.")
    .unit("frames")
    .in_sentences(|late| match late {
        0 => "when on time".into(),
        _ => format!("when {} late", counted(late, "frame")),
    })
    .slider(0.0..=10.0, 1.0)
    .rank(10);
