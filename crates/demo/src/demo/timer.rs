//! DeFRaG's timer: when a run starts and finishes, and how long it took.

use super::settings::{Settings, plain_text};
use super::snapshot::Snapshot;

/// DeFRaG's gametypes up to this one are played offline.
const LAST_OFFLINE_GAMETYPE: i32 = 4;
/// Version 1.90 scrambles its timer even online.
const ALWAYS_SCRAMBLED_VERSION: i32 = 190;
/// From 1.91.12 on, cheats leave the timer unscrambled.
const FIRST_VERSION_PLAIN_WITH_CHEATS: i32 = 19_112;
/// A timer that shows more than this at its first snapshot is not one that has just started.
const LATEST_FIRST_READING_MS: u32 = 100;
/// A time that is further than this from what the snapshots show is not the run's.
const MAX_DISAGREEMENT_MS: f64 = 1000.0;

/// A run against DeFRaG's timer. Its moments are on the clock of [`Snapshot::ms`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimedRun {
    /// There is none if the recording began later.
    pub start_ms: Option<f64>,
    /// There is none if the run was given up.
    pub finish_ms: Option<f64>,
    /// How long it took.
    pub time_ms: Option<f64>,
    /// Whether that is the game's own figure. Otherwise it is from snapshot to snapshot.
    pub is_exact: bool,
}

/// The timer in one snapshot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TimerBits {
    pub is_running: bool,
    /// Flips at each start, but at a respawn too.
    pub start_bit: bool,
    /// Flips at each finish, but at a respawn too.
    pub finish_bit: bool,
    /// There is none where DeFRaG scrambles it.
    pub ms: Option<u32>,
}

/// Whether the timer's reading is sent as it is, and not scrambled.
pub(crate) fn is_timer_plain(server: Settings, system: Settings) -> bool {
    let version = server.number("defrag_vers");
    let is_online = server.number("defrag_gametype") > Some(LAST_OFFLINE_GAMETYPE);
    (is_online && version != Some(ALWAYS_SCRAMBLED_VERSION))
        || (system.is_on("sv_cheats") && version >= Some(FIRST_VERSION_PLAIN_WITH_CHEATS))
}

/// The time that an offline game prints at a finish. What an online one prints can be anyone's.
#[derive(Clone, Copy)]
pub(crate) struct PrintedTime {
    /// The place of the snapshot that follows it.
    snapshot: usize,
    ms: u32,
}

impl PrintedTime {
    /// Reads `print "Time performed by ^2NAME^7 : ^31:55:272^7 (v1.91.23 beta)"`.
    pub fn in_command(command: &[u8], snapshot: usize) -> Option<Self> {
        let text = plain_text(command.strip_prefix(b"print \"")?);
        // A name can hold anything, so the time is after the last colon that stands alone.
        let (_, rest) = text
            .strip_prefix("Time performed by ")?
            .rsplit_once(" : ")?;
        let time = rest.split([' ', '"']).next()?;
        let (clock, thousandths) = time.rsplit_once(':').filter(|(_, ms)| ms.len() == 3)?;
        let seconds = clock.split(':').try_fold(0_u32, |larger, field| {
            larger.checked_mul(60)?.checked_add(field.parse().ok()?)
        })?;
        let ms = seconds
            .checked_mul(1000)?
            .checked_add(thousandths.parse().ok()?)?;
        Some(Self { snapshot, ms })
    }
}

/// Follows one client's timer through a map.
#[derive(Default)]
pub(super) struct Stopwatch {
    /// The runs that finished, in order, and then the last to start if it didn't.
    runs: Vec<TimedRun>,
    /// When the run under way started, by the clock of commands.
    start_command_time: Option<i32>,
}

impl Stopwatch {
    /// `recent` is the client's snapshots in a row so far. `index` is the last one's place in the file.
    pub fn follow(&mut self, recent: &[Snapshot], index: usize, printed: &[PrintedTime]) {
        let [earlier @ .., before, now] = recent else {
            return;
        };
        let [was, is] = [before.timer, now.timer];
        // The running bit can follow a flip one snapshot late. It never comes early.
        let first = earlier.last().map(|snapshot| snapshot.timer);
        let has_flipped = |bit: fn(TimerBits) -> bool| {
            let is_late = |first: TimerBits| {
                bit(first) != bit(was)
                    && first.is_running == was.is_running
                    && was.is_running != is.is_running
            };
            bit(was) != bit(is) || first.is_some_and(is_late)
        };
        if is.is_running && has_flipped(|timer| timer.start_bit) {
            self.start(now);
        } else if was.is_running && !is.is_running && has_flipped(|timer| timer.finish_bit) {
            let from = printed.partition_point(|time| time.snapshot + 1 < index);
            let near = printed[from..].iter();
            let near = near.take_while(|time| time.snapshot <= index + 1);
            self.finish(now, near.map(|time| time.ms));
        }
    }

    fn take_unfinished(&mut self) -> Option<TimedRun> {
        self.runs.pop_if(|run| run.finish_ms.is_none())
    }

    fn start(&mut self, now: &Snapshot) {
        let since_ms = now.timer.ms.filter(|&ms| ms <= LATEST_FIRST_READING_MS);
        self.take_unfinished();
        self.runs.push(TimedRun {
            start_ms: Some(now.ms - f64::from(since_ms.unwrap_or(0))),
            ..TimedRun::default()
        });
        self.start_command_time = Some(now.command_time);
    }

    fn finish(&mut self, now: &Snapshot, printed_ms: impl Iterator<Item = u32>) {
        let started = self.start_command_time.take();
        let estimate = started.map(|start| f64::from(now.command_time) - f64::from(start));
        let mut stated = now.timer.ms.into_iter().chain(printed_ms).map(f64::from);
        let exact =
            stated.find(|ms| estimate.is_none_or(|seen| (ms - seen).abs() <= MAX_DISAGREEMENT_MS));
        let start_ms = self.take_unfinished().and_then(|run| run.start_ms);
        self.runs.push(TimedRun {
            start_ms,
            finish_ms: Some(now.ms),
            time_ms: exact.or(estimate.filter(|&ms| ms >= 0.0)),
            is_exact: exact.is_some(),
        });
    }

    /// The last run that overlaps a stretch of time and finished, or else the last that overlaps it.
    pub fn run_during(&self, [from_ms, to_ms]: [f64; 2]) -> Option<TimedRun> {
        let has_begun = |run: &TimedRun| run.start_ms.or(run.finish_ms) <= Some(to_ms);
        let begun = self.runs.partition_point(has_begun);
        let latest_first = self.runs[..begun].iter().rev().copied();
        let mut overlapping =
            latest_first.take_while(|run| run.finish_ms.is_none_or(|ms| ms >= from_ms));
        let last = overlapping.clone().next();
        overlapping.find(|run| run.finish_ms.is_some()).or(last)
    }
}
