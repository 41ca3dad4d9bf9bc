//! Player movement of the Quake games, in their own arithmetic: a state and a command in, a state
//! out. [`Profile::evidence`] says how each was checked.
//!
//! ```
//! use hangtime_core::{Brush, Command, Game, Simulation, Start, Vec3, World};
//!
//! let game = Game::Quake3;
//! let floor = Brush::solid(Vec3::new(-512.0, -512.0, -64.0), Vec3::new(512.0, 512.0, 0.0));
//! let world = World::from(vec![floor]);
//! let start = Start { origin: Vec3::new(0.0, 0.0, 24.125), ..Start::default() };
//! let mut player = Simulation::new(game, &game.profile().rules, &world, &start);
//!
//! let body = player.step(&Command { ms: 8.0, up: 127, ..Command::default() });
//! assert_eq!(body.velocity.z, 264.0);
//! ```
//!
//! The order of floating-point operations decides the last bit, so no expression in this crate
//! may be rearranged, however harmless it looks.

#![warn(missing_docs)]

mod angles;
mod brush;
mod brush_list;
mod engine;
mod games;
mod launch;
mod launchable;
mod observer;
mod passage;
mod player;
mod profile;
mod push;
mod quake;
mod quake2;
mod quake3;
mod rules;
mod simulation;
mod vec3;
mod width;
mod world;

pub use angles::facing;
pub use brush::{Bounds, Brush, Contents, Material, Plane};
pub use games::Game;
pub use launch::{Event, EventKind, Launches, Pad, Rocket, Server, Teleporter, Trigger, Weapon};
pub use observer::{JumpBonus, Observer, PushKind, Stage, StepUp, Takeoff};
pub use passage::Passage;
pub use player::{Body, Buttons, Command, Remembered, Start};
pub use profile::{Button, Evidence, Family, FrameTime, KeptFall, KeyValues, Limiter, Profile};
pub use push::Push;
pub use rules::{AccelerateRule, Mod, Powerup, Rule, RuleError, RuleValue, Rules, Snap};
pub use simulation::Simulation;
pub use vec3::Vec3;
pub use width::{Width, Widths};
pub use world::{Geometry, Mover, PlayerBox, SurfaceFlags, Sweep, Sweeper, World};
