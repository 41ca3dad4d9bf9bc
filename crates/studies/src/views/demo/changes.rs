//! Physics that change in the middle of a map, in words.

use hangtime_demo::{Demo, Part, Physics};

use super::words::duration;
use crate::views::shared::words::{counted, listed};

/// More would bury the other notes.
const MAX_NOTES: usize = 3;

/// Each setting that a part's movement depends on.
fn settings_of(part: &Part) -> [String; 4] {
    let switch = |name: &str, is_on: bool| format!("{name} {}", u8::from(is_on));
    [
        physics_name(part.physics).into(),
        match part.fixed_step_ms {
            Some(ms) => format!("pmove_fixed 1 at {ms} ms"),
            None => switch("pmove_fixed", false),
        },
        switch("g_synchronousClients", part.is_synchronous),
        switch("pmove_float", part.has_float_velocity),
    ]
}

pub(super) fn physics_name(physics: Physics) -> &'static str {
    match physics {
        Physics::Vq3 => "VQ3 physics",
        Physics::Cpm => "CPM physics",
        Physics::QuakeLive => "Quake Live's physics",
        Physics::Unknown => "unknown physics",
    }
}

/// The settings of a part that are not the same in all of some others.
fn differences<'a>(part: &Part, others: impl Iterator<Item = &'a Part>) -> Vec<String> {
    let others: Vec<_> = others.map(settings_of).collect();
    let own = settings_of(part).into_iter().enumerate();
    let differing = own.filter(|(kind, own)| others.iter().any(|other| other[*kind] != *own));
    differing.map(|(_, own)| own).collect()
}

/// "CPM physics", for a part that follows or precedes another of its map.
pub(super) fn what_sets_apart(demo: &Demo, place: usize) -> Option<String> {
    let part = &demo.parts[place];
    let neighbours = demo.parts[place.saturating_sub(1)..].iter().take(3);
    let of_map = neighbours.filter(|other| other.gamestate == part.gamestate);
    let own = differences(part, of_map);
    (!own.is_empty()).then(|| listed(own))
}

/// The places of the parts that begin in the middle of a map.
pub(super) fn places(demo: &Demo) -> impl Iterator<Item = usize> {
    let parts = &demo.parts;
    (1..parts.len()).filter(|&place| parts[place - 1].gamestate == parts[place].gamestate)
}

pub(super) fn notes(demo: &Demo) -> Vec<String> {
    let note = |place: usize| {
        let [before, after] = [&demo.parts[place - 1], &demo.parts[place]];
        let first = demo.snapshots.partition_point(|state| state.part < place);
        format!(
            "The server changes from {} to {}, {} in. The play before and after is worked out apart.",
            listed(differences(before, [after].into_iter())),
            listed(differences(after, [before].into_iter())),
            duration(demo.snapshots[first].ms)
        )
    };
    let mut notes: Vec<_> = places(demo).take(MAX_NOTES).map(note).collect();
    let more = places(demo).count() - notes.len();
    if more > 0 {
        notes.push(format!(
            "The physics change {}.",
            counted(more, "more time")
        ));
    }
    notes
}
