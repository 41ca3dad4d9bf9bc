//! From a frame rate to the length of each command.

use hangtime_core::{FrameTime, Game, Limiter};

/// How many frames stand for a clock whose frames are not all alike.
const SAMPLE_FRAMES: usize = 1000;
const MOST_LENGTHS: usize = 8;
/// A rate that a program worked out as 1000/7 means 7 ms, though dividing back may miss by a bit.
const SLACK_MS: f64 = 1e-9;

/// What a frame rate means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockKind {
    /// The frame rate is what the player types, and the game's limiter makes the step.
    Cap,
    /// Frames truly arrive at the frame rate.
    Display,
    /// Every step is exactly one over the frame rate.
    Ideal,
}

/// When a game's frames come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Clock {
    /// Whose limiter it is.
    pub game: Game,
    /// What `fps` means.
    pub kind: ClockKind,
    /// The frame rate. As a cap, 0 is uncapped.
    pub fps: f64,
    /// The display's rate under vertical sync, which no cap can outrun. 0 is off.
    pub vsync: f64,
    /// Each frame is late by a random part of this many milliseconds.
    pub jitter: f64,
    /// Which random frames the jitter gives.
    pub seed: u64,
}

/// Real time as a fraction, `ms` for every `frames`, so that frame ends are never off by rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pace {
    ms: f64,
    frames: f64,
}

impl Pace {
    fn of_rate(fps: f64) -> Self {
        Self {
            ms: 1000.0,
            frames: fps.min(1000.0),
        }
    }
}

/// A length of command, and its share of all the commands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length {
    pub ms: f64,
    pub share: f64,
}

impl Clock {
    /// A clock without jitter.
    pub fn new(game: Game, kind: ClockKind, fps: f64) -> Self {
        Self {
            game,
            kind,
            fps,
            vsync: 0.0,
            jitter: 0.0,
            seed: 1,
        }
    }

    /// The same clock at another frame rate.
    pub fn at_fps(self, fps: f64) -> Self {
        Self { fps, ..self }
    }

    /// Whether another frame rate would give the very same frames.
    pub fn is_same_at(&self, fps: f64) -> bool {
        self.pace() == self.at_fps(fps).pace()
    }

    /// Whether the cap would give frames faster than vertical sync lets them come.
    pub fn waits_for_display(&self) -> bool {
        let is_faster = |Pace { ms, frames }| 1000.0 * frames > self.vsync * ms;
        self.kind == ClockKind::Cap && self.vsync > 0.0 && is_faster(self.capped_pace())
    }

    /// Whether commands differ in length.
    pub fn is_uneven(&self) -> bool {
        let Pace { ms, frames } = self.pace();
        self.jitter > 0.0 || (self.counts_whole_ms() && (ms / frames).fract() != 0.0)
    }

    /// The mean length of a command.
    pub fn step_ms(&self) -> f64 {
        let Pace { ms, frames } = self.pace();
        if self.jitter > 0.0 {
            self.frames().take(SAMPLE_FRAMES).sum::<f64>() / SAMPLE_FRAMES as f64
        } else if self.is_uneven() {
            (ms / frames).min(self.limiter().longest_ms)
        } else {
            self.frames().next_ms()
        }
    }

    /// Frames in a second of real time.
    pub fn real_fps(&self) -> f64 {
        let pace = self.pace();
        let mut frames = self.frames();
        let sampled = if self.jitter > 0.0 {
            frames.by_ref().take(SAMPLE_FRAMES).count()
        } else {
            1
        };
        1000.0 * pace.frames / (pace.ms + pace.frames * frames.lateness / sampled as f64)
    }

    pub(crate) fn frames(&self) -> Frames {
        Frames {
            clock: *self,
            pace: self.pace(),
            count: 0.0,
            lateness: 0.0,
            last_end: 0.0,
            random: self.seed,
        }
    }

