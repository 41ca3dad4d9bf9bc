//! Experiments on Quake movement, in typed terms. There are no links, prose or charts here.
//!
//! A [`Setup`] says which game is run and on what [`Clock`], and a [`Scene`] says where. Unless
//! it is given another, the scene is the setup's [`Runway`]. A measure, such as [`Jump`],
//! steps the engine and leaves a [`Track`] of the states that it passed through.
//!
//! ```
//! use hangtime_core::Game;
//! use hangtime_lab::{Jump, Setup, Until, Work, finish};
//!
//! let setup = Setup::new(Game::Quake3).at_fps(333.0);
//! let jump = finish(Jump::fly(&setup, Until::Landing, &Work::default()));
//!
//! assert_eq!(format!("{:.2}", jump.apex().unwrap()), "54.59");
//! assert_eq!(jump.track.steps(), 270);
//! ```
//!
//! Measures are `async` only so that a page can pause them: see [`Work`]. [`finish`] runs one to
//! its end, and no runtime is needed.
//!
//! For an experiment of your own, give a [`Runner`] a [`Pilot`], who picks the keys and the yaw of
//! each frame. This one holds a strafe key and turns at 150° a second:
//!
//! ```
//! use hangtime_core::Game;
//! use hangtime_lab::{Frame, Keys, Pilot, Runner, Setup, Side, Steering, Work};
//!
//! struct Carver {
//!     degrees: f64,
//! }
//!
//! impl Pilot for Carver {
//!     fn steer(&mut self, frame: &Frame) -> Steering {
//!         self.degrees += 150.0 * frame.ms / 1000.0;
//!         let yaw = frame.setup.wire_yaw(self.degrees.to_radians());
//!         Steering::new(Keys::Strafe, Side::Left, yaw)
//!     }
//! }
//!
//! let work = Work::default();
//! let mut runner = Runner::new(&Setup::new(Game::QuakeWorld), &work);
//! let mut pilot = Carver { degrees: 0.0 };
//! let mut jump = true;
//! while runner.fly(&mut pilot, Side::Left, jump).is_some_and(|body| !body.on_ground) {
//!     jump = false;
//! }
//!
//! let track = runner.into_track();
//! assert!(track.speed(track.steps()) > track.speed(0) + 30.0);
//! // The commands are kept too, as a file that another port of the game can replay.
//! assert!(track.recording().unwrap().to_json().is_ok());
//! ```
//!
//! Every number comes from stepping the engine; a formula only says where to look. Angles are in
//! radians, and trigonometry goes through `libm`, so that results are the same on every platform.

#![warn(missing_docs)]

mod aim;
mod bearing;
mod before_and_after;
mod clock;
mod dice;
mod first_frame;
mod human;
mod jump_key;
mod keys;
mod log;
mod measure;
mod optimal;
mod outline;
mod phases;
mod pilot;
mod pose;
mod practice;
mod run_up;
mod runner;
mod runway;
mod scene;
mod setup;
mod short_cuts;
mod style;
mod track;
mod work;
mod yaw;

pub use clock::{Client, Clock, ClockKind};
pub use human::{Human, Skill};
pub use keys::{Gait, Keys, Side};
pub use log::{Entry, Log};
pub use measure::*;
pub use optimal::Method;
pub use outline::{Corner, Outline, Paving, Stretch};
pub use pilot::{Frame, Pilot, Steering};
pub use pose::{AimZones, Pose};
pub use practice::Practice;
pub use runner::Runner;
pub use runway::{Runway, Surface};
pub use scene::Scene;
pub use setup::Setup;
pub use style::Style;
pub use track::{Ending, Track};
pub use work::{Work, finish};
