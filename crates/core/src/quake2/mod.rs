//! Quake II 3.19 (`Pmove`). A command is one step, however long.

mod collision;
mod eighths;
mod slide;

use std::sync::Arc;

use crate::angles::{Axes, Turn, wire_degrees};
use crate::brush::Contents;
use crate::engine::Engine;
use crate::quake::swim_wish;
use crate::{
    Body, Command, Game, Observer, Push, PushKind, Rules, Snap, Stage, Start, Takeoff, Vec3, Width,
    Widths, World,
};
use collision::Hulls;
pub(crate) use collision::{BOX_HEIGHT, HALF_WIDTH};
pub(crate) use slide::STEP_HEIGHT;

const JUMP_KEY: i16 = 10;
const JUMP_SPEED: f32 = 270.0;
const CROUCH_SPEED: f32 = 100.0;
const SWIM_ACCELERATE: f32 = 10.0;
/// Rising faster than this is never grounded.
const LIFT_OFF_SPEED: f32 = 180.0;
const PITCH_LIMIT: f32 = 89.0;

pub(crate) struct Quake2 {
    rules: Rules,
    widths: Widths,
    gravity: f32,
    world: Arc<Hulls>,
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    body: Body,
    crouched: bool,
    jump_spent: bool,
    timer: Option<Timer>,
}

/// A tick is nominally 8 ms, but every step takes at least one.
#[derive(Clone, Copy)]
struct Timer {
    kind: TimerKind,
    ticks: i32,
}

#[derive(Clone, Copy, PartialEq)]
enum TimerKind {
    Landing,
    WaterJump,
}

impl State {
    fn is_timing(&self, kind: TimerKind) -> bool {
        self.timer.is_some_and(|timer| timer.kind == kind)
    }
}

/// What a step has found out by the time the keys act.
struct Surroundings {
    seconds: f32,
    water_level: u8,
    /// Grounded, and not lifted by this step's jump.
    walking: bool,
    slick: bool,
}

impl Engine for Quake2 {
    type State = State;

    fn new(game: Game, rules: &Rules, world: &World) -> Self {
        Self {
            rules: *rules,
            widths: game.profile().widths(rules),
            gravity: rules.gravity.trunc(),
            world: Hulls::of(world),
        }
    }

    fn start(&self, start: &Start) -> State {
        let mut body = start.body();
        if self.rules.snap != Snap::None {
            body.origin = body.origin.map(eighths::cut);
            body.velocity = body.velocity.map(eighths::cut);
        }
        State {
            body,
            crouched: false,
            jump_spent: start.jump_spent,
            timer: None,
        }
    }

    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        observer: &mut O,
    ) {
        let ms = if self.rules.exact_steps {
            command.ms
        } else {
            f64::from(command.ms as u8)
        };
        let seconds = self.widths.seconds.to_seconds(ms);
        let entry_origin = state.body.origin;
        observer.step(ms, state.body.velocity);

        state.crouched = (command.up < 0 && state.body.on_ground)
            || (state.crouched && self.world.hull(false).is_blocked(entry_origin));
        let slick = self.find_ground(state);
        let water_level = self.world.water_level(entry_origin, state.crouched);
        if water_level == 2 && state.timer.is_none() && self.try_water_jump(state, command) {
            observer.stage(Stage::WaterJump, state.body.velocity);
        }
        state.timer = state.timer.and_then(|timer| {
            let ticks = timer.ticks - (ms as i32 / 8).max(1);
            (ticks > 0).then_some(Timer { ticks, ..timer })
        });

        let moves = if state.is_timing(TimerKind::WaterJump) {
            state.body.velocity.z -= self.gravity * seconds;
            observer.stage(Stage::Gravity, state.body.velocity);
            state.timer = state.timer.filter(|_| state.body.velocity.z >= 0.0);
            true
        } else {
            let lifted = try_jump(state, command.up, water_level);
            if lifted {
                observer.stage(Stage::Jump(Takeoff::PLAIN), state.body.velocity);
            }
            let walking = state.body.on_ground && !lifted;
            self.steer(
                state,
                command,
                &Surroundings {
                    seconds,
                    water_level,
                    walking,
                    slick,
                },
                observer,
            )
        };
        let hull = self.world.hull(state.crouched);
        if moves {
            slide::step_slide(hull, &mut state.body, seconds, state.timer.is_some());
        }
        observer.stage(Stage::Collision(None), state.body.velocity);
        self.find_ground(state);
        if self.rules.snap != Snap::None {
            state.body.velocity = state.body.velocity.map(eighths::cut);
            state.body.origin =
                eighths::free_origin(hull, state.body.origin).unwrap_or(entry_origin);
        }
        observer.stage(Stage::Rounding, state.body.velocity);
    }

    fn body(state: &State) -> Body {
        state.body
    }

    fn jump_spent(state: &State) -> bool {
        state.jump_spent
    }

    fn crouched_height(&self, state: &State) -> Option<f32> {
        state.crouched.then_some(collision::CROUCHED_HEIGHT)
    }
}

