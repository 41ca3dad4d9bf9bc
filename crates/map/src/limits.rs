//! The most that a map may have. Each is far above the largest real map, and together they keep a
//! damaged file from taking more time or memory than a sound one.

/// The largest .bsp that is read, and the most that one in an archive may unpack to.
pub const MAX_BYTES: usize = 256 << 20;

/// A limit on how many there are of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// What is counted, as a message names it.
    pub what: &'static str,
    /// The most that there may be.
    pub most: usize,
}

const fn limit(what: &'static str, most: usize) -> Limit {
    Limit { what, most }
}

pub(crate) const BRUSHES: Limit = limit("brushes", 262_144);
pub(crate) const BRUSH_SIDES: Limit = limit("sides of one brush", 1024);
pub(crate) const SIDES: Limit = limit("sides of brushes", 4_194_304);
pub(crate) const NODES: Limit = limit("nodes", 1_048_576);
pub(crate) const DEPTH: Limit = limit("levels of its tree", 1024);
pub(crate) const LISTED: Limit = limit(
    "brushes and surfaces listed in leaves and models",
    8_388_608,
);
pub(crate) const MODELS: Limit = limit("models", 4096);
pub(crate) const ENTITIES: Limit = limit("entities", 32_768);
pub(crate) const ENTITY_BYTES: Limit = limit("bytes of entities", 16 << 20);
pub(crate) const PLACED: Limit = limit("brushes and curves placed by entities", 262_144);
pub(crate) const CONTROL_POINTS: Limit = limit("control points in one curve", 1024);
pub(crate) const GRID_LINES: Limit = limit("rows or columns in one curve", 129);
pub(crate) const TABLE_PLANES: Limit = limit("planes in one curve", 4096);
pub(crate) const PATCHES: Limit = limit("curves", 65_536);
pub(crate) const CELLS: Limit = limit("cells in its curves", 262_144);

impl Limit {
    pub(crate) fn check(self, count: usize) -> Result<(), crate::MapError> {
        match count > self.most {
            true => Err(crate::MapError::TooMany(self)),
            false => Ok(()),
        }
    }
}
