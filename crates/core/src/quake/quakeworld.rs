//! QuakeWorld's movement, as its server computes it (`PlayerMove`).

use std::sync::Arc;

use super::collision::{Dialect, Hulls};
use super::slide::slide;
use super::{STEP_HEIGHT, SWIM_UP_SPEED, drop_probe, swim_speed, swim_wish};
use crate::angles::{Axes, Turn, wire_degrees};
use crate::brush::Contents;
use crate::engine::Engine;
use crate::{
    Body, Command, Game, Observer, Push, PushKind, Rules, Stage, Start, Takeoff, Vec3, Widths,
    World,
};

const MAX_STEP_MS: u8 = 50;
const JUMP_SPEED: f32 = 270.0;
/// Rising faster than this is never grounded.
const LIFT_OFF_SPEED: f32 = 180.0;
const EDGE_FRICTION: f32 = 2.0;
const WATER_FRICTION: f32 = 4.0;
const SWIM_ACCELERATE: f32 = 10.0;

pub(crate) struct QuakeWorld {
    rules: Rules,
    widths: Widths,
    world: Arc<Hulls>,
}

#[derive(Clone, Copy)]
pub(crate) struct State {
    body: Body,
    jump_spent: bool,
    /// Seconds left of climbing out of water, during which there is no friction and no push.
    climb_timer: f32,
}

impl Engine for QuakeWorld {
    type State = State;

    fn new(game: Game, rules: &Rules, world: &World) -> Self {
        Self {
            rules: *rules,
            widths: game.profile().widths(rules),
            world: Hulls::of(Dialect::QuakeWorld, world),
        }
    }

    fn start(&self, start: &Start) -> State {
        State {
            body: start.body(),
            jump_spent: start.jump_spent,
            climb_timer: 0.0,
        }
    }

    fn advance<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        observer: &mut O,
    ) {
        let (pieces, ms) = if self.rules.exact_steps {
            (1, command.ms)
        } else {
            halved(command.ms as u8)
        };
        let turn = |angle| Turn::of_degrees(wire_degrees(angle), self.widths.radians);
        let view = Axes::new(turn(command.pitch), turn(command.yaw));
        let seconds = self.widths.seconds.to_seconds(ms);
        for _ in 0..pieces {
            observer.step(ms, state.body.velocity);
            self.step(state, command, view, seconds, observer);
        }
    }

    fn body(state: &State) -> Body {
        state.body
    }

    fn jump_spent(state: &State) -> bool {
        state.jump_spent
    }
}

/// A long command becomes equal pieces, and loses its odd milliseconds (`SV_RunCmd`).
fn halved(mut ms: u8) -> (u8, f64) {
    let mut pieces = 1;
    while ms > MAX_STEP_MS {
        ms /= 2;
        pieces *= 2;
    }
    (pieces, ms.into())
}

impl QuakeWorld {
    fn step<O: Observer + ?Sized>(
        &self,
        state: &mut State,
        command: &Command,
        view: Axes,
        seconds: f32,
        observer: &mut O,
    ) {
        self.nudge(&mut state.body.origin);
        self.find_ground(state);
        let water_level = self.world.water_level(state.body.origin);
        if water_level == 2 && self.try_climb_out(state, view.forward) {
            observer.stage(Stage::WaterJump, state.body.velocity);
        }
        if state.body.velocity.z < 0.0 {
            state.climb_timer = 0.0;
        }
        // The jump comes before friction, so a hop on the first grounded step loses no speed.
        if try_jump(state, command.buttons.jump, water_level, seconds) {
            observer.stage(Stage::Jump(Takeoff::PLAIN), state.body.velocity);
        }
        let in_control = state.climb_timer == 0.0;
        if in_control {
            state.body.velocity = self.after_friction(&state.body, water_level, seconds);
            observer.stage(Stage::Friction, state.body.velocity);
        }

        let swimming = water_level >= 2;
        let walking = state.body.on_ground;
        if walking && !swimming && state.body.velocity.z != 0.0 {
            state.body.velocity.z = 0.0;
            observer.stage(Stage::Collision(None), state.body.velocity);
        }
        if in_control {
            let push = self.push(command, view, swimming, walking, seconds);
            state.body.velocity = push.apply(state.body.velocity);
            observer.stage(Stage::Push(push, PushKind::Plain), state.body.velocity);
        }
        if swimming {
            self.swim(state, seconds);
        } else if walking {
            self.walk(state, seconds);
        } else {
            state.body.velocity.z -= self.rules.gravity * seconds;
            observer.stage(Stage::Gravity, state.body.velocity);
            self.slide(state, seconds);
        }
        observer.stage(Stage::Collision(None), state.body.velocity);
        self.find_ground(state);
    }

    /// `NudgePosition`.
    #[inline(never)]
    fn nudge(&self, origin: &mut Vec3) {
        const OFFSETS: [f32; 3] = [0.0, -0.125, 0.125];
        let mut nearby = (0..27).map(|index| {
            *origin
                + Vec3::new(
                    OFFSETS[index / 3 % 3],
                    OFFSETS[index % 3],
                    OFFSETS[index / 9],
                )
        });
        if let Some(free) = nearby.find(|&point| self.world.is_free(point)) {
            *origin = free;
        }
    }

