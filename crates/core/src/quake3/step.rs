//! The stages of one step, in the order they run (`PmoveSingle`).

use super::{Quake3, State, Timer, Variant};
use crate::angles::{Axes, Turn, wire_degrees};
use crate::observer::Erased;
use crate::world::Hull;
use crate::{Command, Observer, Snap, Stage, SurfaceFlags, Vec3, Width};

const PITCH_LIMIT: i32 = 16000;
/// An up move of this much is the jump key.
pub(crate) const JUMP_KEY: i16 = 10;

/// What a step works with, beside the state that outlives it.
pub(crate) struct Step<'a, V> {
    pub game: &'a Quake3<V>,
    pub state: &'a mut State<V>,
    pub command: &'a Command,
    /// The command's up move, as a held jump key or a split has changed it.
    pub up: i16,
    pub ms: f32,
    pub seconds: f32,
    pub view: Axes,
    pub entry_fall_speed: f32,
    /// The origin's z as this step began.
    pub entry_height: f32,
    pub water_level: u8,
    /// The surface underfoot, walkable or not.
    pub contact: Option<Vec3>,
    /// What is special about the ground, for a player who walks on it.
    pub underfoot: SurfaceFlags,
}

impl<'a, V: Variant> Step<'a, V> {
    #[inline]
    pub fn new(
        game: &'a Quake3<V>,
        state: &'a mut State<V>,
        command: &'a Command,
        up: i16,
        ms: f32,
    ) -> Self {
        Self {
            game,
            command,
            up,
            ms,
            seconds: game.tuning.widths.seconds.to_seconds(ms.into()),
            view: view_axes(state, command, game.tuning.widths.radians),
            entry_fall_speed: state.body.velocity.z,
            entry_height: state.body.origin.z,
            water_level: 0,
            contact: None,
            underfoot: SurfaceFlags::NONE,
            state,
        }
    }

    #[inline]
    pub fn run<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        if self.up < JUMP_KEY {
            self.state.jump_spent = false;
        }
        if self.game.rules.spectator {
            self.state.body.on_ground = false;
            self.update_stance();
            self.fly(&mut Erased(observer));
            self.run_timer();
            return;
        }
        V::begin_step(self);
        self.measure_water();
        self.update_stance();
        self.check_ground(observer);
        self.run_timer();
        V::run_timers(self);
        self.move_player(observer);
        V::after_move(self, observer);
        self.check_ground(observer);
        V::round(self, observer);
    }

    #[inline]
    pub fn hull(&self) -> &'a Hull {
        &self.game.hulls[usize::from(self.state.crouched)]
    }

    #[inline]
    pub fn report<O: Observer + ?Sized>(&self, stage: Stage, observer: &mut O) {
        observer.stage(stage, self.state.body.velocity);
    }

    /// `PM_DropTimers`.
    #[inline]
    fn run_timer(&mut self) {
        let timer = &mut self.state.timer;
        if timer.ms > self.ms {
            timer.ms -= self.ms;
        } else if timer.ms > 0.0 {
            *timer = Timer::default();
        }
    }

    /// `trap_SnapVector`, the cause of every frame-rate effect.
    #[inline]
    pub fn snap_velocity(&mut self) {
        let velocity = &mut self.state.body.velocity;
        match self.game.rules.snap {
            Snap::Nearest => *velocity = velocity.map(round_ties_even),
            Snap::Truncate => *velocity = velocity.map(f32::trunc),
            Snap::None => {}
        }
    }
}

/// `f32::round_ties_even` is a library call on baseline x86-64. From 2²³ up floats are whole, so
/// there the addition itself rounds.
#[inline]
fn round_ties_even(value: f32) -> f32 {
    const WHOLE_FROM: f32 = 8_388_608.0;
    if cfg!(target_arch = "x86_64") && value.abs() < WHOLE_FROM {
        let shift = WHOLE_FROM.copysign(value);
        (value + shift) - shift
    } else {
        value.round_ties_even()
    }
}

/// `PM_UpdateViewAngles`.
#[inline]
fn view_axes<V: Variant>(state: &mut State<V>, command: &Command, width: Width) -> Axes {
    let wanted = i32::from(command.pitch.wrapping_add(state.pitch_offset) as i16);
    let pitch = wanted.clamp(-PITCH_LIMIT, PITCH_LIMIT);
    if pitch != wanted {
        state.pitch_offset = pitch.wrapping_sub(command.pitch);
    }
    let turn = |angle| Turn::of_degrees(wire_degrees(angle), width);
    Axes::new(turn(pitch), turn(command.yaw))
}
