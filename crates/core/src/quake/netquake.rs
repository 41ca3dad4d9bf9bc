//! One frame of Quake: steering, the game rules' jump and water, and gravity.
//!
//! Quake keeps its frame time in 64 bits, so a product that includes it is worked in 64 bits.

use std::sync::Arc;

use super::collision::{Dialect, Hulls};
use super::netquake_move::{rescue, walk};
use super::{SWIM_UP_SPEED, drop_probe, swim_speed, swim_wish};
use crate::angles::{Axes, Turn};
use crate::engine::Engine;
use crate::{
    Body, Command, Game, Observer, Push, PushKind, Rules, Stage, Start, Takeoff, Vec3, Width,
    Widths, World,
};

const JUMP_SPEED: f32 = 270.0;
const AXIS_SPEED_LIMIT: f32 = 2000.0;
const CLIMB_OUT_SPEED: f32 = 225.0;
const CLIMB_OUT_SECONDS: f32 = 2.0;

pub(crate) struct Quake {
    rules: Rules,
    widths: Widths,
    world: Arc<Hulls>,
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    body: Body,
    jump_spent: bool,
    /// The axes of the player's model, which steer on land in place of the view's.
    model: Axes,
    water_level: u8,
    last_free_origin: Vec3,
    clock: f64,
    /// While climbing out of water, the time at which that ends.
    climbing_until: Option<f32>,
    climb_carry: Vec3,
}

impl Engine for Quake {
    type State = State;

    fn new(game: Game, rules: &Rules, world: &World) -> Self {
        Self {
            rules: *rules,
            widths: game.profile().widths(rules),
            world: Hulls::of(Dialect::Quake, world),
        }
    }

    fn start(&self, start: &Start) -> State {
        let level = Turn::of_radians(0.0);
        State {
            body: start.body(),
            jump_spent: start.jump_spent,
            model: Axes::new(level, level),
            water_level: 0,
            last_free_origin: start.origin,
            clock: 0.0,
            climbing_until: None,
            climb_carry: Vec3::ZERO,
        }
    }

    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        observer: &mut O,
    ) {
        let seconds = match self.widths.seconds {
            Width::Double => command.ms as f32 / 1000.0,
            Width::Single => Width::Single.to_seconds(command.ms),
        };
        let seconds = f64::from(seconds).clamp(0.001, 0.1);
        observer.step(seconds * 1000.0, state.body.velocity);
        let view = turn_model(state, command, self.widths.radians);

        if let Some(deadline) = state.climbing_until {
            state.body.velocity = Vec3 {
                z: state.body.velocity.z,
                ..state.climb_carry
            };
            if state.water_level == 0 || state.clock > f64::from(deadline) {
                state.climbing_until = None;
            }
            observer.stage(Stage::WaterJump, state.body.velocity);
        } else if state.water_level >= 2 {
            self.swim(&mut state.body, swim_wish(view, command), seconds, observer);
        } else {
            self.steer(state, command, seconds, observer);
        }

        if state.water_level >= 1 && state.climbing_until.is_none() {
            let drag = 0.8 * f32::from(state.water_level) * seconds as f32;
            state.body.velocity = state.body.velocity - state.body.velocity * drag;
            observer.stage(Stage::Friction, state.body.velocity);
        }
        if state.water_level == 2 && self.try_climb_out(state) {
            observer.stage(Stage::WaterJump, state.body.velocity);
        }
        // The jump comes after friction, so every hop pays one frame of it.
        if try_jump(state, command.buttons.jump) {
            observer.stage(Stage::Jump(Takeoff::PLAIN), state.body.velocity);
        }
        let limited = state
            .body
            .velocity
            .map(|speed| speed.clamp(-AXIS_SPEED_LIMIT, AXIS_SPEED_LIMIT));
        if limited != state.body.velocity {
            state.body.velocity = limited;
            observer.stage(Stage::SpeedLimit, limited);
        }

        state.water_level = self.world.water_level(state.body.origin);
        let climbing = state.climbing_until.is_some();
        if state.water_level < 2 && !climbing {
            let fallen = f64::from(state.body.velocity.z) - f64::from(self.rules.gravity) * seconds;
            state.body.velocity.z = fallen as f32;
            observer.stage(Stage::Gravity, state.body.velocity);
        }
        rescue(
            &self.world,
            &mut state.body.origin,
            &mut state.last_free_origin,
        );
        let may_step = (state.body.on_ground || state.water_level > 0) && !climbing;
        walk(
            &self.world,
            &mut state.body,
            view.forward,
            seconds,
            may_step,
        );
        observer.stage(Stage::Collision(None), state.body.velocity);
        state.clock += seconds;
    }

    fn body(state: &State) -> Body {
        state.body
    }

    fn jump_spent(state: &State) -> bool {
        state.jump_spent
    }
}

