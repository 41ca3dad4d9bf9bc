//! From the values that a series is given to its game, its clock and the rest of its setup.

use hangtime_core::Game;
use hangtime_lab::{Clock, ClockKind, Setup};

use super::common::{
    self, CLOCK, FLOOR, FPS, GAIT, GAME, HEADING, HOLD_JUMP, JITTER, KEYS, KNOCKBACK_MS, SEED,
    SLOPE, START_SPEED, SURFACE, VSYNC,
};
use super::series::{Scope, Series};
use super::value::Value;

/// No frame is shorter than 1 ms.
pub(crate) const FASTEST_FPS: f64 = 1000.0;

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
            name: String::new(),
            label: String::new(),
            circumstance: String::new(),
            given,
        };
        series.game = series.get(&GAME);
        series
    }

    pub fn clock(&self) -> Clock {
        let mut clock = Clock::new(self.game, self.get(&CLOCK), self.get(&FPS));
        clock.vsync = self.get(&VSYNC);
        clock.jitter = self.get(&JITTER);
        clock.seed = self.get(&SEED);
        clock
    }

    /// Uncapped asks for all that a clock of whole milliseconds can give.
    pub fn asked_fps(&self) -> f64 {
        let fps = self.clock().fps;
        if fps == 0.0 { FASTEST_FPS } else { fps }
    }

    /// The frame rate that the game runs at, where it won't run at the one asked for.
    pub fn enforced_fps(&self) -> Option<f64> {
        let clock = self.clock();
        let caps = &self.profile().limiter.fps;
        let (slowest, fastest) = match clock.kind {
            ClockKind::Cap => (*caps.start(), *caps.end()),
            ClockKind::Display | ClockKind::Ideal => (1.0, FASTEST_FPS),
        };
        let asked = self.asked_fps();
        let enforced = if clock.waits_for_display() {
            clock.vsync
        } else {
            asked.clamp(slowest, fastest)
        };
        (FPS.is_in(self.scope) && enforced != asked).then_some(enforced)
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
