//! Quake III's compiled maps: reading a .bsp or a .pk3, and colliding in it as the engine does.
//!
//! ```
//! use hangtime_core::{Command, Game, Simulation, Start, World};
//! use hangtime_map::{MapWorld, Maps, OWN_MAP};
//!
//! let map = Maps::default().get(OWN_MAP).unwrap();
//! let world = World::new(MapWorld::explored(&map));
//! let start = Start { origin: map.entities.spawns[0].origin.raised(9.0), ..Start::default() };
//! let mut player = Simulation::new(Game::Quake3, &Game::Quake3.profile().rules, &world, &start);
//!
//! while !player.step(&Command { ms: 8.0, ..Command::default() }).on_ground {}
//! assert_eq!(player.body().origin.z.floor(), 24.0);
//! ```
#![warn(missing_docs)]

mod collision;
mod draft;
mod entities;
mod error;
mod floors;
mod kept;
mod library;
mod limits;
mod map;
mod name;
mod own_map;
mod packed;
mod patch;
mod pieces;
mod placed;
mod read;
mod world;

pub use collision::{Hit, Mask, Shape};
pub use draft::{Block, Draft};
pub use entities::{Entities, Item, ItemKind, Solid, SolidKind, Spawn, Zone};
pub use error::MapError;
pub use floors::{Corner, Edge, Floor, FloorKind, Point, Rings, Slice};
pub use kept::Kept;
pub use library::Maps;
pub use limits::{Limit, MAX_BYTES};
pub use map::{Counts, Map};
pub use name::name_of;
pub use own_map::{NAME as OWN_MAP, draft as own_draft};
pub use packed::{Entry, Packing};
pub use patch::{Facet, Patch};
pub use pieces::{Listing, Pieces};
pub use placed::Placed;
pub use read::is_map;
pub use world::MapWorld;
