//! What the player finds around them: water, head room and ground.

use super::step::{JUMP_KEY, Step};
use super::{Timer, Variant};
use crate::{Observer, Profile, Sweep, Takeoff, Vec3};

const GROUND_REACH: f32 = 0.25;
/// Leaving the surface faster than this breaks contact.
const KICK_OFF_SPEED: f32 = 10.0;
const HARD_LANDING_SPEED: f32 = -200.0;
const LANDING_TIMER_MS: f32 = 250.0;

/// What a ground check found.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Footing {
    Buried,
    Airborne,
    Leaving,
    Steep,
    Walking,
}

impl<V: Variant> Step<'_, V> {
    /// `PM_SetWaterLevel`. It runs before the stance changes, so it probes with the old one.
    #[inline]
    pub fn measure_water(&mut self) {
        if self.game.has_water {
            self.water_level = self.wet_probes();
        }
    }

    fn wet_probes(&self) -> u8 {
        let tuning = &self.game.tuning;
        let stance = if self.state.crouched {
            &tuning.crouched
        } else {
            &tuning.standing
        };
        let feet = self.state.body.origin.raised(-Profile::ORIGIN_HEIGHT);
        let world = self.game.world.geometry();
        let is_wet = |height: &&f32| world.is_water(feet.raised(**height));
        stance.water_probes.iter().take_while(is_wet).count() as u8
    }

    /// `PM_CheckDuck`.
    #[inline]
    pub fn update_stance(&mut self) {
        let state = &mut *self.state;
        let [standing, _] = &self.game.hulls;
        let crouched = self.up < 0 || (state.crouched && standing.is_stuck(state.body.origin));
        if crouched != state.crouched {
            state.crouched = crouched;
            state.ground_sweep = None;
        }
    }

    /// `PM_GroundTrace`. It never moves the player or stops a fall, which is why a step that ends
    /// just above the floor overbounces.
    #[inline(always)]
    pub fn check_ground<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        let sweep = match self.state.ground_sweep {
            Some(sweep) => sweep,
            None => {
                let origin = self.state.body.origin;
                *self
                    .state
                    .ground_sweep
                    .insert(self.hull().sweep(origin, origin.raised(-GROUND_REACH)))
            }
        };
        let footing = self.footing(&sweep);
        self.contact = matches!(footing, Footing::Steep | Footing::Walking).then_some(sweep.normal);
        if footing == Footing::Walking {
            self.underfoot = sweep.surface;
            self.touch_down(observer);
        }
        self.state.body.on_ground = footing == Footing::Walking;
        V::after_ground_check(self, footing, observer);
    }

    #[inline(always)]
    fn footing(&self, sweep: &Sweep) -> Footing {
        let velocity = self.state.body.velocity;
        if sweep.fraction == 1.0 {
            Footing::Airborne
        } else if sweep.stuck && self.is_buried() {
            Footing::Buried
        } else if velocity.z > 0.0 && velocity.dot(sweep.normal) > KICK_OFF_SPEED {
            Footing::Leaving
        } else if sweep.normal.z < self.game.tuning.walkable {
            Footing::Steep
        } else {
            Footing::Walking
        }
    }

    /// Whether no point a unit away is free either (`PM_CorrectAllSolid`).
    #[cold]
    fn is_buried(&self) -> bool {
        (0..27_u8).all(|index| {
            let offset =
                Vec3::from([index / 9, index / 3 % 3, index % 3].map(|part| f32::from(part) - 1.0));
            self.hull().is_stuck(self.state.body.origin + offset)
        })
    }

    #[inline]
    fn touch_down<O: Observer + ?Sized>(&mut self, observer: &mut O) {
        let state = &mut *self.state;
        if state.timer.water_jumping {
            state.timer = Timer::default();
        }
        if !state.body.on_ground {
            V::land(self, observer);
        }
    }

    #[inline]
    pub fn start_landing_timer(&mut self) {
        if self.entry_fall_speed < HARD_LANDING_SPEED {
            self.state.timer.ms = LANDING_TIMER_MS;
        }
    }

    /// `PM_CheckJump`. A key that is still held counts as released for the rest of the step.
    #[inline]
    pub fn try_jump(&mut self) -> Option<Takeoff> {
        if self.up < JUMP_KEY {
            return None;
        }
        if self.state.jump_spent {
            self.up = 0;
            return None;
        }
        self.state.jump_spent = true;
        self.state.body.velocity.z = self.game.rules.jump_velocity;
        Some(Takeoff::PLAIN)
    }
}
