use hangtime_lab::AirStep;
use hangtime_links::Aspect::*;
use hangtime_links::common::{START_SPEED, STRAFING_SPEED};
use hangtime_links::{Form, Setting};

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Keys, Strafing, Air, StartSpeed, Heading],
    own: &[&WISH_ANGLE],
    opening: || vec![START_SPEED.at(STRAFING_SPEED)],
    featured: &["wish_angle", "start_speed"],
    panels: &[("whole", "The whole step"), ("tip", "The tip, close up")],
    ..Form::BARE
};

pub(super) static WISH_ANGLE: Setting<Option<f64>> =
    Setting::number("wish_angle", "Wish angle", -180.0..=180.0)
        .help("How far the keys push off the motion. Without it, the best.")
        .unit("°")
        .slider(0.0..=180.0, 0.1)
        .phrased(|angle: Option<f64>| {
            Some(angle.map_or("best wish".into(), |angle| format!("wish at {angle}°")))
        })
        .in_sentences(|angle| {
            angle.map_or("with the best wish".into(), |angle| {
                format!("with the wish at {angle}°")
            })
        })
        .stand_in(|series| Some(AirStep::fly(&series.setup(), None)?.angle.to_degrees()));
