use hangtime_links::{Aspect, Form, Setting, choices};

pub(super) const FORM: Form = Form {
    aspects: &[Aspect::Games],
    own: &[&BARS],
    nicknames: &["games"],
    featured: &["bars"],
    panels: &[("bars", "The bars")],
    ..Form::BARE
};

pub(super) static BARS: Setting<Quantity> = Setting::choice("bars", "Bars show")
    .help("The column of the table that the chart draws.")
    .presentation()
    .whole_figure()
    .resets(&["min", "max", "mark_x"]);

/// A column of numbers. Its word is the column's name, and a constant's is its rule's too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Quantity {
    Ledge,
    Apex,
    WidestGap,
    GainMean,
    Gain,
    Speed,
    Gravity,
    JumpVelocity,
    Friction,
    StopSpeed,
    Accelerate,
    AirAccelerate,
    AirCap,
    StepHeight,
}

choices!(Quantity {
    Ledge => ("ledge", "Highest ledge"),
    Apex => ("apex", "Jump height"),
    WidestGap => ("widest_gap", "Widest gap"),
    GainMean => ("gain_mean", "Best strafe gain"),
    Gain => ("gain", "Strafe gain by the formula"),
    Speed => ("speed", "Speed setting"),
    Gravity => ("gravity", "Gravity"),
    JumpVelocity => ("jump_velocity", "Jump velocity"),
    Friction => ("friction", "Friction"),
    StopSpeed => ("stop_speed", "Stop speed"),
    Accelerate => ("accelerate", "Ground acceleration"),
    AirAccelerate => ("air_accelerate", "Air acceleration"),
    AirCap => ("air_cap", "Limit of the air push"),
    StepHeight => ("step_height", "Step height"),
});
