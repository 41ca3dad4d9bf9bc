//! The endless run of command lengths, in milliseconds.

use std::mem::{replace, take};

use super::cadence::{Bank, Cadence, Counting, Pace, SLACK_MS};
use super::nudge::Nudges;
use crate::dice::Dice;

#[derive(Clone)]
pub(crate) struct Frames {
    cadence: Cadence,
    jitter: f64,
    dice: Dice,
    nudges: Option<Nudges>,
    count: f64,
    /// The lateness that has not been made up for.
    lateness: f64,
    last_end: f64,
    banked_ms: f64,
    /// What has been taken from the bank, and not yet sent.
    unsent_ms: f64,
    /// What is left of a command that was under way at the start.
    first_ms: Option<f64>,
}

impl Frames {
    pub(super) fn new(cadence: Cadence, jitter: f64, seed: u64, nudges: Option<Nudges>) -> Self {
        Self {
            cadence,
            jitter,
            dice: Dice::new(seed),
            nudges,
            count: 0.0,
            lateness: 0.0,
            last_end: 0.0,
            banked_ms: 0.0,
            unsent_ms: 0.0,
            first_ms: None,
        }
    }

    /// From this many milliseconds on.
    pub(super) fn after(mut self, mut ms: f64) -> Self {
        while ms > 0.0 {
            ms -= self.next_ms();
        }
        self.first_ms = (ms < 0.0).then_some(-ms);
        self
    }

    /// A command of no length does nothing, and is left out.
    pub fn next_ms(&mut self) -> f64 {
        if let Some(ms) = self.first_ms.take() {
            return ms;
        }
        let [longest, sent_instead] = self.cadence.longest_ms;
        loop {
            let frame = self.next_frame_ms();
            let Some(mut ms) = self.command_after(frame) else {
                continue;
            };
            if let Some(nudges) = &mut self.nudges {
                ms = nudges.shift(ms);
            }
            if ms > 0.0 {
                return if ms > longest { sent_instead } else { ms };
            }
        }
    }

    /// Frames in a second of real time, on average so far.
    pub(super) fn real_fps(&self) -> f64 {
        let Pace { ms, frames } = self.cadence.pace;
        1000.0 * frames / (ms + frames * self.lateness / self.count)
    }

    fn next_frame_ms(&mut self) -> f64 {
        let Cadence {
            pace,
            counting,
            repaid_frames,
            ..
        } = self.cadence;
        let Pace { ms, frames } = pace;
        let late = if self.jitter > 0.0 {
            self.jitter * self.dice.roll()
        } else {
            0.0
        };
        self.count += 1.0;
        let behind = self.lateness + late;
        if repaid_frames == 0.0 {
            self.lateness = behind;
        } else {
            self.lateness += (late - repaid_frames * pace.frame_ms()).floor().max(0.0);
        }
        let real = pace.frame_ms() + late;
        let counted = match counting {
            Counting::Carried => {
                let end = (self.count * ms / frames + behind + SLACK_MS).floor();
                end - replace(&mut self.last_end, end)
            }
            Counting::Dropped => (real + SLACK_MS).floor(),
            Counting::Sent => f64::from(real as f32),
            Counting::Exact => real,
        };
        counted.max(1.0)
    }

    /// The command that a frame ends with, if one is due.
    fn command_after(&mut self, frame_ms: f64) -> Option<f64> {
        match self.cadence.bank {
            None => Some(frame_ms),
            Some(Bank::WholeFrames { due_ms }) => {
                self.unsent_ms += frame_ms;
                self.withdraw(frame_ms, due_ms, 4.0)?;
                Some(take(&mut self.unsent_ms))
            }
            Some(Bank::Withdrawals { due_ms }) => {
                self.unsent_ms += self.withdraw(frame_ms, due_ms, 2.0)?;
                let whole = (self.unsent_ms + SLACK_MS).floor();
                self.unsent_ms -= whole;
                Some(whole)
            }
        }
    }

    /// Banks a frame, and takes out what is due. A bank that holds over `most_dues` is emptied.
    fn withdraw(&mut self, frame_ms: f64, due_ms: f64, most_dues: f64) -> Option<f64> {
        self.banked_ms += frame_ms;
        if self.banked_ms + SLACK_MS < due_ms {
            None
        } else if self.banked_ms - SLACK_MS > most_dues * due_ms {
            Some(take(&mut self.banked_ms))
        } else {
            self.banked_ms -= due_ms;
            Some(due_ms)
        }
    }
}

impl Iterator for Frames {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        Some(self.next_ms())
    }
}
