//! A run of frames as plain data. Two clocks with one cadence give the very same commands.

use hangtime_core::{FrameTime, Limiter};

/// A rate that a program worked out as 1000/7 means 7 ms, though dividing back may miss by a bit.
pub(super) const SLACK_MS: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Cadence {
    pub pace: Pace,
    pub counting: Counting,
    /// How many frames' worth of lateness the next frame makes up for.
    pub repaid_frames: f64,
    /// Without one, each frame is a command.
    pub bank: Option<Bank>,
    /// A command longer than the first is sent as the second.
    pub longest_ms: [f64; 2],
}

/// Real time as a fraction, `ms` for every `frames`, so that frame ends are never off by rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pace {
    pub ms: f64,
    pub frames: f64,
}

/// What becomes of a frame's fraction of a millisecond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Counting {
    /// It is carried over, so whole lengths average to the true one.
    Carried,
    Dropped,
    /// It is sent, in 32 bits.
    Sent,
    /// It is kept as it is, which no game does.
    Exact,
}

/// Frames are saved up until a command is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bank {
    /// The command is as long as all the frames since the last.
    WholeFrames { due_ms: f64 },
    /// The command is as long as the time that it takes from the bank.
    Withdrawals { due_ms: f64 },
}

impl Pace {
    pub fn of_rate(fps: f64) -> Self {
        Self {
            ms: 1000.0,
            frames: fps.min(1000.0),
        }
    }

    pub fn every(ms: f64) -> Self {
        Self { ms, frames: 1.0 }
    }

    /// A whole number of milliseconds, no slower than the cap.
    pub fn rounded_down(cap: f64) -> Self {
        Self::every((1000.0 / cap + SLACK_MS).floor())
    }

    /// The same, no faster than the cap.
    pub fn rounded_up(cap: f64) -> Self {
        Self::every((1000.0 / cap - SLACK_MS).ceil())
    }

    pub fn frame_ms(self) -> f64 {
        self.ms / self.frames
    }
}

impl Cadence {
    /// Frames at this pace, counted as the game's own client counts them.
    pub fn of(limiter: &Limiter, pace: Pace) -> Self {
        Self {
            pace,
            counting: match limiter.frame_time {
                FrameTime::WholeCapDown | FrameTime::WholeCapUp => Counting::Carried,
                FrameTime::FractionDropped => Counting::Dropped,
                FrameTime::Fractional => Counting::Sent,
            },
            repaid_frames: 0.0,
            bank: None,
            longest_ms: [limiter.longest_ms; 2],
        }
    }

    /// What the game's own limiter makes of a cap that it obeys.
    pub fn capped(limiter: &Limiter, cap: f64) -> Self {
        let pace = match limiter.frame_time {
            FrameTime::WholeCapDown => Pace::rounded_down(cap),
            FrameTime::WholeCapUp => Pace::rounded_up(cap),
            FrameTime::FractionDropped | FrameTime::Fractional => Pace::of_rate(cap),
        };
        Self::of(limiter, pace)
    }

    pub fn counted(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    pub fn repaying(self, repaid_frames: f64) -> Self {
        Self {
            repaid_frames,
            ..self
        }
    }

    pub fn banked(self, bank: Bank) -> Self {
        Self {
            bank: Some(bank),
            ..self
        }
    }
}
