//! From a curve to the flat facets that collide in its place (`CM_GeneratePatchCollide`).

mod cells;
mod facet;
mod grid;
mod table;

use hangtime_core::Bounds;

use crate::collision::Mask;
use crate::error::Read;
use crate::limits;
use cells::Cells;
pub use facet::Facet;
pub(crate) use grid::Grid;

/// A curve, as it collides.
pub struct Patch {
    /// Its number among the map's surfaces.
    pub surface: usize,
    /// In the order that they are tried.
    pub facets: Vec<Facet>,
    /// How many planes the engine's table for it has.
    pub table_planes: usize,
    pub(crate) flags: u32,
    pub(crate) contents: Mask,
    /// That of its facets, which can stand outside its control points.
    pub(crate) bounds: Bounds,
}

impl Patch {
    pub(crate) fn new(surface: usize, flags: u32, contents: Mask, grid: &Grid) -> Read<Self> {
        let mut cells = Cells::of(grid)?;
        let mut facets = Vec::new();
        for cell in cells.in_order() {
            cells.add_facets(cell, &mut facets);
            limits::TABLE_PLANES.check(cells.table.len())?;
        }
        Ok(Self {
            surface,
            table_planes: cells.table.len(),
            flags,
            contents,
            bounds: facets.iter().map(|facet| facet.bounds).collect(),
            facets,
        })
    }
}
