//! ET: Legacy's `g_fixedphysics`, which gives every frame rate the jump of one.

use super::Wolfenstein;
use crate::Vec3;
use crate::quake3::Step;

/// Takes the place of rounding. A model rate that rounding works against adds nothing.
pub(super) fn give_back_height(step: &mut Step<Wolfenstein>) {
    let velocity = &mut step.state.body.velocity;
    if velocity.dot(*velocity) < 0.25 {
        *velocity = Vec3::ZERO;
        return;
    }
    let model_fps = (step.game.rules.fixed_physics_fps as u32).clamp(30, 333);
    let model_seconds = (1000 / model_fps) as f32 * 0.001;
    let loss = step.game.tuning.gravity * model_seconds;
    let excess = loss - loss.round_ties_even();
    let bonus = excess / (model_seconds / step.seconds);
    if excess > 0.0 && (velocity.z - step.entry_fall_speed).abs() > bonus {
        velocity.z += bonus;
    }
}
