//! When a player who hops has the jump key down.

use hangtime_core::Simulation;

use crate::keys::Side;
use crate::log::Log;
use crate::setup::Setup;

impl Setup {
    /// Whether the game's delay between jumps is not yet over. The key would then only weaken the push.
    pub(crate) fn is_too_soon_to_jump(&self, player: &Simulation, ms: f64, side: Side) -> bool {
        let mut log = Log::default();
        // Under pmove_fixed a short frame may make no step at all.
        let step_ms = self.rules.fixed_step_ms().unwrap_or(0);
        player.peek_observed(&self.command(ms.max(step_ms.into()), side, true), &mut log);
        log.is_too_soon_to_jump()
    }

    /// Whether the key stays down for this frame in the air. It has to be up for the landing, or the next
    /// hop would be a frame late.
    pub(crate) fn holds_jump_through(&self, player: &Simulation, ms: f64, side: Side) -> bool {
        self.hold_jump && !player.peek(&self.command(ms, side, true)).on_ground
    }
}
