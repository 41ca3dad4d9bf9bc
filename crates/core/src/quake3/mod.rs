//! Quake III Arena 1.32b and its derivatives. This file turns commands into steps (`Pmove`).

mod collision;
mod modes;
mod sense;
mod slide;
mod step;

use crate::engine::Engine;
use crate::{
    Body, Brush, Command, FrameTime, Game, KeptFall, KeyValues, Limiter, Observer, Profile, Rules,
    Simulation, Snap, Start,
};
use collision::{Sweep, World};
use step::Step;

const LONGEST_STEP_MS: i64 = 66;
const LONGEST_COMMAND_MS: i64 = 1000;
/// The up move of a split command's later steps, once it has jumped.
const HELD_JUMP_UP: i16 = 20;

pub(crate) const QUAKE3: Profile = Profile {
    name: "quake3",
    label: "Quake III (VQ3)",
    modelled_on: None,
    rules: Rules::QUAKE3,
    rule_keys: &[
        "gravity",
        "speed",
        "powerup",
        "flight",
        "spectator",
        "snap",
        "pmove_fixed",
        "pmove_msec",
        "friction",
        "stop_speed",
        "accelerate",
        "air_accelerate",
        "jump_velocity",
        "accelerate_rule",
    ],
    whole_rules: &["gravity", "speed"],
    snaps: &[Snap::Nearest, Snap::Truncate, Snap::None],
    snap_unit: 1.0,
    limiter: Limiter {
        variable: Some("com_maxfps"),
        default_fps: 125.0,
        fps: 1.0..=1000.0,
        frame_time: FrameTime::WholeCapDown,
        longest_ms: LONGEST_COMMAND_MS as f64,
    },
    walk_keys: KeyValues::all(64),
    run_keys: KeyValues::all(127),
    jump_button: false,
    wire_ms: 0.0..=i32::MAX as f64,
    wire_move: -128..=127,
    wire_angle: 0..=65535,
    half_width: collision::HALF_WIDTH,
    stand_off: collision::STAND_OFF,
    air_step: slide::STEP_HEIGHT,
    coordinate_limit: 1_000_000.0,
    has_slick: true,
    has_knockback: true,
    kept_fall: KeptFall::Overbounce,
    simulate: Simulation::of::<Quake3>,
};

pub(crate) const TREPIDATION: Profile = Profile {
    name: "trepidation",
    label: "Trepidation",
    ..QUAKE3
};

pub(crate) const ELITE_FORCE: Profile = Profile {
    name: "eliteforce",
    label: "Elite Force (not measured)",
    modelled_on: Some(Game::Quake3),
    rules: Rules {
        speed: 250.0,
        ..Rules::QUAKE3
    },
    ..QUAKE3
};

struct Quake3 {
    rules: Rules,
    gravity: f32,
    run_speed: f32,
    fixed_step_ms: Option<i64>,
    /// Trepidation's one change: the ground check can jump.
    air_jumps: bool,
    world: World,
}

#[derive(Clone, Copy, Default)]
struct State {
    body: Body,
    crouched: bool,
    jump_spent: bool,
    timer: Timer,
    /// Added to each command's pitch, so that looking past the limit is forgotten.
    pitch_offset: i32,
    /// How far `pmove_fixed` has simulated beyond the client's clock.
    ms_ahead: i64,
    /// Trepidation's jumps since the ground.
    jump_count: u32,
    /// The last ground sweep, while neither origin nor stance has changed since.
    ground_sweep: Option<Sweep>,
}

/// One countdown serves landings, knockback and water jumps.
#[derive(Clone, Copy, Default)]
struct Timer {
    ms: f32,
    knocked_back: bool,
    water_jumping: bool,
}

impl Engine for Quake3 {
    type State = State;

    fn new(game: Game, rules: &Rules, world: &[Brush]) -> Self {
        Self {
            rules: *rules,
            gravity: rules.gravity.trunc(),
            run_speed: rules.run_speed().trunc(),
            fixed_step_ms: rules.fixed_step_ms().map(i64::from),
            air_jumps: game == Game::Trepidation,
            world: World::new(world),
        }
    }

    fn start(&self, start: &Start) -> State {
        State {
            body: start.body(),
            jump_spent: start.jump_spent,
            timer: Timer {
                ms: start.knockback_ms as f32,
                knocked_back: start.knockback_ms > 0,
                water_jumping: false,
            },
            ..State::default()
        }
    }

    #[inline]
    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        observer: &mut O,
    ) {
        let (mut remaining, longest) = self.schedule(state, command.ms);
        let mut up = command.up;
        while remaining > 0.0 {
            let ms = if remaining < longest {
                remaining
            } else {
                longest
            };
            remaining -= ms;
            observer.step(ms.into(), state.body.velocity);
            Step::new(self, state, command, up, ms).run(observer);
            if state.jump_spent {
                up = HELD_JUMP_UP;
            }
        }
    }

    fn body(state: &State) -> Body {
        state.body
    }

    fn jump_spent(state: &State) -> bool {
        state.jump_spent
    }

    fn forget_world(state: &mut State) {
        state.ground_sweep = None;
    }
}

impl Quake3 {
    /// How many milliseconds a command simulates, and the longest step it may take.
    #[inline]
    fn schedule(&self, state: &mut State, ms: f64) -> (f32, f32) {
        if self.rules.exact_steps {
            return (ms as f32, ms as f32);
        }
        let mut due = i64::from(ms as i32).max(0);
        let mut longest = LONGEST_STEP_MS;
        if let Some(fixed) = self.fixed_step_ms {
            let behind = due - state.ms_ahead;
            due = (behind + fixed - 1) / fixed * fixed;
            state.ms_ahead = due - behind;
            if !self.rules.spectator {
                longest = fixed;
            }
        }
        (due.min(LONGEST_COMMAND_MS) as f32, longest as f32)
    }
}
