//! From the values that a series is given to its game, its clock and the rest of its setup.

use hangtime_core::Game;
use hangtime_lab::{Client, Clock, Setup};

use super::common::{
    self, CLIENT, CLOCK, FLOOR, FPS, GAIT, GAME, HEADING, HOLD_JUMP, JITTER, KEYS, KNOCKBACK_MS,
    SEED, SINCE_JUMP_MS, SLOPE, SNAPSHOT_MS, SPRINT, START_SPEED, SURFACE, VSYNC,
};
use super::series::{Scope, Series};
use super::value::Value;

/// No frame is shorter than 1 ms.
pub const MAX_REAL_FPS: f64 = 1000.0;

impl Series {
    /// A series with no label yet.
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
            is_known_by_rate: false,
            given,
        };
        series.game = series.get(&GAME);
        series
    }

    pub fn clock(&self) -> Clock {
        let mut clock = Clock::new(self.game, self.get(&CLOCK), self.get(&FPS));
        clock.client = self.get(&CLIENT);
        clock.snapshot_ms = self.get(&SNAPSHOT_MS);
        clock.vsync = self.get(&VSYNC);
        clock.jitter = self.get(&JITTER);
        clock.seed = self.get(&SEED);
        clock
    }

    /// Uncapped asks for all that a clock of whole milliseconds can give.
    pub fn asked_fps(&self) -> f64 {
        let fps = self.clock().fps;
        if fps == 0.0 { MAX_REAL_FPS } else { fps }
    }

    /// The frame rate that the game runs at, where it won't run at the one asked for.
    pub fn enforced_fps(&self) -> Option<f64> {
        let clock = self.clock();
        let asked = self.asked_fps();
        let enforced = if clock.waits_for_display() {
            clock.vsync
        } else if !clock.kind.is_capped() {
            asked.min(MAX_REAL_FPS)
        } else if clock.fps != 0.0 && clock.caps().contains(&asked) {
            asked
        } else {
            clock.obeyed_cap()
        };
        (FPS.is_in(self.scope) && enforced != asked).then_some(enforced)
    }

    /// That, for a label. Some clients step at another rate than the cap that they obey.
    pub fn enforced_remark(&self) -> String {
        let clock = self.clock();
        match self.enforced_fps() {
            None => String::new(),
            Some(fps) if clock.client == Client::Id => format!(" (runs at {fps} fps)"),
            Some(fps) if clock.waits_for_display() => format!(" (drawn at {fps} fps)"),
            Some(fps) => format!(" (taken as {fps})"),
        }
    }

    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.game);
        setup.rules = common::rules_of(self);
        setup.runway.start_speed = self.get(&START_SPEED);
        setup.heading = self.get(&HEADING).to_radians();
        setup.runway.slope = self.get(&SLOPE).to_radians();
        setup.runway.floor = self.get(&FLOOR) as f32;
        setup.runway.surface = self.get(&SURFACE);
        setup.runway.knockback_ms = self.get(&KNOCKBACK_MS);
        setup.runway.since_jump_ms = self.get(&SINCE_JUMP_MS);
        setup.sprint = self.get(&SPRINT);
        setup.keys = self.get(&KEYS);
        setup.gait = self.get(&GAIT);
        setup.hold_jump = self.get(&HOLD_JUMP);
        setup.with_clock(self.clock())
    }
}
