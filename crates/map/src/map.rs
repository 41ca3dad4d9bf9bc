//! One map that has been read.

use std::sync::OnceLock;

use hangtime_core::{Bounds, Rules, Vec3};
use sha2::{Digest, Sha256};

use crate::MapError;
use crate::collision::{Collision, Mask};
use crate::entities::{Entities, SolidKind};
use crate::floors::Floor;
use crate::kept::Kept;
use crate::patch::Patch;
use crate::placed::Placed;
use crate::read::{self, Lumps};

/// A compiled map: what collides in it, and its entities.
pub struct Map {
    /// What links and recordings call it. It is the user's text: escape it.
    pub name: String,
    /// That of its .bsp, in lower-case hexadecimal.
    pub sha256: String,
    /// How many records of each kind its file has.
    pub counts: Counts,
    /// What its entities put in it.
    pub entities: Entities,
    /// What has lately been worked out of it.
    pub kept: Kept,
    pub(crate) collision: Collision,
    pub(crate) floors: OnceLock<Vec<Floor>>,
}

/// How many records of each kind a map's file has, in all its models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its lump")]
pub struct Counts {
    pub shaders: usize,
    pub planes: usize,
    pub nodes: usize,
    pub leaves: usize,
    pub models: usize,
    pub brushes: usize,
    pub sides: usize,
    pub vertices: usize,
    pub surfaces: usize,
}

impl Map {
    /// Reads a .bsp of version 46 or 47.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, MapError> {
        let lumps = Lumps::of(bytes)?;
        let collision = read::collision(&lumps)?;
        Ok(Self {
            name: name.into(),
            entities: Entities::read(lumps.entities.bytes, &collision)?,
            sha256: Sha256::digest(bytes)
                .iter()
                .map(|byte| format!("{byte:02x}"))
                .collect(),
            counts: Counts {
                shaders: lumps.shaders.len(),
                planes: lumps.planes.len(),
                nodes: lumps.nodes.len(),
                leaves: lumps.leaves.len(),
                models: lumps.models.len(),
                brushes: lumps.brushes.len(),
                sides: lumps.sides.len(),
                vertices: lumps.vertices.len(),
                surfaces: lumps.surfaces.len(),
            },
            kept: Kept::default(),
            collision,
            floors: OnceLock::new(),
        })
    }

    /// These rules, as loading the map leaves them.
    pub fn imposed_on(&self, rules: Rules) -> Rules {
        Rules {
            gravity: self.entities.gravity.unwrap_or(rules.gravity),
            ..rules
        }
    }

    /// The box round the world, as the file has it.
    pub fn bounds(&self) -> Bounds {
        self.collision.models[0].bounds
    }

    /// Its curves, whatever they are made of.
    pub fn patches(&self) -> &[Patch] {
        &self.collision.patches
    }

    /// How many facets its curves come to.
    pub fn facets(&self) -> usize {
        self.patches().iter().map(|patch| patch.facets.len()).sum()
    }

    /// One of its inline models at an origin, if it has one of that number.
    pub fn place(&self, model: usize, origin: Vec3) -> Option<Placed> {
        (1..self.counts.models)
            .contains(&model)
            .then(|| Placed::new(&self.collision, model, origin))
    }

    /// The models that are in a player's way.
    pub fn solids_but_doors(&self) -> Vec<Placed> {
        let solids = self
            .entities
            .solids
            .iter()
            .filter(|solid| solid.kind != SolidKind::Door);
        solids.map(|solid| solid.placed).collect()
    }

    /// Whether a player's box touches a trigger.
    pub fn touches(&self, trigger: &Placed, player: Bounds) -> bool {
        self.collision.touches(trigger, player)
    }

    /// Whether a point is neither within a wall nor outside the map's hull.
    pub fn is_inside(&self, point: Vec3) -> bool {
        self.collision.leaf_at(point).is_inside
    }

    /// A box round each brush of liquid, with these models in place.
    pub(crate) fn liquids(&self, solids: &[Placed]) -> impl Iterator<Item = Bounds> {
        let collision = &self.collision;
        let has_liquid = |solid: &&Placed| {
            let mut brushes = collision.brushes_in(&collision.models[solid.model].group);
            brushes.any(|brush| brush.contents.meets(Mask::LIQUID))
        };
        let own = collision
            .brushes
            .iter()
            .filter(|brush| brush.contents.meets(Mask::LIQUID));
        let own = own.map(|brush| Bounds::around(brush.bounds.min, brush.bounds.max));
        own.chain(solids.iter().filter(has_liquid).map(|solid| solid.link_box))
    }
}
