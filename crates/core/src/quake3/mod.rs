//! The engine of Quake III Arena 1.32b and its variants. This file turns commands into steps
//! (`Pmove`).

mod impact;
mod modes;
mod sense;
pub(crate) mod slide;
mod step;
mod tuning;
mod variant;

use std::marker::PhantomData;
use std::sync::Arc;

use crate::engine::Engine;
use crate::launchable::{Launchable, Timer};
use crate::world::Hull;
use crate::{Body, Bounds, Command, Game, Mover, Observer, Rules, Start, Sweep, World};
pub(crate) use impact::damage_of;
pub(crate) use sense::Footing;
pub(crate) use step::{JUMP_KEY, Step};
pub(crate) use tuning::Tuning;
pub(crate) use variant::{Plain, Variant};

pub(crate) const MAX_COMMAND_MS: i64 = 1000;
/// The up move of a split command's later steps, once it has jumped.
const HELD_JUMP_UP: i16 = 20;

pub(crate) struct Quake3<V> {
    pub game: Game,
    pub rules: Rules,
    pub tuning: Tuning,
    pub world: World,
    /// The world as a standing player meets it, and as a crouched one does.
    pub hulls: [Arc<Hull>; 2],
    pub has_water: bool,
    fixed_step_ms: Option<i64>,
    variant: PhantomData<V>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct State<V> {
    pub body: Body,
    pub crouched: bool,
    pub jump_spent: bool,
    pub timer: Timer,
    /// What only this variant remembers.
    pub own: V,
    /// Added to each command's pitch, so that looking past the limit is forgotten.
    pitch_offset: i32,
    /// How far `pmove_fixed` has simulated beyond the client's clock.
    ms_ahead: i64,
    /// The last ground sweep, while neither origin nor stance has changed since.
    ground_sweep: Option<Sweep>,
}

impl<V: Variant> Engine for Quake3<V> {
    type State = State<V>;

    fn new(game: Game, rules: &Rules, world: &World) -> Self {
        let profile = game.profile();
        let rules = profile.obeyed(rules);
        let mut tuning = Tuning::new(profile, &rules);
        (profile.tune)(&mut tuning, &rules);
        Self {
            game,
            rules,
            tuning,
            world: world.clone(),
            hulls: [tuning.standing, tuning.crouched]
                .map(|stance| world.hull(Mover::Player(stance.shape))),
            has_water: world.geometry().has_water_in(Bounds::EVERYWHERE),
            fixed_step_ms: rules.fixed_step_ms().map(i64::from),
            variant: PhantomData,
        }
    }

    fn start(&self, start: &Start) -> State<V> {
        let knocked_back = start.knockback_ms > 0;
        let timer_ms = if knocked_back {
            start.knockback_ms
        } else {
            start.timer_ms
        };
        let mut own = V::default();
        own.restore(start);
        State {
            body: start.body(),
            jump_spent: start.jump_spent,
            timer: Timer {
                ms: timer_ms as f32,
                knocked_back,
                water_jumping: false,
            },
            own,
            ..State::default()
        }
    }

    #[inline]
    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut State<V>,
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
            self.step(state, command, up, ms, observer);
            if state.jump_spent {
                up = HELD_JUMP_UP;
            }
        }
        V::after_command(self, state, observer);
    }

    fn body(state: &State<V>) -> Body {
        state.body
    }

    fn jump_spent(state: &State<V>) -> bool {
        state.jump_spent
    }

    fn crouched_height(&self, state: &State<V>) -> Option<f32> {
        state.crouched.then_some(self.tuning.crouched.shape.height)
    }

    fn save(state: &State<V>, start: &mut Start) {
        if !state.timer.knocked_back {
            start.timer_ms = state.timer.ms as u32;
        }
        state.own.save(start);
    }

    fn launchable(state: &mut State<V>) -> Option<Launchable<'_>> {
        // A teleporter may move the origin.
        state.ground_sweep = None;
        Some(Launchable {
            body: &mut state.body,
            timer: &mut state.timer,
            pitch_offset: &mut state.pitch_offset,
            crouched: state.crouched,
        })
    }

    fn forget_world(state: &mut State<V>) {
        state.ground_sweep = None;
    }
}

impl<V: Variant> Quake3<V> {
    // Inlined, it would be readied for a loop that nearly always runs once.
    #[inline(never)]
    fn step<O: Observer + ?Sized>(
        &self,
        state: &mut State<V>,
        command: &Command,
        up: i16,
        ms: f32,
        observer: &mut O,
    ) {
        observer.step(ms.into(), state.body.velocity);
        Step::new(self, state, command, up, ms).run(observer);
    }

    /// How many milliseconds a command simulates, and the longest step it may take.
    #[inline]
    fn schedule(&self, state: &mut State<V>, ms: f64) -> (f32, f32) {
        if self.rules.exact_steps {
            return (ms as f32, ms as f32);
        }
        let mut due = i64::from(ms as i32).max(0);
        let mut longest = self.tuning.longest_step_ms;
        if let Some(fixed) = self.fixed_step_ms {
            let behind = due - state.ms_ahead;
            due = (behind + fixed - 1) / fixed * fixed;
            state.ms_ahead = due - behind;
            if !self.rules.spectator {
                longest = fixed;
            }
        }
        if due > MAX_COMMAND_MS {
            state.own.skip((due - MAX_COMMAND_MS) as f32);
        }
        (due.min(MAX_COMMAND_MS) as f32, longest as f32)
    }
}