    /// The lengths that commands simulate, shortest first. Many are summed up by a few quantiles.
    pub(crate) fn mix(&self, fixed_step_ms: Option<u32>) -> Vec<Length> {
        let mut lengths = self.simulated_lengths(fixed_step_ms);
        lengths.sort_unstable_by(f64::total_cmp);
        let alike = lengths.chunk_by(|a, b| a == b);
        if alike.clone().count() <= MOST_LENGTHS {
            let length = |same: &[f64]| Length {
                ms: same[0],
                share: same.len() as f64 / lengths.len() as f64,
            };
            return alike.map(length).collect();
        }
        let quantile = |index| Length {
            ms: lengths[(2 * index + 1) * lengths.len() / (2 * MOST_LENGTHS)],
            share: 1.0 / MOST_LENGTHS as f64,
        };
        (0..MOST_LENGTHS).map(quantile).collect()
    }

    /// Under `pmove_fixed` these are multiples of its step, and commands that simulate nothing
    /// are left out.
    fn simulated_lengths(&self, fixed_step_ms: Option<u32>) -> Vec<f64> {
        let period = if !self.is_uneven() {
            1
        } else if self.jitter == 0.0 && self.pace().frames.fract() == 0.0 {
            // A whole second of a whole frame rate is one exact period.
            self.pace().frames as usize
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

    fn limiter(&self) -> &'static Limiter {
        &self.game.profile().limiter
    }

    /// The cap that the game obeys in place of the one asked for.
    fn obeyed_cap(&self) -> f64 {
        let limits = &self.limiter().fps;
        if self.fps == 0.0 {
            *limits.end()
        } else {
            self.fps.clamp(*limits.start(), *limits.end())
        }
    }

    fn pace(&self) -> Pace {
        match self.kind {
            ClockKind::Display | ClockKind::Ideal => Pace::of_rate(self.fps),
            ClockKind::Cap if self.waits_for_display() => Pace::of_rate(self.vsync),
            ClockKind::Cap => self.capped_pace(),
        }
    }

    fn capped_pace(&self) -> Pace {
        let every_frame = |ms: f64| Pace { ms, frames: 1.0 };
        let cap = self.obeyed_cap();
        match self.limiter().frame_time {
            FrameTime::WholeCapDown => every_frame((1000.0 / cap + SLACK_MS).floor()),
            FrameTime::WholeCapUp => every_frame((1000.0 / cap - SLACK_MS).ceil()),
            FrameTime::FractionDropped | FrameTime::Fractional => Pace::of_rate(cap),
        }
    }

    fn counts_whole_ms(&self) -> bool {
        let frame_time = self.limiter().frame_time;
        self.kind != ClockKind::Ideal
            && matches!(frame_time, FrameTime::WholeCapDown | FrameTime::WholeCapUp)
    }
}

/// The endless run of command lengths, in milliseconds.
#[derive(Clone)]
pub(crate) struct Frames {
    clock: Clock,
    pace: Pace,
    count: f64,
    lateness: f64,
    last_end: f64,
    random: u64,
}

impl Frames {
    pub fn next_ms(&mut self) -> f64 {
        let clock = self.clock;
        let Pace { ms, frames } = self.pace;
        let late = if clock.jitter > 0.0 {
            clock.jitter * self.next_random()
        } else {
            0.0
        };
        self.count += 1.0;
        self.lateness += late;
        let real = ms / frames + late;
        let sent = if clock.counts_whole_ms() {
            let end = (self.count * ms / frames + self.lateness + SLACK_MS).floor();
            end - std::mem::replace(&mut self.last_end, end)
        } else if clock.limiter().frame_time == FrameTime::Fractional {
            f64::from(real as f32)
        } else if clock.kind == ClockKind::Ideal {
            real
        } else {
            (real + SLACK_MS).floor()
        };
        sent.max(1.0).min(clock.limiter().longest_ms)
    }

    /// The top 53 bits of SplitMix64, over 2⁵³. Links fix this generator for ever.
    fn next_random(&mut self) -> f64 {
        self.random = self.random.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.random;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }
}

impl Iterator for Frames {
    type Item = f64;

    fn next(&mut self) -> Option<f64> {
        Some(self.next_ms())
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
