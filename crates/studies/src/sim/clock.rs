//! From a frame rate to the length of each command.

use hangtime_core::{FrameTime, Game, Limiter};
use hangtime_figure::number::short;

/// How many seeds a jitter band spans.
const BAND_SEEDS: u64 = 32;
/// How many frames stand for a clock whose frames are not all alike.
const SAMPLE_FRAMES: usize = 1000;
const MOST_LENGTHS: usize = 8;
/// A rate that a program worked out as 1000/7 means 7 ms, though dividing back may miss by a bit.
const SLACK_MS: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClockKind {
    /// The frame rate is what the player types, and the game's limiter makes the step.
    Cap,
    /// Frames truly arrive at the frame rate.
    Display,
    /// Every step is exactly one over the frame rate.
    Ideal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub game: Game,
    pub kind: ClockKind,
    pub fps: f64,
    pub jitter: f64,
    pub seed: u64,
}

/// Real time as a fraction, `ms` for every `frames`, so that frame ends are never off by rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    ms: f64,
    frames: f64,
}

impl Clock {
    fn limiter(&self) -> &'static Limiter {
        &self.game.profile().limiter
    }

    /// The cap that the game obeys in place of the one asked for.
    pub fn obeyed_cap(&self) -> f64 {
        let limits = &self.limiter().fps;
        if self.fps == 0.0 {
            *limits.end()
        } else {
            self.fps.clamp(*limits.start(), *limits.end())
        }
    }

    /// Clocks that differ only in frame rate give the same frames if they have the same pace.
    pub fn pace(&self) -> Pace {
        let every_second = |frames: f64| Pace {
            ms: 1000.0,
            frames: frames.min(1000.0),
        };
        match (self.kind, self.limiter().frame_time) {
            (ClockKind::Cap, FrameTime::WholeCapDown) => Pace {
                ms: (1000.0 / self.obeyed_cap() + SLACK_MS).floor(),
                frames: 1.0,
            },
            (ClockKind::Cap, FrameTime::WholeCapUp) => Pace {
                ms: (1000.0 / self.obeyed_cap() - SLACK_MS).ceil(),
                frames: 1.0,
            },
            (ClockKind::Cap, _) => every_second(self.obeyed_cap()),
            _ => every_second(self.fps),
        }
    }

    pub fn frames(&self) -> Frames {
        Frames {
            clock: *self,
            pace: self.pace(),
            count: 0.0,
            lateness: 0.0,
            last_end: 0.0,
            random: self.seed,
        }
    }

    /// Whether commands differ in length.
    fn is_uneven(&self) -> bool {
        let Pace { ms, frames } = self.pace();
        self.jitter > 0.0 || (self.counts_whole_ms() && (ms / frames).fract() != 0.0)
    }

    fn counts_whole_ms(&self) -> bool {
        self.kind != ClockKind::Ideal
            && matches!(
                self.limiter().frame_time,
                FrameTime::WholeCapDown | FrameTime::WholeCapUp
            )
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
        let mut frames = self.frames();
        let sampled = if self.jitter > 0.0 {
            frames.by_ref().take(SAMPLE_FRAMES).count()
        } else {
            1
        };
        1000.0 * frames.pace.frames
            / (frames.pace.ms + frames.pace.frames * frames.lateness / sampled as f64)
    }

    /// The lengths that commands simulate, each with its share of them. Under `pmove_fixed` those
    /// are multiples of its step, and commands that simulate nothing are left out.
    pub fn mix(&self, fixed_step_ms: Option<u32>) -> Vec<(f64, f64)> {
        // A whole second of a whole frame rate is one exact period.
        let period = if self.jitter == 0.0 && self.fps.fract() == 0.0 {
            self.pace().frames as usize
        } else {
            SAMPLE_FRAMES
        };
        let count = if self.is_uneven() { period } else { 1 } * fixed_step_ms.unwrap_or(1) as usize;
        let (mut client, mut simulated) = (0.0, 0.0);
        let mut mix: Vec<(f64, f64)> = Vec::new();
        let mut lengths: Vec<f64> = Vec::new();
        for ms in self.frames().take(count) {
            client += ms;
            let due = fixed_step_ms.map_or(ms, |fixed| {
                (client / f64::from(fixed)).ceil() * f64::from(fixed) - simulated
            });
            simulated += due;
            if due > 0.0 {
                lengths.insert(lengths.partition_point(|&known| known <= due), due);
            }
        }
        for same in lengths.chunk_by(|a, b| a == b) {
            mix.push((same[0], same.len() as f64 / lengths.len() as f64));
        }
        if mix.len() > MOST_LENGTHS {
            let quantile = |index| lengths[(2 * index + 1) * lengths.len() / (2 * MOST_LENGTHS)];
            mix = (0..MOST_LENGTHS)
                .map(|index| (quantile(index), 1.0 / MOST_LENGTHS as f64))
                .collect();
        }
        mix
    }

    /// The seeds that a band spans: this one and those after it. Without jitter there are none.
    pub fn band(self) -> impl Iterator<Item = Self> {
        (0..if self.jitter > 0.0 { BAND_SEEDS } else { 0 }).map(move |offset| Self {
            seed: self.seed + offset,
            ..self
        })
    }

    /// "120 → 8 ms → 125 fps".
    pub fn summary(&self) -> String {
        let typed = if self.fps == 0.0 {
            "uncapped".into()
        } else {
            self.fps.to_string()
        };
        format!(
            "{typed} → {} ms → {} fps",
            short(self.step_ms(), 2),
            short(self.real_fps(), 1)
        )
    }

    /// "At com_maxfps 120 the game steps every 8 ms (125 fps)."
    pub fn sentence(&self) -> String {
        let (fps, step) = (self.fps, short(self.step_ms(), 2));
        let opening = match (self.kind, self.limiter().variable) {
            (ClockKind::Cap, _) if fps == 0.0 => "Uncapped,".into(),
            (ClockKind::Cap, Some(variable)) => format!("At {variable} {fps}"),
            (ClockKind::Cap, None) => format!("Asked for {fps} fps,"),
            (ClockKind::Display, _) => format!("At a true {fps} fps"),
            (ClockKind::Ideal, _) => format!("On an ideal clock at {fps} fps"),
        };
        let average = if self.is_uneven() { " on average" } else { "" };
        format!(
            "{opening} the game steps every {step} ms{average} ({} fps).",
            short(self.real_fps(), 1)
        )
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
        let (clock, Pace { ms, frames }) = (self.clock, self.pace);
        let late = if clock.jitter > 0.0 {
            clock.jitter * self.next_random()
        } else {
            0.0
        };
        self.count += 1.0;
        self.lateness += late;
        let real = ms / frames + late;
        let sent = match clock.limiter().frame_time {
            _ if clock.counts_whole_ms() => {
                let end = (self.count * ms / frames + self.lateness + SLACK_MS).floor();
                end - std::mem::replace(&mut self.last_end, end)
            }
            FrameTime::Fractional => f64::from(real as f32),
            _ if clock.kind == ClockKind::Ideal => real,
            _ => (real + SLACK_MS).floor(),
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

    fn clock(game: Game, kind: ClockKind, fps: f64) -> Clock {
        Clock {
            game,
            kind,
            fps,
            jitter: 0.0,
            seed: 1,
        }
    }

    #[test]
    fn each_limiter_makes_its_own_step() {
        let summary = |game, fps| clock(game, ClockKind::Cap, fps).summary();
        assert_eq!(summary(Game::Quake3, 120.0), "120 → 8 ms → 125 fps");
        assert_eq!(summary(Game::Quake3, 0.0), "uncapped → 1 ms → 1000 fps");
        assert_eq!(summary(Game::Quake2, 120.0), "120 → 9 ms → 111.1 fps");
        assert_eq!(summary(Game::Quake2, 2.0), "2 → 200 ms → 2 fps");
        assert_eq!(summary(Game::QuakeWorld, 125.0), "125 → 13 ms → 72 fps");
        assert_eq!(summary(Game::QuakeWorld, 10.0), "10 → 33 ms → 30 fps");
        assert_eq!(summary(Game::Quake, 125.0), "125 → 13.89 ms → 72 fps");
        assert_eq!(summary(Game::Quake, 5.0), "5 → 100 ms → 5 fps");
    }

    #[test]
    fn a_true_144_is_mostly_7_ms_and_sometimes_6() {
        let display = clock(Game::Quake3, ClockKind::Display, 144.0);
        assert_eq!(
            display.frames().take(3).collect::<Vec<_>>(),
            [6.0, 7.0, 7.0]
        );
        assert_eq!(
            display.mix(None),
            [(6.0, 8.0 / 144.0), (7.0, 136.0 / 144.0)]
        );
        assert_eq!(display.mix(Some(8)), [(8.0, 1.0)]);
        assert_eq!(
            clock(Game::QuakeWorld, ClockKind::Display, 144.0).mix(None),
            [(6.0, 1.0)]
        );
    }

    #[test]
    fn jitter_follows_splitmix64() {
        let jittered = Clock {
            jitter: 1.0,
            seed: 0,
            ..clock(Game::Quake3, ClockKind::Ideal, 125.0)
        };
        let first_output = 0xe220_a839_7b1d_cdaf_u64;
        assert_eq!(
            jittered.frames().next_ms(),
            8.0 + (first_output >> 11) as f64 / 2_f64.powi(53)
        );
    }
}
