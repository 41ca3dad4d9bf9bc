//! A world that is a list of brushes. Their order breaks ties.

mod nearby;
mod sweep;

use crate::{Bounds, Brush, Contents, Geometry, Mover, Sweeper, Vec3, World};

use sweep::{GrownBrushes, MissileSweeper};

struct BrushList {
    brushes: Vec<Brush>,
    /// Kept apart, since every step of a world that has any looks for water.
    water: Vec<Brush>,
}

impl BrushList {
    fn solids(&self) -> impl Iterator<Item = &Brush> {
        self.brushes.iter().filter(|brush| brush.blocks())
    }
}

impl Geometry for BrushList {
    fn sweeper(&self, mover: Mover) -> Box<dyn Sweeper> {
        match mover {
            Mover::Player(shape) => Box::new(GrownBrushes::for_player(&self.brushes, shape)),
            Mover::Missile => Box::new(MissileSweeper(GrownBrushes::for_point(&self.brushes))),
            Mover::Sight => Box::new(GrownBrushes::for_point(&self.brushes)),
        }
    }

    fn contents(&self, point: Vec3) -> Contents {
        if self.solids().any(|brush| brush.contains(point)) {
            Contents::Solid
        } else if self.is_water(point) {
            Contents::Water
        } else {
            Contents::Empty
        }
    }

    fn is_water(&self, point: Vec3) -> bool {
        self.water.iter().any(|brush| brush.contains(point))
    }

    fn top(&self) -> f32 {
        let tops = self.solids().map(|brush| brush.max.z);
        tops.fold(f32::MIN, f32::max)
    }

    fn has_water_in(&self, region: Bounds) -> bool {
        self.water.iter().any(|brush| brush.may_meet(region))
    }

    fn has_slope_in(&self, region: Bounds) -> bool {
        self.solids()
            .any(|brush| brush.has_slope() && brush.may_meet(region))
    }

    fn brushes(&self) -> Option<&[Brush]> {
        Some(&self.brushes)
    }
}

impl FromIterator<Brush> for World {
    fn from_iter<Brushes: IntoIterator<Item = Brush>>(brushes: Brushes) -> Self {
        Vec::from_iter(brushes).into()
    }
}

impl From<Vec<Brush>> for World {
    fn from(brushes: Vec<Brush>) -> Self {
        let water = brushes.iter().filter(|brush| !brush.blocks());
        Self::new(BrushList {
            water: water.cloned().collect(),
            brushes,
        })
    }
}

/// Empty air.
impl Default for World {
    fn default() -> Self {
        Vec::new().into()
    }
}
