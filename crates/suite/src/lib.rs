//! The conformance suite: recordings of each game, and a report by rule on how a port does against
//! them. `docs/porting.md` is its manual.
//!
//! ```
//! use hangtime_core::Game;
//! use hangtime_recording::{Comparison, state_values};
//! use hangtime_suite::{Checker, Test};
//!
//! let mut checker = Checker::new(Comparison::default());
//! for test in Test::of_game(Game::QuakeWorld) {
//!     // A port would compute these. This one is the game, with one rule wrong.
//!     let mut port = test.recording.clone();
//!     port.rules.stop_speed = 75.0;
//!     let states = port.replay().map(|body| state_values(&body).map(f64::from));
//!
//!     let mut answer = test.recording;
//!     answer.states = Some(states.collect());
//!     checker.compare(&test.name, answer);
//! }
//! assert!(checker.finish().sentence().contains("with stop_speed 75"));
//! ```

#![warn(missing_docs)]

mod archive;
mod batch;
mod blame;
mod checker;
mod finding;
mod fingerprint;
mod report;
mod surroundings;
mod test;
mod theory;
mod topic;
mod usage;
mod words;

pub use batch::{Batch, BatchError, Entry, MAX_BATCH_BYTES, MAX_FILES};
pub use checker::Checker;
pub use finding::Finding;
pub use report::{Case, CaseResult, Report, Tally};
pub use test::{ARCHIVE, Test};
pub use topic::Topic;