    /// `PM_CatagorizePosition`. It pulls the player down without stopping a fall, so the next
    /// jump, which adds to the vertical speed, can be swallowed.
    #[inline(never)]
    fn find_ground(&self, state: &mut State) {
        let body = &mut state.body;
        body.on_ground = false;
        if body.velocity.z > LIFT_OFF_SPEED {
            return;
        }
        let trace = self.world.trace(body.origin, body.origin.raised(-1.0));
        if trace.hit_floor() {
            body.on_ground = true;
            body.origin = trace.end;
            state.climb_timer = 0.0;
        }
    }

    /// `CheckWaterJump`.
    #[cold]
    fn try_climb_out(&self, state: &mut State, facing: Vec3) -> bool {
        let ahead = facing.flat().unit();
        let bank = (state.body.origin + ahead * 24.0).raised(8.0);
        let climbs = state.climb_timer == 0.0
            && state.body.velocity.z >= -180.0
            && self.world.contents(bank) == Contents::Solid
            && self.world.contents(bank.raised(24.0)) == Contents::Empty;
        if climbs {
            state.body.velocity = Vec3 {
                z: 310.0,
                ..ahead * 50.0
            };
            state.climb_timer = 2.0;
            state.jump_spent = true;
        }
        climbs
    }

    /// `PM_Friction`. Its probe for a drop is the whole player, not a point as in Quake.
    #[inline(never)]
    fn after_friction(&self, body: &Body, water_level: u8, seconds: f32) -> Vec3 {
        let speed = body.velocity.length();
        if speed < 1.0 {
            return Vec3::new(0.0, 0.0, body.velocity.z);
        }
        let loss = if water_level >= 2 {
            speed * WATER_FRICTION * f32::from(water_level) * seconds
        } else if body.on_ground {
            let (from, to) = drop_probe(body.origin, body.velocity, speed);
            let over_drop = self.world.trace(from, to).fraction == 1.0;
            let friction = self.rules.friction * if over_drop { EDGE_FRICTION } else { 1.0 };
            speed.max(self.rules.stop_speed) * friction * seconds
        } else {
            0.0
        };
        body.velocity * ((speed - loss).max(0.0) / speed)
    }

    #[inline(never)]
    fn push(
        &self,
        command: &Command,
        view: Axes,
        swimming: bool,
        walking: bool,
        seconds: f32,
    ) -> Push {
        if swimming {
            let wish = swim_wish(view, command);
            let speed = swim_speed(wish, &self.rules);
            return Push::new(wish.unit(), speed, SWIM_ACCELERATE * seconds * speed);
        }
        let wish = view.levelled().combine(command.forward, command.right);
        let speed = wish.length().min(self.rules.speed);
        if walking {
            Push::new(wish.unit(), speed, self.rules.accelerate * seconds * speed)
        } else {
            Push::new(wish.unit(), speed, self.rules.accelerate * speed * seconds).air_capped()
        }
    }

    fn slide(&self, state: &mut State, seconds: f32) {
        let entry = state.body.velocity;
        let met = slide(&self.world, &mut state.body, seconds);
        if state.climb_timer != 0.0 && !met.trapped {
            state.body.velocity = entry;
        }
    }

    /// `PM_WaterMove`: drops onto the goal from above, so that a swimmer rides up steps.
    #[inline(never)]
    fn swim(&self, state: &mut State, seconds: f32) {
        let goal = state.body.origin + state.body.velocity * seconds;
        let trace = self.world.trace(goal.raised(STEP_HEIGHT + 1.0), goal);
        if trace.trapped {
            self.slide(state, seconds);
        } else {
            state.body.origin = trace.end;
        }
    }

    /// `PM_GroundMove`: when blocked, takes whichever of a low and a high route gets further.
    #[inline(never)]
    fn walk(&self, state: &mut State, seconds: f32) {
        let Body {
            origin, velocity, ..
        } = state.body;
        if velocity == Vec3::ZERO {
            return;
        }
        let direct = self.world.trace(origin, origin + velocity * seconds);
        if direct.fraction == 1.0 {
            state.body.origin = direct.end;
            return;
        }
        let mut high = *state;
        self.slide(state, seconds);

        let lift = self.world.trace(origin, origin.raised(STEP_HEIGHT));
        if !lift.trapped {
            high.body.origin = lift.end;
        }
        self.slide(&mut high, seconds);
        let drop = self
            .world
            .trace(high.body.origin, high.body.origin.raised(-STEP_HEIGHT));
        if drop.hit_floor() && origin.level_reach(drop.end) >= origin.level_reach(state.body.origin)
        {
            state.body.origin = drop.end;
            state.body.velocity = Vec3 {
                z: state.body.velocity.z,
                ..high.body.velocity
            };
        }
    }
}

/// `JumpButton`. The climb timer runs down here and nowhere else.
fn try_jump(state: &mut State, pressed: bool, water_level: u8, seconds: f32) -> bool {
    if !pressed {
        state.jump_spent = false;
        return false;
    }
    if state.climb_timer != 0.0 {
        state.climb_timer = (state.climb_timer - seconds).max(0.0);
        return false;
    }
    if water_level >= 2 {
        state.body.velocity.z = SWIM_UP_SPEED;
    } else if state.body.on_ground && !state.jump_spent {
        state.body.velocity.z += JUMP_SPEED;
        state.jump_spent = true;
    } else {
        return false;
    }
    state.body.on_ground = false;
    true
}
