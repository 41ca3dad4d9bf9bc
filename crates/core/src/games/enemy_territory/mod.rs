//! Wolfenstein: Enemy Territory 2.60. Its stages serve ET: Legacy and Return to Castle Wolfenstein
//! too, which differ from it in a few of them.

mod fixed_physics;
mod landing;
mod stamina;

use super::quake3;
use crate::quake3::slide::{LEGS, Slide, clip, turn_along};
use crate::quake3::{JUMP_KEY, Quake3, State, Step, Tuning, Variant};
use crate::{
    Button, Family, Game, Mod, Observer, Profile, Remembered, Rule, Rules, Simulation, Stage,
    Start, Takeoff, Vec3, Width,
};

const JUMP_DELAY_MS: f32 = 850.0;
const SPRINT_SCALE: f32 = 1.1;
const RUN_SCALE: f32 = 0.8;

pub(super) const PROFILE: Profile = Profile {
    name: "et",
    nicknames: &[
        "wet",
        "wolfet",
        "wolfensteinet",
        "wolfensteinenemyterritory",
    ],
    label: "Enemy Territory",
    family: Family::Wolfenstein,
    tunable: &[
        Rule::Gravity,
        Rule::Speed,
        Rule::Snap,
        Rule::PmoveFixed,
        Rule::PmoveMsec,
        Rule::Friction,
        Rule::StopSpeed,
        Rule::Accelerate,
        Rule::AirAccelerate,
        Rule::JumpVelocity,
        // Return to Castle Wolfenstein has none from here on.
        Rule::NoFatigue,
        Rule::Mod,
        Rule::FixedPhysics,
        Rule::FixedPhysicsFps,
    ],
    whole: &[Rule::Gravity, Rule::Speed, Rule::FixedPhysicsFps],
    button: Some(Button::Sprint),
    half_width: 18.0,
    box_height: 72.0,
    is_capsule: true,
    bounces_straight_up: false,
    remembers: &[Remembered::Timer, Remembered::Stamina],
    width: |rules| match is_legacy(rules) {
        true => Width::Single,
        false => Width::Double,
    },
    tune: |tuning, rules| {
        tune(tuning, rules);
        tuning.longest_step_ms = 50;
    },
    simulate: Simulation::of::<Quake3<Wolfenstein>>,
    ..quake3::PROFILE
};

/// What all the Wolfenstein games have.
pub(super) fn tune(tuning: &mut Tuning, rules: &Rules) {
    tuning.standing.water_probes = [1.0, 32.0, 64.0];
    tuning.crouched.shape.height = 48.0;
    tuning.crouched.water_probes = [1.0, 20.0, 40.0];
    if !is_legacy(rules) {
        // Compared in 64 bits, the 32-bit 0.7 is too steep, and the 32-bit 0.99 the same surface.
        tuning.walkable = tuning.walkable.next_up();
        tuning.same_surface = tuning.same_surface.next_down();
    }
}

/// The older games' constants are 64-bit, which widens a few expressions. ET: Legacy's are not.
fn is_legacy(rules: &Rules) -> bool {
    rules.game_mod == Mod::Legacy
}

#[derive(Clone, Copy)]
struct Wolfenstein {
    /// A whole number.
    stamina: f32,
    /// From the end of the step that last jumped to the end of this one.
    since_jump_ms: f32,
    /// A hard landing's knockback, which waits for the end of the command.
    pending_knockback_ms: Option<f32>,
}

impl Default for Wolfenstein {
    fn default() -> Self {
        Self {
            stamina: stamina::FULL,
            since_jump_ms: JUMP_DELAY_MS,
            pending_knockback_ms: None,
        }
    }
}

impl Wolfenstein {
    fn pass_time(&mut self, ms: f32) {
        self.since_jump_ms = (self.since_jump_ms + ms).min(JUMP_DELAY_MS);
    }
}

impl Variant for Wolfenstein {
    fn save(&self, start: &mut Start) {
        start.stamina = self.stamina as u32;
    }

    fn restore(&mut self, start: &Start) {
        self.stamina = start.stamina.min(Start::FULL_STAMINA) as f32;
    }

    fn skip(&mut self, ms: f32) {
        self.pass_time(ms);
    }

    fn begin_step(step: &mut Step<Self>) {
        let state = &mut *step.state;
        state.own.pass_time(step.ms);
        if step.game.rules.no_fatigue {
            state.own.stamina = stamina::FULL;
        }
    }

    fn land<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) {
        landing::land(step, observer);
    }

    /// During the delay the key is not looked at, so it is not spent, and it weakens the push.
    fn try_jump<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) -> Option<Takeoff> {
        if step.state.own.since_jump_ms < JUMP_DELAY_MS {
            if step.up >= JUMP_KEY {
                step.report(Stage::JumpTooSoon, observer);
            }
            return None;
        }
        let takeoff = step.try_jump()?;
        step.state.own.since_jump_ms = 0.0;
        Some(takeoff)
    }

    fn input_scale(step: &Step<Self>) -> f32 {
        let Some((wished, total)) = step.key_sizes() else {
            return 0.0;
        };
        let scale = if is_legacy(&step.game.rules) {
            wished / (127.0 * total)
        } else {
            (f64::from(wished) / (127.0 * f64::from(total))) as f32
        };
        scale
            * if stamina::is_sprinting(step) {
                SPRINT_SCALE
            } else {
                RUN_SCALE
            }
    }

    /// A fall straight down is not given its length back, and so doesn't bounce.
    fn along_ground(step: &Step<Self>, ground: Vec3) -> Vec3 {
        let velocity = step.state.body.velocity;
        let clipped = clip(velocity, ground);
        if clipped.x == 0.0 && clipped.y == 0.0 {
            clipped
        } else {
            turn_along(velocity, ground)
        }
    }

    fn meet_again(step: &mut Step<Self>, slide: &mut Slide, normal: Vec3) {
        if step.game.game == Game::Rtcw {
            slide.nudge(normal);
        } else if slide.legs == LEGS {
            slide.nudge(normal);
            slide.legs += 1;
        } else {
            let origin = step.state.body.origin;
            let away = origin + normal;
            step.state.body.origin = step.hull().sweep(origin, away).end(origin, away);
        }
    }

    /// All of a step's height or none, so no step is climbed under a low roof.
    fn lift(step: &Step<Self>, origin: Vec3) -> Option<(Vec3, f32)> {
        let height = step.game.tuning.step_height;
        let lifted = origin.raised(height);
        (!step.hull().is_stuck(lifted)).then_some((lifted, height))
    }

    fn after_move<O: Observer + ?Sized>(step: &mut Step<Self>, _observer: &mut O) {
        stamina::update(step);
    }

    fn round<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) {
        if step.game.rules.has_fixed_physics() {
            fixed_physics::give_back_height(step);
            step.report(Stage::FixedPhysics, observer);
        } else {
            step.snap_velocity();
            step.report(Stage::Rounding, observer);
        }
    }

    fn after_command<O: Observer + ?Sized>(
        game: &Quake3<Self>,
        state: &mut State<Self>,
        observer: &mut O,
    ) {
        landing::start_pending_knockback(game, state, observer);
    }
}
