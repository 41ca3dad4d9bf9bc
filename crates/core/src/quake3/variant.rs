//! Where a game built on Quake III can depart from it.

use super::sense::Footing;
use super::slide::{Slide, clip, turn_along};
use super::step::Step;
use super::{Quake3, State};
use crate::{Observer, Stage, Start, StepUp, Takeoff, Vec3};

/// A variant's type holds whatever it remembers between steps, which a hook finds in
/// `step.state.own`. The hooks stand in the order that they run, and each does what Quake III
/// does unless it is replaced. They are resolved when compiling, so no game pays for another's.
pub(crate) trait Variant: Copy + Default + Send + Sync + 'static {
    /// Writes what the variant remembers into a start.
    fn save(&self, _start: &mut Start) {}

    /// Takes what the variant remembers from a start.
    fn restore(&mut self, _start: &Start) {}

    /// A command was too long, and this much of its time is not simulated.
    #[inline]
    fn skip(&mut self, _ms: f32) {}

    #[inline]
    fn begin_step(_step: &mut Step<Self>) {}

    /// A ground check has found walkable ground under a player who was in the air.
    #[inline]
    fn land<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) {
        observer.fall_damage(step.fall_damage());
        step.start_landing_timer();
    }

    /// Follows each of a step's two ground checks.
    #[inline]
    fn after_ground_check<O: Observer + ?Sized>(
        _step: &mut Step<Self>,
        _footing: Footing,
        _observer: &mut O,
    ) {
    }

    /// Counts down the variant's own timers. A spectator has none.
    #[inline]
    fn run_timers(_step: &mut Step<Self>) {}

    /// Gives a walking player the upward speed of a jump, if one starts.
    #[inline]
    fn try_jump<O: Observer + ?Sized>(step: &mut Step<Self>, _observer: &mut O) -> Option<Takeoff> {
        step.try_jump()
    }

    /// What the keys' values are multiplied by to give the wish speed.
    #[inline]
    fn input_scale(step: &Step<Self>) -> f32 {
        step.input_scale()
    }

    #[inline]
    fn push_in_air<O: Observer + ?Sized>(
        step: &mut Step<Self>,
        wish: Vec3,
        wish_speed: f32,
        observer: &mut O,
    ) {
        let rate = step.game.rules.air_accelerate;
        step.accelerate(wish, wish_speed, rate, observer);
    }

    /// A walking player's velocity, laid along the ground. Keeping its length turns any downward
    /// speed into an overbounce.
    #[inline]
    fn along_ground(step: &Step<Self>, ground: Vec3) -> Vec3 {
        if step.game.rules.overbounce {
            turn_along(step.state.body.velocity, ground)
        } else {
            clip(step.state.body.velocity, ground)
        }
    }

    /// A slide has met one surface for a second time, and must get off it.
    #[inline]
    fn meet_again(_step: &mut Step<Self>, slide: &mut Slide, normal: Vec3) {
        slide.nudge(normal);
    }

    /// Whether a blocked move from `origin` is tried again a step higher.
    #[inline]
    fn may_step(step: &Step<Self>, origin: Vec3) -> bool {
        step.may_step(origin)
    }

    /// Where that second try starts, if there is room, and how far up that is.
    #[inline]
    fn lift(step: &Step<Self>, origin: Vec3) -> Option<(Vec3, f32)> {
        step.lift(origin)
    }

    /// The second try has come down on a surface.
    #[inline]
    fn land_on_step(step: &mut Step<Self>, normal: Vec3) {
        step.state.body.velocity = clip(step.state.body.velocity, normal);
    }

    /// A move through the air has ended on a step.
    #[inline]
    fn after_air_step<O: Observer + ?Sized>(
        _step: &mut Step<Self>,
        _step_up: StepUp,
        _observer: &mut O,
    ) {
    }

    /// Comes between the move and the second ground check.
    #[inline]
    fn after_move<O: Observer + ?Sized>(_step: &mut Step<Self>, _observer: &mut O) {}

    #[inline]
    fn round<O: Observer + ?Sized>(step: &mut Step<Self>, observer: &mut O) {
        step.snap_velocity();
        step.report(Stage::Rounding, observer);
    }

    /// Follows a command's last step.
    #[inline]
    fn after_command<O: Observer + ?Sized>(
        _game: &Quake3<Self>,
        _state: &mut State<Self>,
        _observer: &mut O,
    ) {
    }
}

/// The engine with no stage replaced.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plain;

impl Variant for Plain {}
