//! Whether a shape that goes nowhere is in something (`CM_PositionTest`).

use hangtime_core::{Bounds, Plane};

use super::trace::Trace;
use super::{Child, Collision, Group, Leaf, Node};

/// The engine looks in no more leaves than this.
const MAX_LEAVES: usize = 1024;

impl Trace<'_> {
    #[inline(never)]
    pub(super) fn test_tree(&mut self) {
        let (world, region) = (self.world, self.swept);
        let mut tried = 0;
        world.any_leaf_in(&world.root, &region, &mut |leaf| {
            self.test_group(&leaf.group);
            tried += 1;
            self.hit.sweep.stuck || tried == MAX_LEAVES
        });
    }

    /// Touching counts as being in.
    pub(super) fn test_group(&mut self, group: &Group) {
        let (world, mask) = (self.world, self.shape.mask);
        let Bounds { min, max } = self.shape.bounds;
        let extent = Bounds {
            min: self.from + min,
            max: self.from + max,
        };
        // A trigger is touched by a box that may differ each way in its last bit.
        let is_behind = |side: &Plane| match self.shape.is_capsule {
            true => self.clearances(side)[0] <= 0.0,
            false => side.grown(min, max).height(self.from) <= 0.0,
        };
        let brush = world.brushes_in(group).find(|brush| {
            let mut cuts = world.sides_of(brush).iter().skip(6);
            brush.contents.meets(mask)
                && !extent.misses(&brush.bounds)
                && cuts.all(|cut| is_behind(&cut.plane))
        });
        let patch = || {
            world.patches_in(group).find(|patch| {
                let mut near = patch
                    .facets
                    .iter()
                    .filter(|facet| !self.swept.misses(&facet.bounds));
                patch.contents.meets(mask) && near.any(|facet| facet.sides.iter().all(is_behind))
            })
        };
        let holder = brush
            .map(|brush| brush.contents)
            .or_else(|| Some(patch()?.contents));
        if let Some(contents) = holder {
            self.stick_in(contents);
        }
    }
}

impl Collision {
    /// Shows `stops` each leaf that a box reaches, front before back, until it says yes.
    pub fn any_leaf_in(
        &self,
        child: &Child,
        region: &Bounds,
        stops: &mut dyn FnMut(&Leaf) -> bool,
    ) -> bool {
        if child.is_leaf {
            return stops(&self.leaves[child.index as usize]);
        }
        let node = &self.nodes[child.index as usize];
        let mut children = node.children.iter().zip(node.sides_reached(region));
        children.any(|(child, is_reached)| is_reached && self.any_leaf_in(child, region, stops))
    }
}

impl Node {
    /// Whether a box reaches its front, and its back (`BoxOnPlaneSide`).
    fn sides_reached(&self, &Bounds { min, max }: &Bounds) -> [bool; 2] {
        let Plane { normal, distance } = self.plane;
        let Some(axis) = self.axis.map(usize::from) else {
            let furthest = Bounds { min, max }.corner_toward(normal);
            let nearest = Bounds { min, max }.corner_toward(normal * -1.0);
            return [
                furthest.dot(normal) >= distance,
                nearest.dot(normal) < distance,
            ];
        };
        let [low, high] = [min, max].map(|corner| corner.to_array()[axis]);
        [distance < high || distance <= low, distance > low]
    }
}
