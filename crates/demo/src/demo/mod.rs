//! What a demo file says, before anything is inferred.

mod keys;
pub(crate) mod pair;
mod part;
mod player;
mod settings;
mod snapshot;
mod stop;
mod timer;

pub use keys::Keys;
pub use part::{Part, Physics};
pub use player::Player;
pub(crate) use player::players_in;
pub(crate) use settings::Settings;
pub(crate) use snapshot::Event;
pub use snapshot::{Contact, Snapshot};
pub use stop::{Ending, Fault, Stop};
pub use timer::TimedRun;
pub(crate) use timer::{PrintedTime, TimerBits, is_timer_plain};

/// All that could be read of a file. It has at least one part and one snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Demo {
    /// The one that it was read as.
    pub protocol: u32,
    /// The one in the file's name, if the file proved to be of another.
    pub misnamed_as: Option<u32>,
    /// One for each map, and another whenever its physics change, in order.
    pub parts: Vec<Part>,
    /// In the file's order, which is not always that of their times.
    pub snapshots: Vec<Snapshot>,
    /// How many more were written as changes to a snapshot that the file lacks.
    pub lost_snapshots: usize,
    /// Whoever is seen playing, in order of appearance.
    pub players: Vec<Player>,
    /// Where and why the reading stopped.
    pub stop: Stop,
}

impl Demo {
    /// How many maps it has.
    pub fn gamestates(&self) -> usize {
        self.parts.last().map_or(0, |part| part.gamestate + 1)
    }

    /// The place of the player who is seen longest. Where a change of physics divides their play,
    /// the part with a finished run comes first.
    pub fn main_player(&self) -> Option<usize> {
        let all = self.players.iter().enumerate().rev();
        let by_length = |(_, one): &(_, &Player), (_, other): &(_, &Player)| {
            one.playing_ms.total_cmp(&other.playing_ms)
        };
        let who = |player: &Player| (self.parts[player.part].gamestate, player.client);
        let (longest, main) = all.clone().max_by(by_length)?;
        let finished = all.filter(|(_, player)| {
            who(player) == who(main) && player.timed_run.is_some_and(|run| run.finish_ms.is_some())
        });
        Some(
            finished
                .max_by(by_length)
                .map_or(longest, |(place, _)| place),
        )
    }
}
