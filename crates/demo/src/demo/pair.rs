//! Two snapshots in a row. Differences are only ever taken across linked ones.

use super::snapshot::{Event, Snapshot};

const MAX_LINKED_MS: i64 = 1000;
/// Between snapshots further apart than this, too much can happen unseen.
const MAX_BRIEF_MS: i64 = 100;
/// How far a player can move beyond what their speed explains, as by stepping up.
const LEEWAY: f64 = 64.0;

#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub before: &'a Snapshot,
    pub after: &'a Snapshot,
}

/// The linked pairs among these snapshots.
pub(crate) fn pairs(snapshots: &[Snapshot]) -> impl Iterator<Item = Pair<'_>> + Clone {
    (1..snapshots.len()).filter_map(|index| Pair::ending_at(snapshots, index))
}

pub(crate) fn air_pairs(snapshots: &[Snapshot]) -> impl Iterator<Item = Pair<'_>> + Clone {
    pairs(snapshots).filter(Pair::is_in_air)
}

pub(crate) fn distance<const N: usize>(from: [f64; N], to: [f64; N]) -> f64 {
    let squares = from
        .iter()
        .zip(to)
        .map(|(from, to)| (to - from) * (to - from));
    squares.sum::<f64>().sqrt()
}

impl<'a> Pair<'a> {
    /// There is none where the line breaks.
    pub fn ending_at(snapshots: &'a [Snapshot], index: usize) -> Option<Self> {
        let after = snapshots.get(index).filter(|after| after.is_linked)?;
        let before = &snapshots[index.checked_sub(1)?];
        Some(Self { before, after })
    }

    pub fn ms(&self) -> i64 {
        i64::from(self.after.command_time) - i64::from(self.before.command_time)
    }

    pub fn seconds(&self) -> f64 {
        self.ms() as f64 / 1000.0
    }

    /// The rise in server time. A fall, or a new map, counts as none.
    pub fn server_ms(&self) -> i64 {
        let Self { before, after } = self;
        let rise = i64::from(after.server_time) - i64::from(before.server_time);
        if before.gamestate == after.gamestate {
            rise.max(0)
        } else {
            0
        }
    }

    pub fn is_unbroken(&self) -> bool {
        let Self { before, after } = self;
        let life = |snapshot: &Snapshot| {
            let Snapshot {
                gamestate,
                client,
                teleport_bit,
                restart_bit,
                ..
            } = *snapshot;
            (gamestate, client, teleport_bit, restart_bit)
        };
        let [first, second] = [before, after].map(|end| distance([0.0; 3], end.motion()));
        let reach = LEEWAY + 2.0 * self.seconds() * first.max(second);
        before.is_playing
            && after.is_playing
            && life(before) == life(after)
            && (0..=MAX_LINKED_MS).contains(&self.ms())
            && distance(before.place(), after.place()) <= reach
    }

    pub fn is_brief(&self) -> bool {
        (1..=MAX_BRIEF_MS).contains(&self.ms())
    }

    pub fn touches_ground(&self) -> bool {
        self.before.is_on_ground() || self.after.is_on_ground()
    }

    pub fn is_in_air(&self) -> bool {
        self.is_brief() && !self.touches_ground() && !self.has_jump() && !self.has(Event::JumpPad)
    }

    /// OSP wipes some events, and a quick hop shows no snapshot on the ground.
    pub fn has_jump(&self) -> bool {
        self.has(Event::Jump) || (!self.before.is_jump_spent() && self.after.is_jump_spent())
    }

    /// Only the last two events are kept.
    pub fn has(&self, event: Event) -> bool {
        let count = self.after.event_count;
        let new = count.wrapping_sub(self.before.event_count).min(2);
        (1..=new).any(|age| self.after.events[usize::from(count.wrapping_sub(age) % 2)] == event)
    }

    /// How much more the upward speed fell than gravity explains.
    pub fn unexplained_fall(&self) -> f64 {
        let fall = self.before.motion()[2] - self.after.motion()[2];
        fall - self.fall_under_gravity()
    }

    pub fn fall_under_gravity(&self) -> f64 {
        f64::from(self.after.gravity) * self.seconds()
    }
}
