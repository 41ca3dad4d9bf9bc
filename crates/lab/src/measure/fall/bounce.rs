//! The speed that an overbounce gives.

use hangtime_core::{Command, KeptFall, Simulation};

use crate::log::Log;

/// What the step after a landing makes of its fall, with no keys down. Each is `None` if it makes nothing of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounce {
    /// The upward speed of a player who came straight down.
    pub upward: Option<f64>,
    /// The speed along the floor of a player who came down at a run.
    pub forward: Option<f64>,
}

impl Bounce {
    /// `falling` is one step from a landing that keeps its fall. The next step is as long.
    pub(super) fn of(falling: &Simulation, step: &Command, run_speed: f32) -> Self {
        let moving_at = |speed: f32| {
            let mut start = falling.as_start();
            start.velocity.x = speed;
            let mut player = falling.clone();
            player.restart(&start);
            player.step(step);
            let mut log = Log::default();
            player.step_observed(step, &mut log);
            log.overbounce()
        };
        let bounces = falling.game().profile().kept_fall == KeptFall::Overbounce;
        let moving_at = |speed| bounces.then(|| moving_at(speed))?;
        Self {
            upward: moving_at(0.0).map(|velocity| velocity.z.into()),
            forward: moving_at(run_speed).map(|velocity| velocity.level_length()),
        }
    }
}
