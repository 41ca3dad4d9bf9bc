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

/// Watches a command as the engine runs it. The unit type watches nothing, at no cost.
pub trait Observer {
    /// A step begins. A command may be split into several, or make none.
    fn step(&mut self, ms: f64, velocity: Vec3);

    /// A stage has ended and left this velocity.
    fn stage(&mut self, stage: Stage, velocity: Vec3);
}

impl Observer for () {
    #[inline]
    fn step(&mut self, _: f64, _: Vec3) {}

    #[inline]
    fn stage(&mut self, _: Stage, _: Vec3) {}
}
