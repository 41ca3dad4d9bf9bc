//! From a frame rate to the length of each command.

mod cadence;
mod client;
mod frames;
mod nudge;

use std::ops::RangeInclusive;

use hangtime_core::Game;

use cadence::{Cadence, Counting, Pace};
pub use client::Client;
pub(crate) use frames::Frames;
use nudge::Nudges;

/// How many frames stand for a clock whose frames are not all alike.
const SAMPLE_FRAMES: usize = 1000;
const MAX_LENGTHS: usize = 8;

/// What a frame rate means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockKind {
    /// The frame rate is what the player types, and the game's limiter makes the step.
    Cap,
    /// Frames truly arrive at the frame rate.
    Display,
    /// Every step is exactly one over the frame rate.
    Ideal,
    /// A cap on a real Quake III client, which shifts its clock at each of the server's snapshots.
    Live,
}

impl ClockKind {
    /// Whether the frame rate is a cap that the player types.
    pub fn is_capped(self) -> bool {
        matches!(self, Self::Cap | Self::Live)
    }
}

/// When a game's frames come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Whose commands they are.
    pub game: Game,
    /// Whose limiter makes them. It should be one that [runs](Client::runs) the game.
    pub client: Client,
    /// What `fps` means.
    pub kind: ClockKind,
    /// The frame rate. As a cap, 0 is uncapped.
    pub fps: f64,
    /// The display's rate under vertical sync, which no cap can outrun. 0 is off.
    pub vsync: f64,
    /// Each frame is late by a random part of this many milliseconds.
    pub jitter: f64,
    /// The time between the snapshots of a live clock.
    pub snapshot_ms: u32,
    /// Which random frames the jitter gives, and which phase a live clock starts in.
    pub seed: u64,
    /// How long frames have been coming when a run begins. One that this falls within is cut short.
    pub(crate) head_start_ms: f64,
}

/// A length of command, and its share of all the commands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length {
    pub ms: f64,
    pub share: f64,
}

impl Clock {
    /// How many seeds stand for all that jitter can do.
    pub const JITTER_SEEDS: u64 = 32;
    /// A pattern of more frames than this is taken to repeat after them.
    pub(crate) const MAX_PHASES: usize = 1000;

    /// The game's usual client, without jitter.
    pub fn new(game: Game, kind: ClockKind, fps: f64) -> Self {
        Self {
            game,
            client: Client::usual(game),
            kind,
            fps,
            vsync: 0.0,
            jitter: 0.0,
            snapshot_ms: 50,
            seed: 1,
            head_start_ms: 0.0,
        }
    }

    /// This clock at another frame rate.
    pub fn at_fps(self, fps: f64) -> Self {
        Self { fps, ..self }
    }

    /// Whether another frame rate would give the very same frames.
    pub fn is_same_at(&self, fps: f64) -> bool {
        self.cadence() == self.at_fps(fps).cadence()
    }

