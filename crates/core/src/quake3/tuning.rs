//! The numbers that differ between variants of Quake III, worked out once for a simulation.

use crate::{AccelerateRule, PlayerBox, Profile, Rules, Widths};

#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    pub standing: Stance,
    pub crouched: Stance,
    pub widths: Widths,
    /// A longer command is split.
    pub longest_step_ms: i64,
    pub step_height: f32,
    /// Ground whose normal points up less than this is too steep to walk on.
    pub walkable: f32,
    /// Two normals more alike than this are taken as the same surface.
    pub same_surface: f32,
    pub gravity: f32,
    pub run_speed: f32,
    pub accelerate_rule: AccelerateRule,
    /// The push on slick ground, and after a hit.
    pub slick_accelerate: f32,
    pub swim_accelerate: f32,
    /// For each level of water.
    pub water_friction: f32,
    /// The most that can be wished for, as shares of the run speed.
    pub wade_scale: f32,
    pub swim_scale: f32,
    /// Whether a water jump can start with more water above the bank.
    pub jumps_onto_flooded_banks: bool,
}

/// The player's box, standing or crouched.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub shape: PlayerBox,
    /// How far above the soles water is looked for: at the feet, the waist and the eyes.
    pub water_probes: [f32; 3],
}

impl Tuning {
    /// Quake III's own, with the box and the step that the profile gives.
    pub fn new(profile: &Profile, rules: &Rules) -> Self {
        let stance = |height, water_probes| Stance {
            shape: PlayerBox {
                half_width: profile.half_width,
                height,
                is_capsule: profile.is_capsule,
            },
            water_probes,
        };
        Self {
            standing: stance(profile.box_height, [1.0, 25.0, 50.0]),
            crouched: stance(40.0, [1.0, 18.0, 36.0]),
            widths: profile.widths(rules),
            longest_step_ms: 66,
            step_height: profile.step_height(rules),
            walkable: 0.7,
            same_surface: 0.99,
            gravity: profile.gravity(rules),
            run_speed: rules.run_speed().trunc(),
            accelerate_rule: rules.accelerate_rule,
            slick_accelerate: rules.air_accelerate,
            swim_accelerate: 4.0,
            water_friction: 1.0,
            wade_scale: 0.833_333_3,
            swim_scale: 0.5,
            jumps_onto_flooded_banks: false,
        }
    }
}
