//! The keys that put a recording in a map.

use hangtime_core::{Profile, World};
use hangtime_map::{MapError, MapWorld, Maps, Placed};

use super::error::{Read, ReadError, excerpt};
use super::json::{Node, Object};
use super::recording::keys;
use super::values::{each, singles};
use crate::format::{MAP_KEYS, MAX_TRIGGERS};
use crate::{MAX_BYTES, Recording};

/// The name of the map that a recording's file is in, if it is in one.
pub fn map_named_by(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes.get(..bytes.len().min(MAX_BYTES))?);
    let file = Node::root(&text)
        .ok()?
        .object("a recording", &keys())
        .ok()?;
    Some(hangtime_map::name_of(&file.get("map")?.text("map").ok()?))
}

/// The world of a file that names a map.
pub(super) fn world(file: &Object, profile: &Profile, maps: &Maps) -> Read<Option<World>> {
    let Some(node) = file.get("map") else {
        return match MAP_KEYS.iter().find_map(|&key| Some((key, file.get(key)?))) {
            Some((key, node)) => Err(node.error(format!("\"{key}\" belongs with \"map\""))),
            None => Ok(None),
        };
    };
    if file.get("world").is_some() {
        return Err(node.error("a recording has a map or a world, but not both".into()));
    } else if !profile.moves_in_maps() {
        return Err(node.error(format!(
            "{} has maps of another format than Quake III's",
            profile.name
        )));
    }
    let name = node.text("map")?;
    let map = maps.get(&name).map_err(|error| match error {
        MapError::Missing(name) => ReadError::whole(format!(
            "it is in the map {}, which is not at hand. Open that .bsp or .pk3 first, or give it with --maps",
            excerpt(&name)
        )),
        other => ReadError::whole(format!("its map, {}, can't be read. {other}", excerpt(&name))),
    })?;
    let solid = |node: Node| -> Read<Placed> {
        let given = node.object("a solid", &["model", "origin"])?;
        let model = given.require("model")?;
        let origin = given.get("origin").map_or(Ok([0.0; 3]), |node| {
            singles(node, "origin", ["x", "y", "z"])
        })?;
        let placed = map.place(model.whole("model", 0.0..=1e9)? as usize, origin.into());
        placed.ok_or_else(|| {
            model.expected(
                "model",
                &format!("one of this map's {}, from 1", map.counts.models - 1),
            )
        })
    };
    let solids = match file.get("solids") {
        Some(node) => each(node, "solids", "solid", MAX_TRIGGERS, solid)?,
        None => map.solids_but_doors(),
    };
    let has_triggers = file
        .get("triggers")
        .map_or(Ok(false), |node| node.flag("triggers"))?;
    Ok(Some(World::new(MapWorld::new(&map, &solids, has_triggers))))
}

/// Whether a file gives the checksum of another map than the one that it has been read with.
pub(super) fn is_of_another_file(file: &Object, world: &World) -> Read<bool> {
    let (Some(node), Some(world)) = (file.get("sha256"), world.of_kind::<MapWorld>()) else {
        return Ok(false);
    };
    Ok(!node
        .text("sha256")?
        .eq_ignore_ascii_case(&world.map().sha256))
}

impl Recording {
    /// The map that it is in, if it is in one.
    pub fn map(&self) -> Option<&MapWorld> {
        self.world.of_kind()
    }

    /// What a reader should know, if its map is not the very file that it was made in.
    pub fn note_on_map(&self) -> Option<String> {
        let name = &self
            .map()
            .filter(|_| self.is_of_another_map_file)?
            .map()
            .name;
        Some(format!(
            "This {name} is not the file that the recording was made in: their SHA-256 differ."
        ))
    }
}
