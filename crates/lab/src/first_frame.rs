//! What a game does with a setup's first frame, found by stepping it.

use hangtime_core::{JumpBonus, Rule, Start};

use crate::log::Log;
use crate::scene::Scene;
use crate::setup::Setup;

impl Setup {
    /// What the engine reports of the first frame, with the jump key down or not.
    pub fn first_frame(&self, jump: bool) -> Log {
        self.logged(&self.scene(), self.clock().frames().next_ms(), jump)
    }

    /// What a double or a chain jump adds to a jump on the first frame.
    pub fn jump_bonus(&self) -> f64 {
        if self.runway.since_jump_ms.is_none() {
            return 0.0;
        }
        let log = self.first_frame(true);
        match log.takeoffs().find_map(|(takeoff, _)| takeoff.bonus) {
            Some(JumpBonus::Double(bonus) | JumpBonus::Chain(bonus)) => bonus.into(),
            None => 0.0,
        }
    }

    /// Just after another jump, as off a stair, if the game makes the next one higher for that.
    pub fn after_a_jump(mut self) -> Option<Self> {
        self.runway.since_jump_ms = Some(match self.profile().has(Rule::JumpDelayMs) {
            true => self.rules.jump_delay_ms as u32,
            false => 0,
        });
        (self.jump_bonus() > 0.0).then_some(self)
    }

    /// Whether the game runs a frame of the usual length as several steps.
    pub fn splits_frames(&self) -> bool {
        let log = self.logged(&self.scene(), self.clock().step_ms(), false);
        log.steps.len() > 1
    }

    /// Whether the jump key works with no floor under the player.
    pub fn jumps_in_the_air(&self) -> bool {
        let air = Scene {
            start: Start::default(),
            ..self.scene_of(Vec::new())
        };
        self.logged(&air, self.clock().step_ms(), true).has_jump()
    }
}
