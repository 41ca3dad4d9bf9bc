//! Quake Live, with the settings of its servers in July 2015: Quake III without rounding or
//! overbounces, with a higher step, and with jumps that chain. It is fitted to the game's demos.

use super::quake3;
use crate::quake3::slide::clip;
use crate::quake3::{JUMP_KEY, Quake3, Step, Variant};
use crate::{
    Evidence, JumpBonus, Limiter, Observer, Profile, Remembered, Rule, Rules, Simulation, Snap,
    Stage, Start, StepUp, Takeoff, Vec3,
};

const LONG_AGO_MS: f32 = Start::LONG_AGO_MS as f32;

pub(super) const PROFILE: Profile = Profile {
    name: "quakelive",
    nicknames: &["ql", "vql", "qlive"],
    label: "Quake Live",
    evidence: Evidence::NearDemos,
    rules: Rules {
        jump_velocity: 275.0,
        snap: Snap::None,
        overbounce: false,
        ..Rules::QUAKE3
    },
    tunable: &quake3::rules_and::<22>(&[
        Rule::Overbounce,
        Rule::StepHeight,
        Rule::ChainJump,
        Rule::ChainJumpMs,
        Rule::JumpDelayMs,
        Rule::AutoHop,
        Rule::StepJump,
        Rule::AirStepFriction,
    ]),
    whole: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::ChainJumpMs,
        Rule::JumpDelayMs,
    ],
    needs_own_client: true,
    snaps: &[Snap::None, Snap::Nearest, Snap::Truncate],
    limiter: Limiter {
        fps: 30.0..=250.0,
        ..quake3::PROFILE.limiter
    },
    highest_step: Rules::QUAKE3.step_height,
    remembers: &[Remembered::Timer, Remembered::SinceJump],
    tune: |tuning, _| tuning.wade_scale = 0.916_666_7,
    simulate: Simulation::of::<Quake3<QuakeLive>>,
    ..quake3::PROFILE
};

#[derive(Clone, Copy)]
struct QuakeLive {
    since_jump_ms: f32,
}

impl Default for QuakeLive {
    fn default() -> Self {
        Self {
            since_jump_ms: LONG_AGO_MS,
        }
    }
}

impl Variant for QuakeLive {
    fn save(&self, start: &mut Start) {
        start.since_jump_ms = self.since_jump_ms as u32;
    }

    fn restore(&mut self, start: &Start) {
        self.since_jump_ms = start.since_jump_ms as f32;
    }

    fn run_timers(step: &mut Step<Self>) {
        let since = &mut step.state.own.since_jump_ms;
        *since = (*since + step.ms).min(LONG_AGO_MS);
    }

    fn try_jump<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) -> Option<Takeoff> {
        if may_jump(step) {
            return Some(take_off(step));
        }
        if step.up >= JUMP_KEY {
            step.up = 0;
            if is_too_soon(step) {
                step.report(Stage::JumpTooSoon, observer);
            }
        }
        None
    }

    fn may_step(_step: &Step<Self>, _origin: Vec3) -> bool {
        true
    }

    /// A player who is rising off the step keeps that speed.
    fn land_on_step(step: &mut Step<Self>, normal: Vec3) {
        let velocity = &mut step.state.body.velocity;
        if velocity.dot(normal) < 0.0 {
            *velocity = clip(*velocity, normal);
        }
    }

    fn after_air_step<O: Observer + ?Sized>(
        step: &mut Step<Self>,
        step_up: StepUp,
        observer: &mut O,
    ) {
        if step_up.normal.z < step.game.tuning.walkable {
            return;
        }
        if step_up.is_rising {
            let kept = 1.0 - step.game.rules.air_step_friction;
            let velocity = &mut step.state.body.velocity;
            *velocity = Vec3 {
                z: velocity.z,
                ..*velocity * kept
            };
            step.report(Stage::Friction, observer);
        }
        if step.game.rules.step_jump && may_jump(step) {
            let takeoff = Takeoff {
                is_off_step: true,
                ..take_off(step)
            };
            step.report(Stage::Jump(takeoff), observer);
        }
    }
}

fn is_too_soon(step: &Step<QuakeLive>) -> bool {
    step.state.own.since_jump_ms < step.game.rules.jump_delay_ms.trunc()
}

fn may_jump(step: &Step<QuakeLive>) -> bool {
    let is_pressed = step.up >= JUMP_KEY && (!step.state.jump_spent || step.game.rules.auto_hop);
    is_pressed && !is_too_soon(step)
}

fn take_off(step: &mut Step<QuakeLive>) -> Takeoff {
    let mut takeoff = Takeoff::PLAIN;
    let rules = &step.game.rules;
    let state = &mut *step.state;
    let since_ms = std::mem::take(&mut state.own.since_jump_ms);
    let fade_ms = rules.chain_jump_ms.trunc();
    state.body.velocity.z = rules.jump_velocity;
    if since_ms < fade_ms {
        let bonus = rules.chain_jump * (1.0 - since_ms / fade_ms);
        state.body.velocity.z += bonus;
        takeoff.bonus = Some(JumpBonus::Chain(bonus));
    }
    state.jump_spent = true;
    takeoff
}
