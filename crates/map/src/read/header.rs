//! The start of a .bsp, which says where its lumps are, or else what the file is instead.

use super::lump::Lump;
use crate::error::{Read, damaged};
use crate::{MAX_BYTES, MapError};

const MAGIC: &[u8] = b"IBSP";
/// Quake III's; and that of Quake Live and the Wolfenstein games, whose lumps are the same.
const VERSIONS: [i32; 2] = [46, 47];
const LUMPS: usize = 17;
/// Enough of a source to reach its first entity, past an editor's comments.
const SOURCE_SAMPLE_BYTES: usize = 4096;

/// The lumps that collision needs.
pub(crate) struct Lumps<'a> {
    pub entities: Lump<'a>,
    pub shaders: Lump<'a>,
    pub planes: Lump<'a>,
    pub nodes: Lump<'a>,
    pub leaves: Lump<'a>,
    pub leaf_surfaces: Lump<'a>,
    pub leaf_brushes: Lump<'a>,
    pub models: Lump<'a>,
    pub brushes: Lump<'a>,
    pub sides: Lump<'a>,
    pub vertices: Lump<'a>,
    pub surfaces: Lump<'a>,
}

impl<'a> Lumps<'a> {
    pub fn of(file: &'a [u8]) -> Read<Self> {
        identify(file)?;
        let Some(header) = file.as_chunks::<4>().0.get(2..2 + 2 * LUMPS) else {
            return damaged("it ends within its header");
        };
        let lump = |number: usize, name, record_size| {
            let [offset, length] =
                [0, 1].map(|part| u32::from_le_bytes(header[2 * number + part]) as usize);
            let bytes = match file.get(offset..offset.saturating_add(length)) {
                _ if length == 0 => &[],
                Some(bytes) if length % record_size == 0 => bytes,
                Some(_) => return damaged(format!("its {name} are not a whole number of records")),
                None => {
                    let length = file.len();
                    return damaged(format!(
                        "its {name} lie beyond its {length} bytes, so it may have been cut short"
                    ));
                }
            };
            Ok(Lump {
                name,
                bytes,
                record_size,
            })
        };
        let needed = |number, name, record_size| match lump(number, name, record_size)? {
            lump if lump.len() == 0 => damaged(format!("it has no {name}")),
            lump => Ok(lump),
        };
        Ok(Self {
            entities: lump(0, "entities", 1)?,
            shaders: needed(1, "shaders", 72)?,
            planes: needed(2, "planes", 16)?,
            nodes: needed(3, "nodes", 36)?,
            leaves: needed(4, "leaves", 48)?,
            leaf_surfaces: lump(5, "leaves' surfaces", 4)?,
            leaf_brushes: lump(6, "leaves' brushes", 4)?,
            models: needed(7, "models", 40)?,
            brushes: lump(8, "brushes", 12)?,
            sides: lump(9, "sides", 8)?,
            vertices: lump(10, "vertices", 44)?,
            surfaces: lump(13, "surfaces", 104)?,
        })
    }
}

/// Whether a file begins as a map of any game does, or as a map's source.
pub fn is_map(start: &[u8]) -> bool {
    matches!(
        identify(start),
        Ok(()) | Err(MapError::OtherGame(_) | MapError::Source)
    )
}

pub(crate) fn identify(file: &[u8]) -> Read<()> {
    let version = file
        .as_chunks()
        .0
        .get(1)
        .map(|&bytes| i32::from_le_bytes(bytes));
    let other = |game: &str| Err(MapError::OtherGame(game.into()));
    match (file.get(..4), version) {
        _ if file.is_empty() => Err(MapError::Empty),
        _ if file.len() > MAX_BYTES => Err(MapError::TooLarge),
        (Some(MAGIC), None) => Ok(()),
        (Some(MAGIC), Some(version)) if VERSIONS.contains(&version) => Ok(()),
        (Some(MAGIC), Some(38)) | (Some(b"QBSP"), _) => other("Quake II"),
        (Some(MAGIC), Some(version)) => other(&format!("a game whose version is IBSP {version}")),
        (Some([29, 0, 0, 0] | b"BSP2" | b"2PSB"), _) => other("Quake"),
        (Some([30, 0, 0, 0]), _) => other("Half-Life"),
        (Some(b"RBSP"), _) => other("Jedi Knight or Soldier of Fortune II"),
        (Some(b"FBSP"), _) => other("Warsow"),
        (Some(b"VBSP"), _) => other("a Source game"),
        _ if is_source(file) => Err(MapError::Source),
        _ => Err(infer::get(file).map_or(MapError::NotAMap, |kind| {
            MapError::OtherKind(kind.extension())
        })),
    }
}

/// A source begins with its worldspawn, whose keys are not followed by a colon as JSON's are.
fn is_source(file: &[u8]) -> bool {
    let text = String::from_utf8_lossy(&file[..file.len().min(SOURCE_SAMPLE_BYTES)]);
    let mut after_keys = text.split("\"classname\"").skip(1);
    after_keys.any(|rest| rest.trim_start().starts_with("\"worldspawn\""))
}
