//! Quake III and Quake Live demos: bytes to snapshots, and what can be inferred from them.
//!
//! A demo holds one player's exact state, some tens of times a second, but neither the commands
//! nor the map. [`Demo`] is what the file says. A [`Play`] is what follows for one of its players.
//!
//! ```
//! use hangtime_demo::{Demo, Play};
//! use hangtime_lab::{Work, finish};
//!
//! let bytes = std::fs::read("../../tests/demos/q3-333fps.dm_68").unwrap();
//! let demo = Demo::read(&bytes, "q3-333fps.dm_68").unwrap();
//! let play = finish(Play::of(&demo, &demo.players[0], &Work::default()));
//!
//! assert_eq!(play.step.unwrap().ms, 3);
//! assert_eq!(format!("{:.1}", play.jumps[0].apex.unwrap()), "54.1");
//! ```

#![warn(missing_docs)]

mod demo;
mod play;
mod read;

pub use demo::{
    Contact, Demo, Ending, Fault, Keys, Part, Physics, Player, Snapshot, Stop, TimedRun,
};
pub use play::{
    Beat, Cause, Coaching, Habit, HeldKey, Jump, Lead, Loss, Losses, Moment, Parting, Play, Prices,
    Race, Replayed, Replays, Section, Slice, Split, Step, StepEvidence, Strafing, Summary,
};
pub use read::{MAX_BYTES, MAX_SNAPSHOTS, ReadError};
