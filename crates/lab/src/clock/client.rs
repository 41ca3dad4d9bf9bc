//! The frame limiters of the clients that people play on. Each was read from its source, and not
//! run. They hold for a machine that keeps up, with the window in focus.

use hangtime_core::{Family, Game, Mod};

use std::ops::RangeInclusive;

use super::cadence::{Bank, Cadence, Counting, Pace, SLACK_MS};

/// What Yamagi draws at under a cap: the default of `vid_maxfps`.
const YAMAGI_DRAWN_FPS: f64 = 300.0;
/// A display must be faster than this before that default holds it back.
const YAMAGI_FASTEST_DISPLAY: f64 = 302.0;
/// The default of `cl_maxfps` in Q2PRO.
const Q2PRO_FPS: f64 = 62.0;
/// The usual limit of a QuakeWorld server.
const QUAKEWORLD_FPS: f64 = 77.0;
/// Above this the newer Quake clients no longer step on every frame.
const QUAKE_FPS: f64 = 72.0;

/// Whose limiter makes the commands. The step is still the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Client {
    /// The one that the game came with.
    Id,
    /// ioquake3.
    Ioquake3,
    /// Quake3e, whose limiter is ioquake3's.
    Quake3e,
    /// CNQ3, CPMA's own.
    Cnq3,
    /// ET: Legacy, after 2.83.2.
    EtLegacy,
    /// Q2PRO.
    Q2pro,
    /// Yamagi Quake II, as it ships.
    Yamagi,
    /// Yamagi Quake II with `cl_async 0`.
    YamagiSync,
    /// ezQuake.
    EzQuake,
    /// FTEQW.
    Fte,
    /// QuakeSpasm.
    QuakeSpasm,
    /// Ironwail.
    Ironwail,
    /// vkQuake.
    VkQuake,
    /// QuakeSpasm-Spiked on Windows, whose limiter is Ironwail's.
    Qss,
}

impl Client {
    /// The one that a game is played on unless another is named.
    pub fn usual(game: Game) -> Self {
        if game.profile().rules.game_mod == Mod::Legacy {
            Self::EtLegacy
        } else {
            Self::Id
        }
    }

    /// Whether it can play this game.
    pub fn runs(self, game: Game) -> bool {
        let profile = game.profile();
        let game = profile.modelled_on.unwrap_or(game);
        match self {
            Self::Id => true,
            Self::Ioquake3 | Self::Quake3e => {
                profile.family == Family::Quake3 && !profile.needs_own_client
            }
            Self::Cnq3 => game == Game::Cpm,
            Self::EtLegacy => game == Game::EnemyTerritory,
            Self::Q2pro | Self::Yamagi | Self::YamagiSync => game == Game::Quake2,
            Self::EzQuake | Self::Fte => game == Game::QuakeWorld,
            Self::QuakeSpasm | Self::Ironwail | Self::VkQuake | Self::Qss => game == Game::Quake,
        }
    }

