//! The players that a demo follows, and their DeFRaG times.

use std::collections::BTreeMap;

use super::gamestate::Gamestate;
use super::snapshot::Snapshot;

/// A timer that shows more than this at its first snapshot is not one that has just started.
const LATEST_FIRST_READING_MS: u32 = 100;

/// One client on one map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Player {
    /// Its place among the demo's gamestates.
    pub gamestate: usize,
    /// The server's number for them, from 0.
    pub client: u8,
    /// Without colour codes. It is a stranger's text, and may be empty.
    pub name: String,
    /// The places of the snapshots in which they are playing. There is at least one.
    pub snapshots: Vec<usize>,
    /// How long they are seen playing.
    pub playing_ms: f64,
    /// In DeFRaG: their last run that finished, or else the last that started.
    pub timed_run: Option<TimedRun>,
}

/// A run against DeFRaG's timer. Its moments are on the clock of [`Snapshot::ms`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TimedRun {
    /// There is none if the recording began later.
    pub start_ms: Option<f64>,
    /// There is none if the run was given up.
    pub finish_ms: Option<f64>,
    /// How long it took.
    pub time_ms: Option<f64>,
    /// Whether that is the server's own figure. Otherwise it is from snapshot to snapshot.
    pub is_official: bool,
}

#[derive(Default)]
struct Watch {
    player: Player,
    start_ms: Option<f64>,
}

/// `name_of` takes a gamestate and a client.
pub(crate) fn players_in(
    snapshots: &[Snapshot],
    gamestates: &[Gamestate],
    name_of: impl Fn(usize, u8) -> String,
) -> Vec<Player> {
    let mut watches: BTreeMap<(usize, u8), Watch> = BTreeMap::new();
    for (index, snapshot) in snapshots.iter().enumerate() {
        let who = (snapshot.gamestate, snapshot.client);
        let watch = watches.entry(who).or_default();
        if snapshot.is_playing {
            watch.player.snapshots.push(index);
        }
        let before = snapshots[..index].last();
        let Some(before) = before.filter(|before| (before.gamestate, before.client) == who) else {
            continue;
        };
        if snapshot.is_linked {
            watch.player.playing_ms += snapshot.ms - before.ms;
        }
        let gamestate = &gamestates[snapshot.gamestate];
        if gamestate.is_defrag {
            watch.follow_timer(before, snapshot, gamestate.has_plain_timer);
        }
    }
    watches.retain(|_, watch| !watch.player.snapshots.is_empty());
    let named = |((gamestate, client), watch): (_, Watch)| Player {
        gamestate,
        client,
        name: name_of(gamestate, client),
        ..watch.player
    };
    let mut players: Vec<_> = watches.into_iter().map(named).collect();
    players.sort_unstable_by_key(|player| player.snapshots[0]);
    players
}

impl Watch {
    fn follow_timer(&mut self, before: &Snapshot, after: &Snapshot, is_plain: bool) {
        let [was, is] = [before.timer, after.timer];
        let run = &mut self.player.timed_run;
        if was.start_bit != is.start_bit && is.is_running {
            let is_readable = is_plain && is.ms <= LATEST_FIRST_READING_MS;
            self.start_ms = Some(after.ms - if is_readable { is.ms.into() } else { 0.0 });
            if run.is_none_or(|run| run.finish_ms.is_none()) {
                *run = Some(TimedRun {
                    start_ms: self.start_ms,
                    ..TimedRun::default()
                });
            }
        } else if was.finish_bit != is.finish_bit && was.is_running && !is.is_running {
            let start_ms = self.start_ms.take();
            let watched_ms = start_ms.map(|start| after.ms - start);
            *run = Some(TimedRun {
                start_ms,
                finish_ms: Some(after.ms),
                time_ms: if is_plain {
                    Some(is.ms.into())
                } else {
                    watched_ms
                },
                is_official: is_plain,
            });
        }
    }
}
