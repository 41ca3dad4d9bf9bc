//! A moving shape against the brushes and the facets of one leaf or model (`CM_TraceThroughLeaf`).

use hangtime_core::{Bounds, Passage, Plane};

use super::trace::Trace;
use super::{Brush, Group, Mask};
use crate::patch::{Facet, Patch};

impl Trace<'_> {
    #[inline]
    pub(super) fn sweep_group(&mut self, group: &Group) {
        let world = self.world;
        for index in world.members(&group.brushes) {
            let brush = &world.brushes[index];
            if self.may_meet(&brush.bounds, brush.contents) && !self.has_tried(index) {
                self.sweep_brush(brush);
                if self.hit.sweep.fraction == 0.0 {
                    return;
                }
            }
        }
        for index in world.members(&group.patches) {
            let patch = &world.patches[index];
            if self.may_meet(&patch.bounds, patch.contents)
                && !self.has_tried(world.brushes.len() + index)
            {
                self.sweep_patch(patch);
                if self.hit.sweep.fraction == 0.0 {
                    return;
                }
            }
        }
    }

    #[inline(always)]
    fn may_meet(&self, bounds: &Bounds, contents: Mask) -> bool {
        !self.swept.misses(bounds) && contents.meets(self.shape.mask)
    }

    /// `None` if one of the sides keeps the whole move out.
    #[inline(always)]
    fn passage<'a>(&self, sides: impl Iterator<Item = &'a Plane>) -> Option<Passage> {
        let mut passage = Passage::OPEN;
        for (index, side) in sides.enumerate() {
            let [start, end] = self.clearances(side);
            passage.cross(index, start, end)?;
        }
        Some(passage)
    }

    #[inline(never)]
    fn sweep_brush(&mut self, brush: &Brush) {
        let sides = self.world.sides_of(brush);
        let Some(passage) = self.passage(sides.iter().map(|side| &side.plane)) else {
            return;
        };
        self.hit.starts_inside |= passage.starts_inside();
        if passage.stays_inside() {
            self.stick_in(brush.contents);
        } else if let Some((fraction, side)) = passage.entry_before(self.hit.sweep.fraction) {
            self.hit.sweep.fraction = fraction;
            self.hit.sweep.normal = sides[side].plane.normal;
            self.end_at(sides[side].flags, brush.contents);
        }
    }

    #[inline(never)]
    fn sweep_patch(&mut self, patch: &Patch) {
        let before = self.hit.sweep.fraction;
        for facet in &patch.facets {
            if self.swept.misses(&facet.bounds) {
                continue;
            }
            match self.is_point {
                true => self.sweep_point(facet),
                false => self.sweep_facet(facet),
            }
        }
        if self.hit.sweep.fraction < before {
            self.end_at(patch.flags, patch.contents);
        }
    }

    /// A facet that is entered by its back does nothing, so a curve can be walked through from behind.
    fn sweep_facet(&mut self, facet: &Facet) {
        let passage = self.passage(facet.sides.iter());
        if let Some((fraction, side)) =
            passage.and_then(|it| it.entry_before(self.hit.sweep.fraction))
            && side != facet.sides.len() - 1
        {
            self.hit.sweep.fraction = fraction;
            self.hit.sweep.normal = facet.sides[side].normal;
        }
    }
}
