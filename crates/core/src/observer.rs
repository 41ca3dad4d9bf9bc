use crate::{Push, Vec3};

/// A part of a step that can change the velocity. Each game runs them in its own order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// A jump, or a swimmer's stroke upward.
    Jump(Takeoff),
    /// The jump key is down, but the last jump was too recent for another. It changes nothing.
    JumpTooSoon,
    /// The leap out of water onto a bank.
    WaterJump,
    /// The drag of ground, water or flight.
    Friction,
    /// What the keys add.
    Push(Push, PushKind),
    /// CPM's air control, which turns the motion toward the wish and adds no speed.
    AirControl {
        /// The pull toward the wish, before it is scaled by the squared cosine of the angle.
        strength: f32,
    },
    /// The loss of upward speed.
    Gravity,
    /// Quake's limit of 2000 units/s on each axis. It is reported only when it acts.
    SpeedLimit,
    /// The move itself, and whatever it meets. On Quake III's engine it tells of a step that it climbed.
    Collision(Option<StepUp>),
    /// A landing that hurts, in the Wolfenstein games. One that is survived stops the player dead.
    HardLanding {
        /// Whether it would kill. Here the player carries on.
        is_fatal: bool,
    },
    /// Snapping the velocity.
    Rounding,
    /// In place of rounding, ET: Legacy adds the upward speed that rounding would have given.
    FixedPhysics,
}

/// What sets a jump apart from a plain one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Takeoff {
    /// The upward speed that the player had, if CPM's ramp jump keeps it.
    pub carried: Option<f32>,
    /// What it gains by coming soon after the last jump.
    pub bonus: Option<JumpBonus>,
    /// Whether it is off a step that was met in the air, in Quake Live.
    pub is_off_step: bool,
}

impl Takeoff {
    /// The jump that every game has.
    pub const PLAIN: Self = Self {
        carried: None,
        bonus: None,
        is_off_step: false,
    };
}

/// The upward speed that a jump gains by coming soon after the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JumpBonus {
    /// CPM's double jump.
    Double(f32),
    /// Quake Live's chain jump, whose bonus fades with the time.
    Chain(f32),
}

/// Which rule chose a push's strength.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PushKind {
    /// The one rule that the game has for ground, air or water.
    Plain,
    /// CPM's for a strafe key alone in the air.
    StrafeOnly,
    /// CPM's for other keys in the air, by where they point. [`Push::amount`] is the one used.
    ByDirection {
        /// The most that it adds within a right angle of the motion.
        usual: f32,
        /// The most that it adds beyond a right angle.
        braking: f32,
    },
}

/// A blocked move that has ended on a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepUp {
    /// How much higher it ends than it began.
    pub height: f32,
    /// Whether the player was on the way up.
    pub is_rising: bool,
    /// The normal of the step's top.
    pub normal: Vec3,
}

/// Watches a command as the engine runs it. The unit type watches nothing, at no cost.
pub trait Observer {
    /// A step begins. A command may be split into several, or make none.
    fn step(&mut self, ms: f64, velocity: Vec3);

    /// A stage has ended and left this velocity.
    fn stage(&mut self, stage: Stage, velocity: Vec3);

    /// A landing costs this much health, with no armour, which may be none. It is the game's own
    /// figure only where [`crate::Profile::has_known_fall_damage`].
    fn fall_damage(&mut self, points: u32);
}

impl Observer for () {
    #[inline]
    fn step(&mut self, _: f64, _: Vec3) {}

    #[inline]
    fn stage(&mut self, _: Stage, _: Vec3) {}

    #[inline]
    fn fall_damage(&mut self, _: u32) {}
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

    fn fall_damage(&mut self, points: u32) {
        self.0.fall_damage(points);
    }
}
