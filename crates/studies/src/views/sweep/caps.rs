//! Runs of caps that give the same steps.

use hangtime_lab::Clock;

/// Below this nobody plays, however well it jumps.
pub(super) const MIN_PLAYED_FPS: f64 = 40.0;

/// Whole caps, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Caps {
    pub low: f64,
    pub high: f64,
    /// The cap nearest to the true rate, among those that give the fastest one's very frames.
    pub to_type: f64,
}

impl Caps {
    /// `rates` are whole, and rise by one.
    pub fn runs_of(rates: &[f64], clock: Clock) -> Vec<Self> {
        let runs = rates.chunk_by(|&a, &b| have_same_steps(clock.at_fps(a), clock.at_fps(b)));
        runs.map(|run| Self::between(run[0], run[run.len() - 1], clock))
            .collect()
    }

    pub fn contains(&self, fps: f64) -> bool {
        (self.low..=self.high).contains(&fps)
    }

    pub fn is_played(&self) -> bool {
        self.high >= MIN_PLAYED_FPS
    }

    /// Whether its steps are all of one length.
    pub fn is_steady(&self, clock: Clock) -> bool {
        !clock.at_fps(self.to_type).is_uneven()
    }

    fn between(low: f64, high: f64, clock: Clock) -> Self {
        let mut fastest = clock.at_fps(high);
        fastest.jitter = 0.0;
        let real = fastest.real_fps();
        let near = [real.round(), real.floor(), real.ceil()].map(|cap| cap.clamp(low, high));
        let to_type = near.into_iter().find(|&cap| fastest.is_same_at(cap));
        Self {
            low,
            high,
            to_type: to_type.unwrap_or(high),
        }
    }
}

/// QuakeWorld drops a frame's fraction of a millisecond, so different rates can give one step.
fn have_same_steps(one: Clock, other: Clock) -> bool {
    one.is_same_at(other.fps)
        || (!one.is_uneven() && !other.is_uneven() && one.step_ms() == other.step_ms())
}
