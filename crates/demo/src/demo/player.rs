//! The players that a demo follows.

use std::collections::BTreeMap;

use super::part::Part;
use super::snapshot::Snapshot;
use super::timer::{PrintedTime, Stopwatch, TimedRun};

/// One client in one part of a demo.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    /// Its place among the demo's parts.
    pub part: usize,
    /// The server's number for them, from 0.
    pub client: u8,
    /// Without colour codes. It is a stranger's text, and may be empty.
    pub name: String,
    /// The places of the snapshots in which they are playing. There is at least one. Where they play
    /// on through a change of physics, the first is the last of the part before.
    pub snapshots: Vec<usize>,
    /// How long they are seen playing.
    pub playing_ms: f64,
    /// In DeFRaG: their last run that finished, or else the last that started.
    pub timed_run: Option<TimedRun>,
}

/// `name_of` takes a gamestate and a client.
pub(crate) fn players_in(
    snapshots: &[Snapshot],
    parts: &[Part],
    printed: &[PrintedTime],
    name_of: impl Fn(usize, u8) -> String,
) -> Vec<Player> {
    let mut players: BTreeMap<(usize, u8), Player> = BTreeMap::new();
    let all = snapshots.iter().enumerate();
    for (index, snapshot) in all.filter(|(_, snapshot)| snapshot.is_playing) {
        let Snapshot { part, client, .. } = *snapshot;
        let player = players.entry((part, client)).or_insert_with(|| Player {
            part,
            client,
            name: name_of(snapshot.gamestate, client),
            snapshots: Vec::from_iter(snapshot.is_linked.then(|| index - 1)),
            ..Player::default()
        });
        player.snapshots.push(index);
        if snapshot.is_linked {
            player.playing_ms += snapshot.ms - snapshots[index - 1].ms;
        }
    }

    let stopwatches = stopwatches_in(snapshots, parts, printed);
    let mut players: Vec<_> = players.into_values().collect();
    for player in &mut players {
        let part = player.part;
        let from = snapshots.partition_point(|snapshot| snapshot.part < part);
        let to = snapshots.partition_point(|snapshot| snapshot.part <= part) - 1;
        player.timed_run = stopwatches
            .get(&(parts[part].gamestate, player.client))
            .and_then(|watch| watch.run_during([snapshots[from].ms, snapshots[to].ms]));
    }
    players.sort_by_key(|player| player.snapshots[0]);
    players
}

/// By gamestate and client, since a run goes on through a change of physics.
fn stopwatches_in(
    snapshots: &[Snapshot],
    parts: &[Part],
    printed: &[PrintedTime],
) -> BTreeMap<(usize, u8), Stopwatch> {
    let who = |snapshot: &Snapshot| (snapshot.gamestate, snapshot.client);
    let mut stopwatches: BTreeMap<_, Stopwatch> = BTreeMap::new();
    let mut first = 0;
    for stretch in snapshots.chunk_by(|one, next| who(one) == who(next)) {
        if parts[stretch[0].part].is_defrag {
            let watch = stopwatches.entry(who(&stretch[0])).or_default();
            for last in 1..stretch.len() {
                watch.follow(&stretch[..=last], first + last, printed);
            }
        }
        first += stretch.len();
    }
    stopwatches
}
