//! What can be inferred from one player's snapshots.

mod best;
mod causes;
mod coach;
mod contacts;
mod jumps;
mod losses;
mod movement;
mod race;
mod replay;
mod step;
mod summary;
mod vertical;

use hangtime_core::{Game, Rules, World};
use hangtime_lab::{Track, Work};

use crate::demo::{Demo, Player, Snapshot, TimedRun};
pub use causes::Cause;
pub use coach::{Beat, Coaching, Habit, HeldKey, Prices, Slice, Split, Strafing};
pub use jumps::Jump;
pub use losses::{Loss, Losses, Moment};
use movement::Movement;
pub use race::{Lead, Parting, Race, Section};
pub use replay::{Replayed, Replays};
pub use step::{Step, StepEvidence};
pub use summary::Summary;

/// One player's part of a demo.
#[derive(Clone, Debug)]
pub struct Play {
    /// The snapshots in which the player is playing. There is at least one.
    pub snapshots: Vec<Snapshot>,
    /// The length of the player's steps, if it can be told.
    pub step: Option<Step>,
    /// In order.
    pub jumps: Vec<Jump>,
    /// As the player has it.
    pub timed_run: Option<TimedRun>,
    movement: Movement,
    /// Its map, once it has been put in that.
    world: Option<World>,
}

impl Play {
    /// Players who share a demo each have their own frame rate, so each is worked out alone.
    pub async fn of(demo: &Demo, player: &Player, work: &Work) -> Self {
        let own = player.snapshots.iter().map(|&index| demo.snapshots[index]);
        let mut snapshots: Vec<_> = own.collect();
        snapshots[0].is_linked = false;
        let part = &demo.parts[player.part];
        let is_snapped =
            vertical::is_snapped(&snapshots, &demo.parts).unwrap_or(part.should_snap());
        let step = Step::infer(&snapshots, part, is_snapped, work).await;
        let movement = Movement::of(part, is_snapped, step);
        Self {
            jumps: jumps::among(&snapshots, &movement),
            snapshots,
            step,
            timed_run: player.timed_run,
            movement,
            world: None,
        }
    }

    /// The game whose movement is nearest to the demo's. For an unknown mod it is Quake III.
    pub fn game(&self) -> Game {
        self.movement.game
    }

    /// The rules as the demo has them at one of its snapshots, without `pmove_fixed`.
    pub fn rules_at(&self, snapshot: &Snapshot) -> Rules {
        self.movement.rules_at(snapshot)
    }

    /// Whether the demo records the keys.
    pub fn has_keys(&self) -> bool {
        self.snapshots[0].keys.is_some()
    }

    /// The first and the last moment of play, on the clock of [`Snapshot::ms`].
    pub fn whole_ms(&self) -> [f64; 2] {
        [0, self.snapshots.len() - 1].map(|end| self.snapshots[end].ms)
    }

    /// The start and the finish of its DeFRaG run, if it has both.
    pub fn finished_ms(&self) -> Option<[f64; 2]> {
        let run = self.timed_run?;
        Some([run.start_ms?, run.finish_ms?])
    }

    /// The finished run, or else the whole play. Nobody minds what happens after a finish.
    pub fn judged_ms(&self) -> [f64; 2] {
        self.finished_ms().unwrap_or(self.whole_ms())
    }

    /// The snapshot with the greatest horizontal speed; the first of equals.
    pub fn fastest(&self) -> &Snapshot {
        let faster = |best: &'_ Snapshot, next: &'_ Snapshot| next.speed() > best.speed();
        let all = self.snapshots.iter();
        all.fold(&self.snapshots[0], |best, next| {
            if faster(best, next) { next } else { best }
        })
    }

    /// The snapshots from one moment to another, on the clock of [`Snapshot::ms`].
    pub fn between(&self, from_ms: f64, to_ms: f64) -> &[Snapshot] {
        let first = self
            .snapshots
            .partition_point(|snapshot| snapshot.ms < from_ms);
        let rest = &self.snapshots[first..];
        &rest[..rest.partition_point(|snapshot| snapshot.ms <= to_ms)]
    }

    /// A track for each stretch that has no teleport, death or other break in it.
    pub fn tracks(&self) -> Vec<Track> {
        let track_of = |stretch: &[Snapshot]| {
            let mut track = Track::new(self.game(), stretch[0].body());
            for pair in stretch.windows(2) {
                track.push(pair[1].ms - pair[0].ms, pair[1].body());
            }
            track
        };
        let stretches = self.snapshots.chunk_by(|_, next| next.is_linked);
        stretches.map(track_of).collect()
    }
}