impl Quake {
    /// `SV_AirMove`, which despite its name serves the ground too.
    fn steer<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        seconds: f64,
        observer: &mut O,
    ) {
        let body = &mut state.body;
        let accelerate = self.rules.accelerate;
        let wish = state.model.combine(command.forward, command.right).flat();
        let wish_speed = wish.length().min(self.rules.speed);
        let push = if body.on_ground {
            self.apply_friction(body, seconds);
            observer.stage(Stage::Friction, body.velocity);
            Push::new(
                wish.unit(),
                wish_speed,
                (f64::from(accelerate) * seconds * f64::from(wish_speed)) as f32,
            )
        } else {
            let wish = self.held_to_run_speed(wish);
            let amount = (f64::from(accelerate * wish_speed) * seconds) as f32;
            Push {
                direction: wish.unit(),
                wish_speed,
                limit: wish.length(),
                amount,
            }
            .air_capped()
        };
        body.velocity = push.apply(body.velocity);
        observer.stage(Stage::Push(push, PushKind::Plain), body.velocity);
    }

    /// `SV_UserFriction`.
    fn apply_friction(&self, body: &mut Body, seconds: f64) {
        let speed = body.velocity.flat().length();
        if speed == 0.0 {
            return;
        }
        let (from, to) = drop_probe(body.origin, body.velocity, speed);
        let over_drop = self.world.trace_point(from, to).fraction == 1.0;
        let friction = if over_drop {
            self.rules.friction * self.rules.edge_friction
        } else {
            self.rules.friction
        };
        let slowed = slowed(speed, speed.max(self.rules.stop_speed), friction, seconds);
        body.velocity = body.velocity * (slowed / speed);
    }

    /// `SV_WaterMove`. It limits the whole speed, so strafing gains nothing here.
    fn swim<O: Observer + ?Sized>(
        &self,
        body: &mut Body,
        wish: Vec3,
        seconds: f64,
        observer: &mut O,
    ) {
        let speed = body.velocity.length();
        let slowed = slowed(speed, speed, self.rules.friction, seconds);
        if speed != 0.0 {
            body.velocity = body.velocity * (slowed / speed);
        }
        observer.stage(Stage::Friction, body.velocity);

        let wish_speed = swim_speed(wish, &self.rules);
        let amount = (f64::from(self.rules.accelerate * wish_speed) * seconds) as f32;
        let push = Push::new(self.held_to_run_speed(wish).unit(), wish_speed, amount);
        if wish_speed > slowed {
            body.velocity = body.velocity + push.direction * amount.min(wish_speed - slowed);
        }
        observer.stage(Stage::Push(push, PushKind::Plain), body.velocity);
    }

    fn held_to_run_speed(&self, wish: Vec3) -> Vec3 {
        let length = wish.length();
        if length > self.rules.speed {
            wish * (self.rules.speed / length)
        } else {
            wish
        }
    }

    /// `CheckWaterJump`: a bank at the waist and none at the head.
    #[cold]
    fn try_climb_out(&self, state: &mut State) -> bool {
        let reach = state.model.forward.flat() * 24.0;
        let waist = state.body.origin.raised(8.0);
        let bank = self.world.trace_point(waist, waist + reach);
        if bank.fraction == 1.0 {
            return false;
        }
        state.climb_carry = bank.normal * -50.0;
        let head = waist.raised(32.0).raised(-8.0);
        if self.world.trace_point(head, head + reach).fraction < 1.0 {
            return false;
        }
        state.body.velocity.z = CLIMB_OUT_SPEED;
        state.jump_spent = true;
        state.climbing_until = Some(state.clock as f32 + CLIMB_OUT_SECONDS);
        true
    }
}

fn slowed(speed: f32, control: f32, friction: f32, seconds: f64) -> f32 {
    ((f64::from(speed) - seconds * f64::from(control) * f64::from(friction)) as f32).max(0.0)
}

/// Turns the model to the view and leans it into sideways motion (`V_CalcRoll`). Returns the view.
#[inline(never)]
fn turn_model(state: &mut State, command: &Command, width: Width) -> Axes {
    let turn = |degrees| Turn::of_degrees(degrees, width);
    let degrees = |angle: i32| f32::from(angle as i8) * (360.0 / 256.0);
    let pitch = degrees(command.pitch);
    let yaw = turn(degrees(command.yaw));
    let sideways = state.body.velocity.dot(state.model.right);
    let lean = if sideways.abs() < 200.0 {
        sideways.abs() * 2.0 / 200.0
    } else {
        2.0
    };
    let roll = (lean * 4.0).copysign(sideways);
    state.model = Axes::rolled(turn(-pitch / 3.0), yaw, turn(roll));
    Axes::new(turn(pitch), yaw)
}

/// `PlayerJump`.
fn try_jump(state: &mut State, pressed: bool) -> bool {
    state.jump_spent &= pressed;
    if !pressed || state.climbing_until.is_some() {
        return false;
    }
    if state.water_level >= 2 {
        state.body.velocity.z = SWIM_UP_SPEED;
        return true;
    }
    let jumps = state.body.on_ground && !state.jump_spent;
    if jumps {
        state.body.velocity.z += JUMP_SPEED;
        state.body.on_ground = false;
        state.jump_spent = true;
    }
    jumps
}
