//! From the bytes of a .bsp to what collides in it. The engine checks almost nothing, so every number
//! that leads to a record is checked here.

mod header;
mod lump;
mod tree;

use hangtime_core::{Bounds, Plane, Vec3};

use crate::collision::{Brush, Collision, Group, Mask, Model, Side};
use crate::error::{Read, damaged};
use crate::patch::Patch;
use crate::{MapError, limits};
pub use header::is_map;
pub(crate) use header::{Lumps, identify};
use lump::{Lump, Record};

/// The kind of surface that is a curve.
const PATCH: i32 = 2;

pub(crate) fn collision(lumps: &Lumps) -> Read<Collision> {
    limits::BRUSHES.check(lumps.brushes.len())?;
    limits::MODELS.check(lumps.models.len())?;
    let mut reader = Reader {
        lumps,
        collision: Collision::default(),
        patch_of_surface: Vec::new(),
        listed: 0,
    };
    for record in lumps.brushes.records() {
        reader.add_brush(record)?;
    }
    reader.add_patches()?;
    for record in lumps.models.records() {
        reader.add_model(record)?;
    }
    reader.add_tree()?;
    Ok(reader.collision)
}

struct Reader<'a> {
    lumps: &'a Lumps<'a>,
    collision: Collision,
    /// For each surface, its index among the patches, if it is one.
    patch_of_surface: Vec<Option<u32>>,
    /// How many brushes and surfaces the leaves and models have listed so far.
    listed: usize,
}

impl Reader<'_> {
    fn plane(&self, index: i32) -> Read<Plane> {
        let record = self.lumps.planes.get(index)?;
        Ok(Plane {
            normal: record.vector(0)?,
            distance: record.float(3)?,
        })
    }

    /// Its surface flags, and its contents.
    fn shader(&self, index: i32) -> Read<(u32, Mask)> {
        let record = self.lumps.shaders.get(index)?;
        Ok((record.int(16) as u32, Mask(record.int(17) as u32)))
    }

    fn add_brush(&mut self, record: Record) -> Read<()> {
        let first = self.collision.sides.len();
        let range = self.lumps.sides.range(record, 0)?;
        limits::BRUSH_SIDES.check(range.len())?;
        limits::SIDES.check(first + range.len())?;
        for index in range {
            let side = self.lumps.sides.get(index)?;
            let plane = self.plane(side.int(0))?;
            let (flags, _) = self.shader(side.int(1))?;
            self.collision.sides.push(Side { plane, flags });
        }
        let (_, contents) = self.shader(record.int(2))?;
        let sides = &self.collision.sides[first..];
        let (bounds, contents) = match sides.first_chunk::<6>() {
            Some(axial) => (box_of(axial), contents),
            None if sides.is_empty() => (Bounds::NOWHERE, Mask::NONE),
            None => return damaged("a brush has fewer than six sides"),
        };
        self.collision.brushes.push(Brush {
            bounds,
            contents,
            sides: first..first + sides.len(),
        });
        Ok(())
    }

    /// Every curve's grid is refined before any facet is made, so that too many are refused at once.
    fn add_patches(&mut self) -> Read<()> {
        let mut grids = Vec::new();
        let mut cells = 0;
        for (surface, record) in self.lumps.surfaces.records().enumerate() {
            let is_patch = record.int(2) == PATCH;
            self.patch_of_surface
                .push(is_patch.then_some(grids.len() as u32));
            if is_patch {
                let grid = self.grid(record)?;
                cells += grid.cells();
                limits::CELLS.check(cells)?;
                grids.push((surface, self.shader(record.int(0))?, grid));
                limits::PATCHES.check(grids.len())?;
            }
        }
        for (surface, (flags, contents), grid) in grids {
            self.collision
                .patches
                .push(Patch::new(surface, flags, contents, &grid)?);
        }
        Ok(())
    }

    fn grid(&self, surface: Record) -> Read<crate::patch::Grid> {
        let [width, height] = [24, 25].map(|field| surface.int(field));
        if [width, height]
            .iter()
            .any(|&size| size < 3 || size % 2 == 0)
        {
            return damaged(format!(
                "a curve is {width} by {height}, where each must be odd and 3 or more"
            ));
        }
        let [width, height] = [width as usize, height as usize];
        limits::GRID_LINES.check(width.max(height))?;
        limits::CONTROL_POINTS.check(width * height)?;
        let vertices = self.lumps.vertices.range(surface, 3)?;
        if vertices.len() < width * height {
            return damaged("a curve has too few control points");
        }
        let position = |index| self.lumps.vertices.get(index)?.vector(0);
        let points: Read<Vec<_>> = vertices.take(width * height).map(position).collect();
        crate::patch::Grid::refined(&points?, width)
    }

    fn add_model(&mut self, record: Record) -> Read<()> {
        let bounds = Bounds {
            min: record.vector(0)?,
            max: record.vector(3)?,
        };
        let brushes = self.lumps.brushes.range(record, 8)?;
        let surfaces = self.lumps.surfaces.range(record, 6)?;
        let group = self.group(brushes.map(Ok), surfaces.map(Ok))?;
        self.collision.models.push(Model { bounds, group });
        Ok(())
    }

    /// Lists brushes, and those of some surfaces that are patches.
    fn group(
        &mut self,
        brushes: impl ExactSizeIterator<Item = Read<i32>>,
        surfaces: impl ExactSizeIterator<Item = Read<i32>>,
    ) -> Result<Group, MapError> {
        self.listed += brushes.len() + surfaces.len();
        limits::LISTED.check(self.listed)?;
        let members = &mut self.collision.members;
        let first = members.len() as u32;
        for index in brushes {
            members.push(self.lumps.brushes.index(index?)? as u32);
        }
        let middle = members.len() as u32;
        for index in surfaces {
            members.extend(self.patch_of_surface[self.lumps.surfaces.index(index?)?]);
        }
        Ok(Group {
            brushes: first..middle,
            patches: middle..members.len() as u32,
        })
    }
}

/// The numbers that a range of a lump of numbers holds.
fn listed<'a>(
    lump: &'a Lump,
    record: Record,
    field: usize,
) -> Read<impl ExactSizeIterator<Item = Read<i32>> + use<'a>> {
    Ok(lump
        .range(record, field)?
        .map(|index| Ok(lump.get(index)?.int(0))))
}

/// A brush's first six sides are −x, +x, −y, +y, −z and +z.
fn box_of(sides: &[Side; 6]) -> Bounds {
    let distance = |side: usize| sides[side].plane.distance;
    Bounds {
        min: Vec3::from([0, 2, 4].map(|side| -distance(side))),
        max: Vec3::from([1, 3, 5].map(distance)),
    }
}