    /// The console variable that sets the cap, if the player has one.
    pub fn variable(&self) -> Option<&'static str> {
        self.client.variable(self.game)
    }

    /// The caps that the client obeys.
    pub fn caps(&self) -> RangeInclusive<f64> {
        self.client.caps(self.game)
    }

    /// The cap that the client uses in place of `fps`.
    pub fn obeyed_cap(&self) -> f64 {
        self.client.obeyed(self.game, self.fps)
    }

    /// Whether the client takes `fps` for a mistake, and goes back to its default cap.
    pub fn is_ignored(&self) -> bool {
        self.kind.is_capped() && self.client.ignores(self.game, self.fps)
    }

    /// Whether the cap would give frames faster than vertical sync lets them come.
    pub fn waits_for_display(&self) -> bool {
        if !self.kind.is_capped() || self.vsync == 0.0 {
            return false;
        }
        let Pace { ms, frames } = self.client.asked_pace(self.game, self.obeyed_cap());
        1000.0 * frames > self.vsync * ms
    }

    /// Whether microseconds would decide, in a real run, between these commands and longer ones.
    pub fn is_on_an_edge(&self) -> bool {
        self.kind != ClockKind::Ideal && self.client.is_on_an_edge(self.display(), self.typed_cap())
    }

    /// How many seeds in a row give all the phases of a live clock. Any other has none.
    pub fn phases(&self) -> u64 {
        if self.kind == ClockKind::Live {
            Nudges::phases(self.snapshot_ms)
        } else {
            0
        }
    }

    /// How many seeds in a row are tried, for a clock that is live or has jitter. Any other has none.
    pub fn seeds(&self) -> u64 {
        match self.jitter > 0.0 {
            true => self.phases().max(Self::JITTER_SEEDS),
            false => self.phases(),
        }
    }

    /// Whether commands differ in length.
    pub fn is_uneven(&self) -> bool {
        let Cadence {
            pace,
            counting,
            bank,
            ..
        } = self.cadence();
        if self.jitter > 0.0 || self.kind == ClockKind::Live {
            true
        } else if bank.is_some() {
            let first = self.frames().next_ms();
            self.sample().any(|ms| ms != first)
        } else {
            counting == Counting::Carried && pace.frame_ms().fract() != 0.0
        }
    }

    /// The mean length of a command.
    pub fn step_ms(&self) -> f64 {
        let Cadence {
            pace,
            counting,
            bank,
            longest_ms: [longest, sent_instead],
            ..
        } = self.cadence();
        if self.jitter > 0.0 || bank.is_some() {
            self.sample().sum::<f64>() / SAMPLE_FRAMES as f64
        } else if counting != Counting::Carried {
            self.frames().next_ms()
        } else if pace.frame_ms() > longest {
            sent_instead
        } else {
            pace.frame_ms()
        }
    }

    /// Commands in a second of real time. Some clients draw more frames than that.
    pub fn real_fps(&self) -> f64 {
        let Cadence {
            bank,
            longest_ms: [longest, _],
            ..
        } = self.cadence();
        let mut frames = self.frames();
        let sampled = if self.jitter > 0.0 { SAMPLE_FRAMES } else { 1 };
        frames.by_ref().take(sampled).count();
        let drawn = frames.real_fps();
        if bank.is_some() && 1000.0 / drawn < longest {
            1000.0 / self.step_ms()
        } else {
            drawn
        }
    }

    pub(crate) fn frames(&self) -> Frames {
        let nudges =
            (self.kind == ClockKind::Live).then(|| Nudges::new(self.snapshot_ms, self.seed));
        Frames::new(self.cadence(), self.jitter, self.seed, nudges).after(self.head_start_ms)
    }

    /// Its frames, until they repeat.
    pub(crate) fn period(&self) -> Vec<f64> {
        let most = if self.is_uneven() {
            Self::MAX_PHASES
        } else {
            1
        };
        let mut frames: Vec<_> = self.frames().take(2 * most).collect();
        let repeats_after = |&count: &usize| frames[count..count + most] == frames[..most];
        frames.truncate((1..most).find(repeats_after).unwrap_or(most));
        frames
    }

    /// The lengths that commands simulate, shortest first. Many are summed up by a few quantiles.
    pub(crate) fn mix(&self, fixed_step_ms: Option<u32>) -> Vec<Length> {
        let mut lengths = self.simulated_lengths(fixed_step_ms);
        lengths.sort_by_cached_key(|ms| ms.to_bits());
        let alike = lengths.chunk_by(|a, b| a == b);
        if alike.clone().count() <= MAX_LENGTHS {
            let length = |same: &[f64]| Length {
                ms: same[0],
                share: same.len() as f64 / lengths.len() as f64,
            };
            return alike.map(length).collect();
        }
        let quantile = |index| Length {
            ms: lengths[(2 * index + 1) * lengths.len() / (2 * MAX_LENGTHS)],
            share: 1.0 / MAX_LENGTHS as f64,
        };
        (0..MAX_LENGTHS).map(quantile).collect()
    }

    /// Under `pmove_fixed` these are multiples of its step, and commands that simulate nothing
    /// are left out.
    fn simulated_lengths(&self, fixed_step_ms: Option<u32>) -> Vec<f64> {
        let Cadence { pace, bank, .. } = self.cadence();
        let is_regular = self.jitter == 0.0 && bank.is_none() && self.kind != ClockKind::Live;
        let period = if !self.is_uneven() {
            1
        } else if is_regular && pace.frames.fract() == 0.0 {
            // A whole second of a whole frame rate is one exact period.
            pace.frames as usize
        } else {
            SAMPLE_FRAMES
        };
        let mut client = 0.0;
        let mut simulated = 0.0;
        let mut lengths = Vec::new();
        for ms in self
            .frames()
            .take(period * fixed_step_ms.unwrap_or(1) as usize)
        {
            client += ms;
            let due = match fixed_step_ms.map(f64::from) {
                Some(fixed) => (client / fixed).ceil() * fixed - simulated,
                None => ms,
            };
            simulated += due;
            if due > 0.0 {
                lengths.push(due);
            }
        }
        lengths
    }

    /// The rate of the display that frames come at, if one has a say.
    fn display(&self) -> Option<f64> {
        if !self.kind.is_capped() {
            return Some(self.fps);
        }
        let is_tied = self.vsync > 0.0 && self.client.is_tied_to_drawing();
        (is_tied || self.waits_for_display()).then_some(self.vsync)
    }

    /// As it is obeyed. Yamagi's 0 leaves the cap to the client.
    fn typed_cap(&self) -> Option<f64> {
        let is_automatic = self.client == Client::Yamagi && self.fps == 0.0;
        (self.kind.is_capped() && !is_automatic).then(|| self.obeyed_cap())
    }

    fn cadence(&self) -> Cadence {
        if self.kind == ClockKind::Ideal {
            let own = Cadence::of(&self.game.profile().limiter, Pace::of_rate(self.fps));
            let is_sent_whole = own.counting != Counting::Sent;
            if is_sent_whole {
                own.counted(Counting::Exact)
            } else {
                own
            }
        } else if let Some(rate) = self.display() {
            self.client.on_display(self.game, rate, self.typed_cap())
        } else {
            self.client.capped(self.game, self.obeyed_cap())
        }
    }

    fn sample(&self) -> impl Iterator<Item = f64> {
        self.frames().take(SAMPLE_FRAMES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_true_144_is_mostly_7_ms_and_sometimes_6() {
        let display = |game| Clock::new(game, ClockKind::Display, 144.0);
        let length = |ms, share| Length { ms, share };
        let quake3 = display(Game::Quake3);
        assert_eq!(quake3.frames().take(3).collect::<Vec<_>>(), [6.0, 7.0, 7.0]);
        assert_eq!(
            quake3.mix(None),
            [length(6.0, 8.0 / 144.0), length(7.0, 136.0 / 144.0)]
        );
        assert_eq!(quake3.mix(Some(8)), [length(8.0, 1.0)]);
        assert_eq!(display(Game::QuakeWorld).mix(None), [length(6.0, 1.0)]);
    }

    #[test]
    fn jitter_follows_splitmix64() {
        let jittered = Clock {
            jitter: 1.0,
            seed: 0,
            ..Clock::new(Game::Quake3, ClockKind::Ideal, 125.0)
        };
        let first_output = 0xe220_a839_7b1d_cdaf_u64;
        assert_eq!(
            jittered.frames().next_ms(),
            8.0 + (first_output >> 11) as f64 / 2_f64.powi(53)
        );
    }
}
