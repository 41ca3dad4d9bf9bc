//! The stop at the end of a run that has no finish. A player who slides to rest where the other is
//! still at speed has not lost the race.

use super::routes::SAME_PLACE;
use crate::demo::Snapshot;
use crate::demo::pair::distance;

/// The run up to where the player begins to stop for good. All of it, if that would leave no route.
pub(super) fn before_the_final_stop(run: &[Snapshot]) -> &[Snapshot] {
    let is_stopping = |pair: &[Snapshot]| {
        let [before, after] = [pair[0].speed(), pair[1].speed()];
        after == 0.0 || (after < before && pair[1].is_on_ground())
    };
    let moving = before_any_shuffle(run);
    let last_move = moving.windows(2).rposition(|pair| !is_stopping(pair));
    last_move.map_or(run, |place| &run[..place + 2])
}

/// Up to the first stop that the player never again goes far from.
fn before_any_shuffle(run: &[Snapshot]) -> &[Snapshot] {
    let is_far =
        |snapshot: &Snapshot| distance(snapshot.place(), run[run.len() - 1].place()) > SAME_PLACE;
    let stop = run
        .iter()
        .rposition(is_far)
        .and_then(|last_far| (last_far + 1..run.len()).find(|&place| run[place].speed() == 0.0));
    stop.map_or(run, |place| &run[..=place])
}
