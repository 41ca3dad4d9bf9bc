use hangtime_links::Aspect::*;
use hangtime_links::Form;
use hangtime_links::common::START_SPEED;

pub(super) const FORM: Form = Form {
    aspects: &[
        Clock, FrameRate, Floor, Terrain, Keys, Flying, StartSpeed, Heading, Focus, Inspector,
    ],
    defaults: || vec![START_SPEED.at(0.0)],
    featured: &["surface"],
    panels: &[
        ("speed", "Speed"),
        ("endurance", "Speed with sprint held"),
        ("stamina", "Stamina"),
    ],
    ..Form::BARE
};
