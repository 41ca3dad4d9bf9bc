//! Meeting a pad or a teleporter, and being thrown by one.

use hangtime_core::{Command, Vec3};

use super::Jumper;
use crate::runner::Runner;

/// A pad that holds a player for longer than this will never let go.
const MAX_HELD_MS: f64 = 5000.0;

impl<'a> Jumper<'a> {
    /// A player who was at rest in a pad or a teleporter, and has just left it with no keys held.
    pub fn thrown_from(&self, origin: Vec3) -> Option<Runner<'a>> {
        let mut runner = self.resting_at(origin, 0.0);
        let mut is_thrown = false;
        while !is_thrown || self.place.is_on_a_pad(runner.body().origin) {
            let idle = Command {
                forward: 0,
                ..self.forward(0.0, runner.ms, false)
            };
            self.ride(&mut runner, idle)?;
            is_thrown |= !runner.server.events().is_empty();
            if runner.elapsed_ms() > MAX_HELD_MS {
                return None;
            }
        }
        Some(runner)
    }

    /// The index of the pad or the teleporter that a command would end in, and the place where it would.
    pub fn trigger_met_by(&self, runner: &Runner, command: &Command) -> Option<(usize, Vec3)> {
        let body = runner.body();
        let reach = body.velocity * (command.ms / 500.0) as f32;
        if !self.place.is_near_a_trigger(body.origin, reach) {
            return None;
        }
        let next = runner.player().peek(command).origin;
        Some((self.place.trigger_at(next)?, next))
    }
}
