//! The parabola of the textbooks, which stepped jumps are compared with.

use hangtime_lab::Setup;

/// Without gravity there is none.
pub fn ideal_apex(setup: &Setup) -> Option<f64> {
    let jump = jump_speed(setup);
    (setup.gravity() > 0.0).then(|| jump * jump / (2.0 * setup.gravity()))
}

pub fn ideal_seconds(setup: &Setup) -> f64 {
    2.0 * jump_speed(setup) / setup.gravity()
}

pub fn jump_speed(setup: &Setup) -> f64 {
    f64::from(setup.rules.jump_velocity) + setup.jump_bonus()
}