    pub(super) fn variable(self, game: Game) -> Option<&'static str> {
        match self {
            Self::YamagiSync => Some("vid_maxfps"),
            Self::EzQuake => Some("cl_physfps"),
            Self::Fte => Some("cl_netfps"),
            Self::QuakeSpasm | Self::Ironwail | Self::VkQuake | Self::Qss => Some("host_maxfps"),
            _ => game.profile().limiter.variable,
        }
    }

    pub(super) fn caps(self, game: Game) -> RangeInclusive<f64> {
        match self {
            Self::Id | Self::Ioquake3 | Self::Quake3e => game.profile().limiter.fps.clone(),
            Self::Cnq3 => 60.0..=250.0,
            Self::EtLegacy => 20.0..=500.0,
            Self::Q2pro => 10.0..=125.0,
            Self::Yamagi => 1.0..=250.0,
            Self::YamagiSync => 1.0..=999.0,
            Self::EzQuake => 10.0..=QUAKEWORLD_FPS,
            Self::Fte => 6.7..=QUAKEWORLD_FPS,
            Self::QuakeSpasm | Self::Ironwail | Self::VkQuake | Self::Qss => 10.0..=1000.0,
        }
    }

    /// Whether it goes back to its default at this cap, where others hold one to the nearer end.
    pub(super) fn ignores(self, game: Game, typed: f64) -> bool {
        self == Self::Cnq3 && !self.caps(game).contains(&typed.trunc())
    }

    /// Whether vertical sync is on until the player turns it off.
    pub fn ships_with_vsync(self) -> bool {
        matches!(self, Self::Q2pro | Self::Yamagi | Self::YamagiSync)
    }

    /// The cap that it uses in place of the one that is typed, which may be 0.
    pub(super) fn obeyed(self, game: Game, typed: f64) -> f64 {
        let caps = self.caps(game);
        let is_whole = matches!(
            self,
            Self::Ioquake3 | Self::Quake3e | Self::Cnq3 | Self::EtLegacy | Self::Q2pro
        );
        let cap = if is_whole { typed.trunc() } else { typed };
        match self {
            _ if caps.contains(&cap) => cap,
            Self::Cnq3 => 125.0,
            _ if cap != 0.0 => cap.clamp(*caps.start(), *caps.end()),
            Self::EtLegacy | Self::QuakeSpasm => *caps.start(),
            Self::Yamagi => yamagi_automatic(YAMAGI_DRAWN_FPS),
            Self::Ironwail | Self::Qss => QUAKE_FPS,
            _ => *caps.end(),
        }
    }

    /// The frames that a cap asks of a display. Some clients make fewer commands than that, or more.
    pub(super) fn asked_pace(self, game: Game, cap: f64) -> Pace {
        match self {
            Self::Yamagi | Self::Ironwail | Self::VkQuake | Self::Qss => Pace::of_rate(cap),
            _ => self.capped(game, cap).pace,
        }
    }

    /// Whether it makes commands only as it draws, so that a display shapes even a slower cap's.
    pub(super) fn is_tied_to_drawing(self) -> bool {
        matches!(self, Self::Q2pro | Self::Yamagi)
    }

    /// Under a cap that it obeys.
    pub(super) fn capped(self, game: Game, cap: f64) -> Cadence {
        let own = Cadence::capped(&game.profile().limiter, cap);
        let at = |pace| Cadence { pace, ..own };
        let in_microseconds = Pace {
            ms: (1e6 / cap).floor(),
            frames: 1000.0,
        };
        let cadence = match self {
            Self::Id if game.profile().limiter.repays_late_frames => own.repaying(1.0),
            Self::Id => own,
            Self::Ioquake3 | Self::Quake3e => own.repaying(1.0),
            Self::Cnq3 => at(in_microseconds).repaying(2.0),
            Self::EtLegacy => at(in_microseconds).repaying(1.0),
            Self::Q2pro => at(Pace::rounded_down(cap)),
            Self::Yamagi => at(yamagi_pace(YAMAGI_DRAWN_FPS, cap)).counted(Counting::Dropped),
            Self::YamagiSync => at(Pace::of_rate(cap)).counted(Counting::Dropped),
            Self::EzQuake | Self::Fte => own.counted(Counting::Carried),
            Self::QuakeSpasm => at(Pace::rounded_up(cap)).counted(Counting::Carried),
            Self::VkQuake if cap <= QUAKE_FPS => own,
            Self::VkQuake | Self::Ironwail | Self::Qss => self.on_display(game, cap, None),
        };
        self.with_its_longest(cadence)
    }

    /// With a frame for each of a display's. A cap that still counts is at its default unless given.
    pub(super) fn on_display(self, game: Game, rate: f64, cap: Option<f64>) -> Cadence {
        let own = Cadence::of(&game.profile().limiter, Pace::of_rate(rate));
        let at = |pace| Cadence { pace, ..own };
        let cadence = match self {
            Self::Id | Self::Ioquake3 | Self::Quake3e | Self::Cnq3 | Self::EtLegacy => own,
            Self::Q2pro => {
                let due_ms = Pace::rounded_down(cap.unwrap_or(Q2PRO_FPS)).ms;
                own.banked(Bank::WholeFrames { due_ms })
            }
            Self::Yamagi => {
                let (drawn, aim) = yamagi_on_display(rate, cap);
                at(yamagi_pace(drawn, aim)).counted(Counting::Dropped)
            }
            Self::YamagiSync => own.counted(Counting::Dropped),
            Self::EzQuake if rate < QUAKEWORLD_FPS => {
                let due_ms = 1000.0 / cap.unwrap_or(QUAKEWORLD_FPS);
                own.counted(Counting::Exact)
                    .banked(Bank::Withdrawals { due_ms })
            }
            Self::EzQuake | Self::Fte => {
                at(Pace::of_rate(rate.min(QUAKEWORLD_FPS))).counted(Counting::Carried)
            }
            Self::QuakeSpasm => own.counted(Counting::Carried),
            Self::Ironwail | Self::Qss => {
                let frames = own.pace.frames;
                at(Pace {
                    ms: 1000.0 * (frames / QUAKE_FPS).ceil(),
                    frames,
                })
            }
            Self::VkQuake => at(Pace::of_rate(71.999)),
        };
        self.with_its_longest(cadence)
    }

    /// Whether a command comes due just as a frame ends, so that in a real run microseconds decide
    /// if it waits for one more. Here it doesn't wait.
    pub(super) fn is_on_an_edge(self, display: Option<f64>, cap: Option<f64>) -> bool {
        let is_halfway = |(drawn, aim): (f64, f64)| ((drawn / aim).fract() - 0.5).abs() < SLACK_MS;
        match self {
            Self::Yamagi => is_halfway(yamagi_on_display(display.unwrap_or(f64::MAX), cap)),
            Self::Ironwail | Self::Qss => {
                let drawn = display.or(cap.filter(|&cap| cap > QUAKE_FPS));
                drawn.is_some_and(|rate| rate % QUAKE_FPS == 0.0)
            }
            _ => false,
        }
    }

    fn with_its_longest(self, cadence: Cadence) -> Cadence {
        match self {
            Self::Q2pro | Self::Yamagi | Self::YamagiSync => Cadence {
                longest_ms: [250.0, 100.0],
                ..cadence
            },
            _ => cadence,
        }
    }
}

/// A command on the drawn frame that is nearest to the aim.
fn yamagi_pace(drawn_fps: f64, aim_fps: f64) -> Pace {
    let frames = (drawn_fps / aim_fps - 0.5 - SLACK_MS).ceil().max(1.0);
    Pace {
        ms: 1000.0 * frames,
        frames: drawn_fps,
    }
}

/// The frames that it draws in a second, and the commands that it aims at.
fn yamagi_on_display(rate: f64, cap: Option<f64>) -> (f64, f64) {
    let (drawn, automatic) = if rate > YAMAGI_FASTEST_DISPLAY {
        (YAMAGI_DRAWN_FPS, yamagi_automatic(YAMAGI_DRAWN_FPS))
    } else {
        (rate, yamagi_automatic(rate * 6.0 / 5.0))
    };
    (drawn, cap.map_or(automatic, |cap| cap.min(drawn)))
}

/// The whole fraction of a rate that is nearest to 60.
fn yamagi_automatic(fps: f64) -> f64 {
    if fps < 90.0 {
        fps
    } else {
        fps / (fps / 60.0).round()
    }
}
