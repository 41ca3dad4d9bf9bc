use crate::{Push, Vec3};

/// A part of a step that can change the velocity. Each game runs them in its own order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A jump, or a swimmer's stroke upward.
    Jump,
    /// The leap out of water onto a bank.
    WaterJump,
    /// The drag of ground, water or flight.
    Friction,
    /// What the keys add.
    Push(Push),
    /// The loss of upward speed.
    Gravity,
    /// Quake's limit of 2000 units/s on each axis. It is reported only when it acts.
    SpeedLimit,
    /// The move itself, and whatever it meets.
    Collision,
    /// Snapping the velocity.
    Rounding,
}

/// What sets a stage apart from the plain one of its kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// The jump is added to the upward speed that the player had, in CPM.
    RampJump {
        /// That speed.
        carried: f32,
    },
    /// The jump comes soon enough after the last to be stronger, in CPM.
    DoubleJump {
        /// The extra upward speed.
        bonus: f32,
    },
    /// The same in Quake Live, where the bonus fades with the time.
    ChainJump {
        /// The extra upward speed.
        bonus: f32,
    },
    /// The jump is off a step that was met in the air, in Quake Live.
    StepJump,
    /// The jump key is down, but the last jump was too recent for another.
    JumpTooSoon,
    /// The push is CPM's for a strafe key alone.
    StrafeOnly,
    /// The push is one of two, by where it points, in CPM. [`Push::amount`] is the one used.
    Brakes {
        /// The most that it adds within a right angle of the motion.
        usual: f32,
        /// The most beyond that.
        braking: f32,
    },
    /// This push adds no speed. It is CPM's air control, which turns the motion toward the wish.
    AirControl {
        /// The pull toward the wish, before it is scaled by the squared cosine of the angle.
        strength: f32,
    },
    /// The move was blocked, and has ended on a step.
    StepUp {
        /// How much higher it ends than it began.
        height: f32,
        /// Whether the player was on the way up.
        is_rising: bool,
    },
    /// The landing hurts, in the Wolfenstein games. One that is survived stops the player dead.
    HardLanding {
        /// Whether it would kill. Here the player carries on.
        is_fatal: bool,
    },
    /// Nothing is rounded. ET: Legacy adds the upward speed that rounding would have given.
    FixedPhysics,
}

/// Watches a command as the engine runs it. The unit type watches nothing, at no cost.
pub trait Observer {
    /// A step begins. A command may be split into several, or make none.
    fn step(&mut self, ms: f64, velocity: Vec3);

    /// A stage has ended and left this velocity.
    fn stage(&mut self, stage: Stage, velocity: Vec3);

    /// Something more about the next stage to end.
    #[inline]
    fn detail(&mut self, _detail: Detail) {}
}

impl Observer for () {
    #[inline]
    fn step(&mut self, _: f64, _: Vec3) {}

    #[inline]
    fn stage(&mut self, _: Stage, _: Vec3) {}
}

/// Any observer as a `dyn` one, so that a rare way of moving is compiled once for all of them.
pub(crate) struct Erased<'a, O: ?Sized>(pub &'a mut O);

impl<O: Observer + ?Sized> Observer for Erased<'_, O> {
    fn step(&mut self, ms: f64, velocity: Vec3) {
        self.0.step(ms, velocity);
    }

    fn stage(&mut self, stage: Stage, velocity: Vec3) {
        self.0.stage(stage, velocity);
    }

    fn detail(&mut self, detail: Detail) {
        self.0.detail(detail);
    }
}