impl Quake2 {
    /// Friction, the push and gravity. Returns whether the player then moves.
    fn steer<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        around: &Surroundings,
        observer: &mut O,
    ) -> bool {
        let push = self.push(command, state.crouched, around);
        let velocity = &mut state.body.velocity;
        *velocity = self.after_friction(*velocity, around);
        observer.stage(Stage::Friction, *velocity);

        let swimming = around.water_level >= 2;
        let walking = around.walking && !swimming;
        if walking && velocity.z != 0.0 {
            velocity.z = 0.0;
            observer.stage(Stage::Collision(None), *velocity);
        }
        *velocity = push.apply(*velocity);
        observer.stage(Stage::Push(push, PushKind::Plain), *velocity);
        if !swimming && (!walking || self.gravity <= 0.0) {
            velocity.z -= self.gravity * around.seconds;
            observer.stage(Stage::Gravity, *velocity);
        }
        !walking || velocity.x != 0.0 || velocity.y != 0.0
    }

    /// `PM_CatagorizePosition`. Returns whether the ground is slick.
    #[inline(never)]
    fn find_ground(&self, state: &mut State) -> bool {
        let Body {
            origin,
            velocity,
            on_ground: was_grounded,
        } = state.body;
        state.body.on_ground = false;
        if velocity.z > LIFT_OFF_SPEED {
            return false;
        }
        let sweep = self
            .world
            .hull(state.crouched)
            .sweep(origin, origin.raised(-0.25));
        if sweep.hit_floor() || sweep.began_inside {
            state.body.on_ground = true;
            state.timer = state
                .timer
                .filter(|timer| timer.kind != TimerKind::WaterJump);
            // Only a fall that ends just above the floor still has the speed for this.
            if !was_grounded && velocity.z < -200.0 {
                state.timer = Some(Timer {
                    kind: TimerKind::Landing,
                    ticks: if velocity.z < -400.0 { 25 } else { 18 },
                });
            }
        }
        sweep.slick
    }

    /// `PM_CheckSpecialMovement`.
    #[cold]
    fn try_water_jump(&self, state: &mut State, command: &Command) -> bool {
        let ahead = axes(command, 1.0, self.widths.radians)
            .forward
            .flat()
            .unit();
        let bank = (state.body.origin + ahead * 30.0).raised(4.0);
        let jumps = self.world.contents(bank) == Contents::Solid
            && self.world.contents(bank.raised(16.0)) == Contents::Empty;
        if jumps {
            state.body.velocity = Vec3 {
                z: 350.0,
                ..ahead * 50.0
            };
            state.timer = Some(Timer {
                kind: TimerKind::WaterJump,
                ticks: 255,
            });
        }
        jumps
    }

    /// `PM_Friction`.
    #[inline(never)]
    fn after_friction(&self, velocity: Vec3, around: &Surroundings) -> Vec3 {
        let speed = velocity.length();
        if speed < 1.0 {
            return Vec3::new(0.0, 0.0, velocity.z);
        }
        let mut loss = speed * f32::from(around.water_level) * around.seconds;
        if around.walking && !around.slick {
            loss += speed.max(self.rules.stop_speed) * self.rules.friction * around.seconds;
        }
        velocity * ((speed - loss).max(0.0) / speed)
    }

    #[inline(never)]
    fn push(&self, command: &Command, crouched: bool, around: &Surroundings) -> Push {
        let rules = &self.rules;
        let seconds = around.seconds;
        if around.water_level >= 2 {
            let wish = swim_wish(axes(command, 1.0, self.widths.radians), command);
            let speed = wish.length().min(rules.speed) * 0.5;
            return Push::new(wish.unit(), speed, SWIM_ACCELERATE * seconds * speed);
        }
        let wish = axes(command, 3.0, self.widths.radians)
            .combine(command.forward, command.right)
            .flat();
        let speed = wish
            .length()
            .min(if crouched { CROUCH_SPEED } else { rules.speed });
        if around.walking {
            Push::new(wish.unit(), speed, rules.accelerate * seconds * speed)
        } else if rules.air_accelerate == 0.0 {
            Push::new(wish.unit(), speed, seconds * speed)
        } else {
            Push::new(wish.unit(), speed, rules.accelerate * speed * seconds).air_capped()
        }
    }
}

/// On land the wish follows a third of the pitch.
#[inline(never)]
fn axes(command: &Command, pitch_divisor: f32, width: Width) -> Axes {
    let pitch = wire_degrees(command.pitch).min(PITCH_LIMIT) / pitch_divisor;
    Axes::new(
        Turn::of_degrees(pitch, width),
        Turn::of_degrees(wire_degrees(command.yaw), width),
    )
}

/// `PM_CheckJump`. Returns whether the player is lifted off the ground for this step.
fn try_jump(state: &mut State, up: i16, water_level: u8) -> bool {
    if state.is_timing(TimerKind::Landing) {
        return false;
    }
    state.jump_spent &= up >= JUMP_KEY;
    if up < JUMP_KEY || state.jump_spent {
        return false;
    }
    let velocity = &mut state.body.velocity;
    if water_level >= 2 {
        if velocity.z > -300.0 {
            velocity.z = 100.0;
        }
        return true;
    }
    if state.body.on_ground {
        // Adding to an upward speed is what makes double jumps and ramp jumps.
        velocity.z = (velocity.z + JUMP_SPEED).max(JUMP_SPEED);
        state.jump_spent = true;
    }
    state.body.on_ground
}
