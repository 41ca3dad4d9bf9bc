use hangtime_links::Aspect::*;
use hangtime_links::common::{CIRCLE, PILOT, Piloting, TURN_RATE};
use hangtime_links::{Form, Kind, Setting};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Keys, Strafing, Air, Map, Tries, Focus, Inspector,
    ],
    own: &[&FROM, &TO, &PILOT, &TURN_RATE, &CIRCLE],
    defaults: || vec![PILOT.at(Piloting::Straight)],
    featured: &["from", "to"],
    panels: &[("map", "In the map"), ("side", "From the side")],
    ..Form::BARE
};

pub(crate) static FROM: Setting<Option<[f64; 3]>> =
    Setting::of_kind("from", "From", Kind::Position)
        .help("Where to jump from: a player's origin, on a floor or a jump pad, or above it.")
        .whole_figure()
        .resets(&["step"])
        .rank(4);

pub(super) static TO: Setting<Option<[f64; 3]>> = Setting::of_kind("to", "To", Kind::Position)
    .help("Where to land: a player's origin, on a floor or above it.")
    .whole_figure()
    .resets(&["step"])
    .rank(4);
