//! From the values that a series is given to its game, its clock and the rest of its setup.

use hangtime_core::Game;
use hangtime_lab::{Clock, Setup};

use super::common::{
    self, CLOCK, FLOOR, FPS, GAIT, GAME, HEADING, HOLD_JUMP, JITTER, KEYS, KNOCKBACK_MS, SEED,
    SLOPE, START_SPEED, SURFACE,
};
use super::series::{Scope, Series};
use super::value::Value;

impl Series {
    /// It has no label yet.
    pub fn new(
        scope: &'static Scope,
        index: usize,
        count: usize,
        given: Vec<(&'static str, Value)>,
    ) -> Self {
        let mut series = Self {
            scope,
            game: Game::Quake3,
            index,
            count,
            label: String::new(),
            given,
        };
        series.game = series.get(&GAME);
        series
    }

    pub fn clock(&self) -> Clock {
        let mut clock = Clock::new(self.game, self.get(&CLOCK), self.get(&FPS));
        clock.jitter = self.get(&JITTER);
        clock.seed = self.get(&SEED);
        clock
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.game);
        setup.rules = common::rules_of(self);
        setup.start_speed = self.get(&START_SPEED);
        setup.heading = self.get(&HEADING).to_radians();
        setup.slope = self.get(&SLOPE).to_radians();
        setup.floor = self.get(&FLOOR) as f32;
        setup.surface = self.get(&SURFACE);
        setup.knockback_ms = self.get(&KNOCKBACK_MS);
        setup.keys = self.get(&KEYS);
        setup.gait = self.get(&GAIT);
        setup.hold_jump = self.get(&HOLD_JUMP);
        setup.with_clock(self.clock())
    }
}
