//! The stamina that sprinting and jumping use.

use super::{Wolfenstein, is_legacy};
use crate::Start;
use crate::quake3::Step;

pub(super) const FULL: f32 = Start::FULL_STAMINA as f32;
const JUMP_COST: f32 = 2500.0;
const DRAIN_A_SECOND: f32 = 5000.0;
const REFILL_A_SECOND: f32 = 500.0;
/// Above this it refills twice as fast.
const RESTED: f32 = 5000.0;

pub(super) fn is_sprinting(step: &Step<Wolfenstein>) -> bool {
    step.command.buttons.sprint && step.state.own.stamina > Start::SPENT_STAMINA as f32
}

/// It follows the move, so a jump's own step still has what the jump costs.
pub(super) fn update(step: &mut Step<Wolfenstein>) {
    let rules = &step.game.rules;
    if rules.no_fatigue {
        return;
    }
    let command = step.command;
    let state = &mut *step.state;
    let stamina = &mut state.own.stamina;
    let has_just_jumped = state.own.since_jump_ms == 0.0;
    if has_just_jumped {
        *stamina = (*stamina - JUMP_COST).max(0.0);
    }
    if is_legacy(rules) && step.water_level >= 2 {
        return;
    }
    let is_moving = command.forward != 0 || command.right != 0;
    *stamina = if command.buttons.sprint && is_moving && !state.crouched {
        (*stamina - DRAIN_A_SECOND * step.seconds).trunc().max(0.0)
    } else {
        refilled(*stamina, REFILL_A_SECOND * step.seconds, is_legacy(rules))
    };
}

/// Fractions are dropped, so the time that a refill takes depends on the frame rate.
fn refilled(stamina: f32, amount: f32, keeps_first_fraction: bool) -> f32 {
    let mut stamina = stamina + amount;
    if !keeps_first_fraction {
        stamina = stamina.trunc();
    }
    if stamina > RESTED {
        stamina += amount;
    }
    stamina.trunc().min(FULL)
}
