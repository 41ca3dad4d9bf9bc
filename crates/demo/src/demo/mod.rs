//! What a demo file says, before anything is inferred.

mod gamestate;
mod keys;
pub(crate) mod pair;
mod player;
mod snapshot;

pub(crate) use gamestate::Settings;
pub use gamestate::{Gamestate, Physics};
pub use keys::Keys;
pub(crate) use player::players_in;
pub use player::{Player, TimedRun};
pub use snapshot::Snapshot;
pub(crate) use snapshot::{Event, TimerBits};

use crate::read::Fault;

/// All that could be read of a file. It has at least one gamestate and one snapshot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Demo {
    /// The one that it was read as.
    pub protocol: u32,
    /// The ending of the file's name, such as `dm_91`, if the contents belie it.
    pub misnamed_as: Option<String>,
    /// One for each map, in order.
    pub gamestates: Vec<Gamestate>,
    /// In the file's order, which is not always that of their times.
    pub snapshots: Vec<Snapshot>,
    /// How many more were written as changes to a snapshot that the file lacks.
    pub lost_snapshots: usize,
    /// Whoever is seen playing, in order of appearance.
    pub players: Vec<Player>,
    /// Where and why the reading stopped.
    pub stop: Stop,
}

/// The place in a file at which reading stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// Why.
    pub ending: Ending,
    /// The start of the first block that was not read, from 0.
    pub byte: usize,
    /// The file's length.
    pub of_bytes: usize,
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As the game ends one.
    Marker,
    /// After a whole block, as when the game is killed.
    NoMarker,
    /// Inside a block.
    Truncated,
    /// At something that no server sends.
    Corrupt(Fault),
}

impl Ending {
    /// Its name in a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marker => "marker",
            Self::NoMarker => "no marker",
            Self::Truncated => "truncated",
            Self::Corrupt(_) => "corrupt",
        }
    }
}
