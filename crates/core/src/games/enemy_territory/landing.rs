//! Hard landings, which stop the player and knock them back.

use super::{Wolfenstein, is_legacy};
use crate::quake3::{Quake3, State, Step, damage_of};
use crate::{Game, Observer, Stage, Vec3};

/// A landing of more than this hurts. Out of water that is from about 622.5 units/s.
const HARD_IMPACT: f32 = 38.75;
const FATAL_IMPACT: f32 = 77.0;
/// Each is an impact, and the health that a harder one costs. A fatal one takes all, counted as 100.
const FALL_DAMAGE: [(f32, u32); 5] = [
    (FATAL_IMPACT, 100),
    (67.0, 50),
    (58.0, 25),
    (48.0, 15),
    (HARD_IMPACT, 10),
];

pub(super) fn land<O: Observer + ?Sized>(step: &mut Step<Wolfenstein>, observer: &mut O) {
    let is_legacy = is_legacy(&step.game.rules);
    if let Some(impact) = impact(step).filter(|&impact| impact > HARD_IMPACT) {
        let state = &mut *step.state;
        if step.game.game != Game::Rtcw {
            state.body.velocity = Vec3::ZERO;
        }
        let is_fatal = impact > FATAL_IMPACT;
        observer.stage(Stage::HardLanding { is_fatal }, state.body.velocity);
        observer.fall_damage(damage_of(impact, &FALL_DAMAGE));
        match knockback_ms(impact) {
            Some(ms) if is_legacy => knock_back(state, ms),
            Some(ms) => state.own.pending_knockback_ms = Some(ms),
            None => {}
        }
    }
    let running_ms = step.state.timer.ms;
    step.start_landing_timer();
    if is_legacy {
        step.state.timer.ms = step.state.timer.ms.max(running_ms);
    }
}

pub(super) fn start_pending_knockback<O: Observer + ?Sized>(
    game: &Quake3<Wolfenstein>,
    state: &mut State<Wolfenstein>,
    observer: &mut O,
) {
    if let Some(ms) = state.own.pending_knockback_ms.take() {
        knock_back(state, ms);
        if game.game == Game::Rtcw {
            state.body.velocity = Vec3::ZERO;
            observer.stage(Stage::Collision(None), Vec3::ZERO);
        }
    }
}

/// From the speed at the moment that the fall reached this height (`PM_CrashLand`).
fn impact(step: &Step<Wolfenstein>) -> Option<f32> {
    let gravity = step.game.tuning.gravity;
    let entry_speed = step.entry_fall_speed;
    let squared = step.landing_speed_squared();
    if squared < 0.0 || gravity == 0.0 {
        return None;
    }
    let is_legacy = is_legacy(&step.game.rules);
    let seconds = if is_legacy {
        (entry_speed + squared.sqrt()) / gravity
    } else {
        ((f64::from(entry_speed) + f64::from(squared).sqrt()) / f64::from(gravity)) as f32
    };
    let speed = entry_speed - seconds * gravity;
    let impact = if is_legacy {
        speed * speed * 0.0001
    } else {
        (f64::from(speed * speed) * 0.0001) as f32
    };
    Some(impact * step.cushioning())
}

/// A fatal landing has none.
fn knockback_ms(impact: f32) -> Option<f32> {
    let is_short = impact > 58.0 && impact <= 67.0;
    (impact <= FATAL_IMPACT).then_some(if is_short { 250.0 } else { 1000.0 })
}

fn knock_back(state: &mut State<Wolfenstein>, ms: f32) {
    state.timer.ms = ms;
    state.timer.knocked_back = true;
}
