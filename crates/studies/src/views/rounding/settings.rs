use crate::settings::Aspect::*;
use crate::settings::Form;

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Floor, Air, Focus, Inspector],
    panels: &[("speed", "Upward speed"), ("error", "The error adding up")],
    ..Form::BARE
};
