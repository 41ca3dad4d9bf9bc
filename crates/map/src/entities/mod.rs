//! What a map's entities put in it, in a free-for-all game and with nothing moving.

mod items;
mod numbers;
mod order;
mod spawn;
mod text;

use hangtime_core::{Bounds, Trigger, Vec3};

use crate::placed::Placed;
pub use items::{Item, ItemKind};

/// What a map's entities put in it, in a free-for-all game.
#[derive(Default)]
pub struct Entities {
    /// The map's title, without its colours. It may be empty, and is a stranger's text: escape it.
    pub title: String,
    /// The gravity that the map sets, if it sets one.
    pub gravity: Option<f32>,
    /// How many the text has, before any is dropped.
    pub count: usize,
    /// In the order of the text, with those of team games.
    pub spawns: Vec<Spawn>,
    /// Every model that blocks, at rest, in the order that the server meets them.
    pub solids: Vec<Solid>,
    /// For each door and mover, in the order of the text: its box at each end or corner of its travel.
    pub travels: Vec<Vec<Bounds>>,
    /// The pads and the teleporters, in the order that the server meets them.
    pub triggers: Vec<(Placed, Trigger)>,
    /// The other triggers that a player would notice, in the order of the text.
    pub zones: Vec<(Placed, Zone)>,
    /// In the order of the text.
    pub items: Vec<Item>,
}

/// A place where players appear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    /// The entity's. A player appears [`Self::LIFT`] above it.
    pub origin: Vec3,
    /// The pitch, the yaw and the roll, in degrees.
    pub angles: [f32; 3],
}

impl Spawn {
    /// How far above the entity a player appears.
    pub const LIFT: f32 = 9.0;
}

/// A model that blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// Where it is at rest.
    pub placed: Placed,
    /// What it would do in a game.
    pub kind: SolidKind,
}

/// What a solid model would do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidKind {
    /// It stays where it is.
    Fixed,
    /// It would open.
    Door,
    /// It would rise, turn, swing or travel.
    Mover,
}

/// What a trigger does that is no pad or teleporter. None of it is stepped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// A touch kills a player of ordinary health.
    Kills,
    /// It hurts a player who stays in it.
    Hurts,
    /// It fires another entity, which pushes or teleports the player.
    Moves,
}
