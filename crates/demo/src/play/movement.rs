//! Which of Hangtime's games a demo moves as.

use hangtime_core::{Game, Rule, Rules, Snap};
use hangtime_lab::{Clock, ClockKind, Setup};

use super::step::Step;
use crate::demo::{Part, Physics, Snapshot};

/// The step of 125 fps, which most players have.
const USUAL_STEP_MS: u32 = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    pub game: Game,
    pub rules: Rules,
    pub step: Option<Step>,
}

impl Movement {
    pub fn of(part: &Part, is_snapped: bool, step: Option<Step>) -> Self {
        let is_cpma = part.game == "cpma";
        let game = match part.physics {
            Physics::QuakeLive => Game::QuakeLive,
            Physics::Cpm if is_cpma => Game::Cpma,
            Physics::Cpm => Game::Cpm,
            _ if part.game == "baseoa" => Game::OpenArena,
            Physics::Vq3 | Physics::Unknown => Game::Quake3,
        };
        let mut rules = game.profile().rules;
        // CPMA keeps this even in its VQ3 mode.
        if is_cpma {
            rules.jump_velocity = Game::Cpma.profile().rules.jump_velocity;
        }
        rules.snap = if is_snapped {
            Snap::Nearest
        } else {
            Snap::None
        };
        Self { game, rules, step }
    }

    pub fn rules_at(&self, snapshot: &Snapshot) -> Rules {
        let mut rules = self.rules;
        rules.gravity = snapshot.gravity.into();
        rules.speed = snapshot.run_speed.into();
        rules
    }

    /// With steady steps of the likely length.
    pub fn setup_at(&self, snapshot: &Snapshot) -> Setup {
        let fps = 1.0 / (f64::from(self.likely_step_ms()) / 1000.0);
        let mut setup = Setup::new(self.game);
        setup.rules = self.rules_at(snapshot);
        setup.with_clock(Clock::new(self.game, ClockKind::Ideal, fps))
    }

    pub fn is_snapped(&self) -> bool {
        self.rules.snap != Snap::None
    }

    pub fn has_air_control(&self) -> bool {
        self.game.profile().has(Rule::AirControl)
    }

    pub fn likely_step_ms(&self) -> u32 {
        self.step.map_or(USUAL_STEP_MS, |step| step.ms)
    }

    /// In units/s². Rounding takes the same whole number from the upward speed at each step.
    pub fn gravity_as_rounded(&self, snapshot: &Snapshot) -> f64 {
        let gravity = f64::from(snapshot.gravity);
        let seconds = f64::from(self.likely_step_ms()) / 1000.0;
        match self.is_snapped() {
            true => (gravity * seconds).round() / seconds,
            false => gravity,
        }
    }

    /// The most times that the velocity can have been rounded in this time.
    pub fn most_roundings(&self, ms: i64) -> f64 {
        let step_ms = match self.step {
            None if self.is_snapped() => 1,
            _ => self.likely_step_ms(),
        };
        (ms as f64 / f64::from(step_ms)).ceil()
    }
}
