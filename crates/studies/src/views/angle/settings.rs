use hangtime_links::Aspect::*;
use hangtime_links::common::{START_SPEED, STRAFING_SPEED};
use hangtime_links::{AxisRange, Form, Setting};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Keys, Strafing, Air, Flying, StartSpeed, Heading, Focus,
    ],
    own: &[&CM_PER_TURN],
    opening: || vec![CM_PER_TURN.at(Some(30.0)), START_SPEED.at(STRAFING_SPEED)],
    x: AxisRange {
        usual: Some(0.0..=120.0),
        limits: -180.0..=180.0,
        narrowest: 0.001,
    },
    featured: &["start_speed", "keys"],
    panels: &[
        ("above", "The player from above"),
        ("zones", "The strip across the crosshair"),
        ("gain", "Gain at each angle"),
        ("keys", "CPM's keys, by gain"),
        ("turn", "CPM's keys, by turn rate"),
    ],
    ..Form::BARE
};

pub(super) static CM_PER_TURN: Setting<Option<f64>> =
    Setting::number("cm_per_turn", "Mouse, for a turn", 0.1..=1000.0)
        .help("How far the mouse moves for a whole turn of 360°.")
        .unit("cm")
        .slider(5.0..=80.0, 0.5);
