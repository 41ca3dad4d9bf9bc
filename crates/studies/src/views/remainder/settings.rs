use hangtime_links::Aspect::*;
use hangtime_links::{AxisRange, Form};

pub(super) const FORM: Form = Form {
    aspects: &[Floor, Air],
    x: AxisRange {
        usual: Some(20.0..=200.0),
        limits: 1.0..=1000.0,
        narrowest: 1.0,
    },
    featured: &["gravity"],
    panels: &[
        ("promised", "What the table promises"),
        ("stepped", "What a jump does"),
    ],
    ..Form::BARE
};
