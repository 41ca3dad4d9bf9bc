use hangtime_links::Aspect::*;
use hangtime_links::{AxisRange, Form, Setting};

/// There is a row for each multiple of this speed.
pub(super) const SPEED_SPACING: f64 = 10.0;

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Keys, Strafing, Air, Flying, Heading],
    own: &[&SPREAD],
    x: AxisRange {
        usual: Some(0.0..=1500.0),
        limits: 0.0..=4000.0,
        narrowest: SPEED_SPACING,
    },
    featured: &["keys"],
    panels: &[("gain", "Gain"), ("angle", "Best angle")],
    ..Form::BARE
};

pub(super) static SPREAD: Setting<bool> = Setting::flag("spread", "Show the spread")
    .help("Shades the gain from the unluckiest heading to the luckiest.")
    .presentation()
    .whole_figure();
