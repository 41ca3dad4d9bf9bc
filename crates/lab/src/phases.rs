//! What a player can't choose: where in the pattern of its clock a run begins.

use crate::clock::Clock;
use crate::human::Human;
use crate::setup::Setup;
use crate::style::Style;

/// As many as a live clock usually has.
const MAX_TRIED_PHASES: usize = 150;

impl Setup {
    /// At its own seed and those after it, for a clock that is live or has jitter. Any other has none.
    pub fn at_every_seed(self) -> impl Iterator<Item = Self> {
        let clock = self.clock();
        (0..clock.seeds()).map(move |offset| {
            self.with_clock(Clock {
                seed: clock.seed + offset,
                ..clock
            })
        })
    }

    /// The human pilot's tries, from its clock's own seed on. Each has the clock of its seed too.
    pub fn human_tries(self) -> impl Iterator<Item = (Self, Style)> {
        self.human_seeds_from(self.clock().seed).take(Human::TRIES)
    }

    pub(crate) fn human_seeds_from(self, first: u64) -> impl Iterator<Item = (Self, Style)> {
        let clock = self.clock();
        (first..).map(move |seed| {
            (
                self.with_clock(Clock { seed, ..clock }),
                Style::Human { seed },
            )
        })
    }

    /// In each phase of its clock, its own first. Under jitter, which never repeats, they are a sample.
    pub fn in_every_phase(self) -> Vec<Self> {
        let clock = self.clock();
        if clock.seeds() > 0 {
            return self.at_every_seed().collect();
        }
        let with = |head_start_ms| {
            self.with_clock(Clock {
                head_start_ms,
                ..clock
            })
        };
        self.head_starts().into_iter().map(with).collect()
    }

    /// In each phase that gives other steps, its own first. Of very many, it has an even sample.
    pub fn in_phases_that_differ(self) -> Vec<Self> {
        if !self.has_uneven_steps() {
            return vec![self];
        }
        let phases = self.in_every_phase();
        let stride = phases.len().div_ceil(MAX_TRIED_PHASES);
        phases.into_iter().step_by(stride).collect()
    }

    /// From each later step of its first command, where the game splits that unevenly.
    pub(crate) fn within_first_command(self) -> Vec<Self> {
        let clock = self.clock();
        let log = self.first_frame(false);
        if log.steps.iter().all(|&ms| ms == log.steps[0]) {
            return Vec::new();
        }
        let from_step = |index| {
            self.with_clock(Clock {
                head_start_ms: clock.head_start_ms + log.steps[..index].iter().sum::<f64>(),
                ..clock
            })
        };
        (1..log.steps.len()).map(from_step).collect()
    }

    /// Whether the game's steps differ in length, so that the phase changes the arc of a fall.
    pub fn has_uneven_steps(&self) -> bool {
        self.rules.fixed_step_ms().is_none() && self.clock().is_uneven()
    }

    /// The times from which a frame moves the player, until the pattern repeats. Under `pmove_fixed`
    /// the frame before may have run some way past its own end.
    fn head_starts(&self) -> Vec<f64> {
        let period = self.clock().period();
        let step_ms = self.rules.fixed_step_ms().map(f64::from);
        let mut starts = Vec::new();
        let mut elapsed = 0.0_f64;
        while starts.len() < Clock::MAX_PHASES {
            for ms in &period {
                starts.push(step_ms.map_or(elapsed, |step| (elapsed / step).ceil() * step));
                elapsed += ms;
            }
            if step_ms.is_none_or(|step| elapsed % step == 0.0) {
                break;
            }
        }
        starts.retain(|&ms| ms < elapsed);
        starts.dedup();
        starts
    }
}

#[cfg(test)]
mod tests {
    use hangtime_core::Game;

    use crate::{Clock, ClockKind, Setup};

    fn first_frames(setup: Setup) -> Vec<Vec<f64>> {
        let frames = |phase: &Setup| phase.clock().frames().take(3).collect();
        setup.in_every_phase().iter().map(frames).collect()
    }

    #[test]
    fn an_uneven_clock_starts_on_each_frame_of_its_pattern() {
        let quake3 = Setup::new(Game::Quake3);
        assert_eq!(first_frames(quake3), [[8.0; 3]]);
        let display = quake3.with_clock(Clock::new(Game::Quake3, ClockKind::Display, 120.0));
        assert_eq!(
            first_frames(display),
            [[8.0, 8.0, 9.0], [8.0, 9.0, 8.0], [9.0, 8.0, 8.0]]
        );
    }

    #[test]
    fn a_fixed_step_can_have_run_part_of_the_first_frame() {
        let mut fixed = Setup::new(Game::Quake3).at_fps(83.0);
        fixed.rules.pmove_fixed = true;
        assert_eq!(first_frames(fixed), [[12.0, 12.0, 12.0], [8.0, 12.0, 12.0]]);
        assert_eq!(first_frames(fixed.at_fps(60.0)), [[16.0; 3]]);
    }
}
