use hangtime_links::Aspect::*;
use hangtime_links::Form;

pub(super) const FORM: Form = Form {
    aspects: &[Clock, FrameRate, Floor, Air, Focus, Inspector],
    featured: &["snap"],
    panels: &[("speed", "Upward speed"), ("error", "The error adding up")],
    ..Form::BARE
};
