use crate::settings::Aspect::*;
use crate::settings::{AxisRange, Form};

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Keys, Strafing, Air, Flying, StartSpeed, Heading, Focus,
    ],
    x: AxisRange {
        usual: Some(0.0..=120.0),
        limits: -180.0..=180.0,
        narrowest: 0.001,
    },
    panels: &[
        ("zones", "The strip across the crosshair"),
        ("gain", "Gain at each angle"),
    ],
    ..Form::BARE
};
