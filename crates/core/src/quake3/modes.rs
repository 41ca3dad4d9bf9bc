//! The ways of moving: walking, falling, swimming, flying and jumping out of water.

use super::slide::{clip, turn_along};
use super::step::Step;
use super::{Timer, Variant};
use crate::angles::Axes;
use crate::observer::Erased;
use crate::{
    AccelerateRule, Contents, Observer, Push, PushKind, Stage, StepUp, SurfaceFlags, Vec3,
};

const CROUCH_SCALE: f32 = 0.25;
const SINK_SPEED: f32 = 60.0;
const FLY_ACCELERATE: f32 = 8.0;
const FLIGHT_FRICTION: f32 = 3.0;
const SPECTATOR_FRICTION: f32 = 5.0;
const WATER_JUMP_MS: f32 = 2000.0;

impl<V: Variant> Step<'_, V> {
    #[inline]
    pub fn move_player<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        if self.game.rules.flight {
            return self.fly(&mut Erased(observer));
        }
        if self.state.timer.water_jumping || (self.water_level == 2 && self.try_water_jump()) {
            return self.water_jump(&mut Erased(observer));
        }
        if self.water_level >= 2 {
            return self.swim(&mut Erased(observer));
        }
        if let (true, Some(ground)) = (self.state.body.on_ground, self.contact) {
            // The jump is decided before friction, so a perfect hop loses nothing.
            let Some(takeoff) = V::try_jump(self, observer) else {
                return self.walk(ground, observer);
            };
            self.contact = None;
            self.state.body.on_ground = false;
            self.report(Stage::Jump(takeoff), observer);
        }
        self.fall(observer);
    }

    /// `PM_WalkMove`.
    #[inline]
    fn walk<O: Observer + ?Sized>(&mut self, ground: Vec3, observer: &mut O) {
        let tuning = &self.game.tuning;
        self.apply_friction(observer);
        let along_ground = Axes {
            forward: clip(self.view.forward.flat(), ground).unit(),
            right: clip(self.view.right, ground).unit(),
        };
        let wish = along_ground.combine(self.command.forward, self.command.right);
        let mut wish_speed = wish.length() * V::input_scale(self);
        if self.state.crouched {
            wish_speed = wish_speed.min(tuning.run_speed * CROUCH_SCALE);
        }
        if self.water_level == 1 {
            wish_speed = wish_speed.min(tuning.run_speed * tuning.wade_scale);
        }
        let loose = self.has_loose_footing();
        let rate = if loose {
            tuning.slick_accelerate
        } else {
            self.game.rules.accelerate
        };
        self.accelerate(wish, wish_speed, rate, observer);
        if loose {
            self.state.body.velocity.z -= self.gravity_loss();
            self.report(Stage::Gravity, observer);
        }
        let velocity = V::along_ground(self, ground);
        self.state.body.velocity = velocity;
        let moves = velocity.x != 0.0 || velocity.y != 0.0;
        let step_up = if moves {
            self.slide_and_step(None)
        } else {
            None
        };
        self.report(Stage::Collision(step_up), observer);
    }

    /// `PM_AirMove`.
    #[inline]
    fn fall<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        self.apply_friction(observer);
        let wish = self
            .view
            .levelled()
            .combine(self.command.forward, self.command.right);
        V::push_in_air(self, wish, wish.length() * V::input_scale(self), observer);
        if let Some(slope) = self.contact {
            self.state.body.velocity = clip(self.state.body.velocity, slope);
            self.report(Stage::Collision(None), observer);
        }
        if let Some(step_up) = self.move_under_gravity(observer) {
            V::after_air_step(self, step_up, observer);
        }
    }

    /// `PM_WaterMove`.
    #[cold]
    #[inline(never)]
    fn swim(&mut self, observer: &mut dyn Observer) {
        self.apply_friction(observer);
        let wish = if V::input_scale(self) == 0.0 {
            Vec3::new(0.0, 0.0, -SINK_SPEED)
        } else {
            self.free_wish()
        };
        let tuning = &self.game.tuning;
        let wish_speed = wish.length().min(tuning.run_speed * tuning.swim_scale);
        self.accelerate(wish, wish_speed, tuning.swim_accelerate, observer);
        let velocity = &mut self.state.body.velocity;
        if let Some(ground) = self.contact.filter(|&ground| velocity.dot(ground) < 0.0) {
            *velocity = turn_along(*velocity, ground);
        }
        self.slide(None);
        self.report(Stage::Collision(None), observer);
    }

    /// `PM_FlyMove`.
    #[cold]
    #[inline(never)]
    pub fn fly(&mut self, observer: &mut dyn Observer) {
        self.apply_friction(observer);
        let wish = self.free_wish();
        self.accelerate(wish, wish.length(), FLY_ACCELERATE, observer);
        let step_up = self.slide_and_step(None);
        self.report(Stage::Collision(step_up), observer);
    }

    /// `PM_CheckWaterJump`: a bank ahead, with nothing above it.
    #[cold]
    fn try_water_jump(&mut self) -> bool {
        let facing = self.view.forward;
        let bank = (self.state.body.origin + facing.flat().unit() * 30.0).raised(4.0);
        let world = self.game.world.geometry();
        let is_clear = match world.contents(bank.raised(16.0)) {
            Contents::Solid | Contents::Clip => false,
            Contents::Water | Contents::Other => self.game.tuning.jumps_onto_flooded_banks,
            Contents::Empty => true,
        };
        if self.state.timer.ms > 0.0 || world.contents(bank) != Contents::Solid || !is_clear {
            return false;
        }
        self.state.body.velocity = Vec3 {
            z: 350.0,
            ..facing * 200.0
        };
        self.state.timer.ms = WATER_JUMP_MS;
        self.state.timer.water_jumping = true;
        true
    }

    /// `PM_WaterJumpMove`, which applies gravity twice.
    #[cold]
    fn water_jump(&mut self, observer: &mut dyn Observer) {
        self.report(Stage::WaterJump, observer);
        self.move_under_gravity(observer);
        self.state.body.velocity.z -= self.gravity_loss();
        self.report(Stage::Gravity, observer);
        if self.state.body.velocity.z < 0.0 {
            self.state.timer = Timer::default();
        }
    }

    #[inline]
    fn move_under_gravity<O: Observer + ?Sized>(&mut self, observer: &mut O) -> Option<StepUp> {
        let fallen = self.state.body.velocity.raised(-self.gravity_loss());
        observer.stage(Stage::Gravity, fallen);
        let step_up = self.slide_and_step(Some(fallen.z));
        self.report(Stage::Collision(step_up), observer);
        step_up
    }

    /// `PM_Friction`.
    #[inline]
    fn apply_friction<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        let velocity = self.state.body.velocity;
        let walking = self.state.body.on_ground;
        let speed = if walking {
            velocity.flat().length()
        } else {
            velocity.length()
        };
        self.state.body.velocity = if speed < 1.0 {
            Vec3::new(0.0, 0.0, velocity.z)
        } else {
            let rules = &self.game.rules;
            let mut loss = 0.0;
            if walking && self.water_level <= 1 && !self.has_loose_footing() {
                loss += speed.max(rules.stop_speed) * rules.friction * self.seconds;
            }
            if self.water_level >= 1 {
                let drag = speed * self.game.tuning.water_friction;
                loss += drag * f32::from(self.water_level) * self.seconds;
            }
            if rules.flight {
                loss += speed * FLIGHT_FRICTION * self.seconds;
            }
            if rules.spectator {
                loss += speed * SPECTATOR_FRICTION * self.seconds;
            }
            if loss == 0.0 {
                velocity
            } else {
                velocity * ((speed - loss).max(0.0) / speed)
            }
        };
        self.report(Stage::Friction, observer);
    }

    /// A plain push, reported.
    #[inline]
    pub fn accelerate<O: Observer + ?Sized>(
        &mut self,
        wish: Vec3,
        wish_speed: f32,
        rate: f32,
        observer: &mut O,
    ) {
        let push = self.push(wish, wish_speed, rate);
        self.report(Stage::Push(push, PushKind::Plain), observer);
    }

    /// `PM_Accelerate`.
    #[inline]
    pub fn push(&mut self, wish: Vec3, wish_speed: f32, rate: f32) -> Push {
        let push = Push::new(wish.unit(), wish_speed, self.push_amount(rate, wish_speed));
        let velocity = self.state.body.velocity;
        self.state.body.velocity = match self.game.tuning.accelerate_rule {
            AccelerateRule::Quake2 => push.apply(velocity),
            AccelerateRule::Proper => {
                let gap = push.direction * wish_speed - velocity;
                velocity + gap.unit() * push.amount.min(gap.length())
            }
        };
        push
    }

    /// The most that this step's push can add.
    #[inline]
    pub fn push_amount(&self, rate: f32, wish_speed: f32) -> f32 {
        rate * self.seconds * wish_speed
    }

    /// `PM_CmdScale`: keeps a diagonal from being faster. The jump key counts as a direction, so
    /// holding it in the air costs control.
    #[inline]
    pub fn input_scale(&self) -> f32 {
        self.key_sizes()
            .map_or(0.0, |(wished, total)| wished / (127.0 * total))
    }

    /// The run speed times the largest key, and the length of all three. `None` with no key down.
    #[inline]
    pub fn key_sizes(&self) -> Option<(f32, f32)> {
        let [forward, right, up] =
            [self.command.forward, self.command.right, self.up].map(|key| i64::from(key).abs());
        let largest = forward.max(right).max(up);
        if largest == 0 {
            return None;
        }
        let total = ((forward * forward + right * right + up * up) as f32).sqrt();
        Some((self.game.tuning.run_speed * largest as f32, total))
    }

    /// The wish of a swimmer or flyer, who goes where they look.
    fn free_wish(&self) -> Vec3 {
        let scale = V::input_scale(self);
        let scaled = Axes {
            forward: self.view.forward * scale,
            right: self.view.right * scale,
        };
        scaled
            .combine(self.command.forward, self.command.right)
            .raised(scale * f32::from(self.up))
    }

    #[inline]
    fn has_loose_footing(&self) -> bool {
        self.underfoot.has(SurfaceFlags::SLICK) || self.state.timer.knocked_back
    }

    #[inline]
    fn gravity_loss(&self) -> f32 {
        self.game.tuning.gravity * self.seconds
    }
}
