//! The rules that answers rest on, by their names in `hangtime-sources`. A game may lack some.

pub type Rules = &'static [&'static str];

pub const JUMP: Rules = &["jump_rule", "jump_velocity", "gravity"];
pub const LEDGE: Rules = &["step_height", "step_rule"];
pub const AIR_PUSH: Rules = &[
    "air_cap",
    "air_accelerate",
    "wish_speed",
    "speed",
    "sprint_speed",
];
pub const GROUND: Rules = &[
    "friction_rule",
    "friction",
    "stop_speed",
    "accelerate",
    "wish_speed",
    "speed",
    "sprint_speed",
];
pub const HOP: Rules = &["hop_friction", "jump_delay_ms"];
pub const FALL: Rules = &["ground_check", "overbounce", "gravity"];
pub const FALL_DAMAGE: Rules = &["fall_damage"];
/// Other games borrow these two from Quake III.
pub const PAD: Rules = &["pad_aim", "pad_touch"];
pub const BLAST: Rules = &["blast", "knockback"];
