//! Inline models where they stand, and sweeps of the world with them in it (`SV_Trace`).

use hangtime_core::{Bounds, Vec3};

use crate::collision::{Collision, Hit, Mask, Shape, Trace};

/// An inline model, and where it stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    /// Its number, as in `*3`.
    pub model: usize,
    /// How far it is moved from where it was compiled.
    pub origin: Vec3,
    /// The box by which the server finds it, which has two units to spare.
    pub link_box: Bounds,
}

impl Placed {
    pub(crate) fn new(collision: &Collision, model: usize, origin: Vec3) -> Self {
        let Bounds { min, max } = collision.models[model].bounds;
        let widened = Bounds::around(min, max);
        Self {
            model,
            origin,
            link_box: Bounds::around(origin + widened.min, origin + widened.max),
        }
    }
}

impl Collision {
    #[inline]
    pub(crate) fn sweep(&self, solids: &[Placed], shape: &Shape, from: Vec3, to: Vec3) -> Hit {
        let hit = Trace::new(self, shape, from, to).through_world();
        match solids.is_empty() || hit.sweep.fraction == 0.0 {
            true => hit,
            false => self.sweep_models(hit, solids, shape, from, to),
        }
    }

    #[inline(never)]
    fn sweep_models(
        &self,
        mut hit: Hit,
        solids: &[Placed],
        shape: &Shape,
        from: Vec3,
        to: Vec3,
    ) -> Hit {
        let path = Bounds::spanning(from, to);
        let reach = Bounds::around(path.min + shape.bounds.min, path.max + shape.bounds.max);
        for solid in solids.iter().filter(|solid| !reach.misses(&solid.link_box)) {
            let own = self.sweep_model(solid, shape, from, to);
            let started_inside = hit.starts_inside;
            if own.sweep.fraction < hit.sweep.fraction {
                hit = own;
                hit.starts_inside |= started_inside;
            } else if own.sweep.stuck {
                hit.sweep.stuck = true;
            } else {
                hit.starts_inside |= own.starts_inside;
            }
            if hit.sweep.stuck {
                break;
            }
        }
        hit
    }

    /// `CM_TransformedBoxTrace`, for a model that is not turned.
    fn sweep_model(&self, placed: &Placed, shape: &Shape, from: Vec3, to: Vec3) -> Hit {
        let (centre, centred) = shape.centred();
        let [from, to] = [from, to].map(|end| (end + centre) - placed.origin);
        Trace::new(self, &centred, from, to).through_model(&self.models[placed.model].group)
    }

    /// Whether a box is in any brush of a model, whatever that is made of (`SV_EntityContact`).
    pub(crate) fn touches(&self, placed: &Placed, player: Bounds) -> bool {
        let shape = Shape::new(player.min, player.max, Mask::ALL);
        !player.misses(&placed.link_box)
            && self
                .sweep_model(placed, &shape, Vec3::ZERO, Vec3::ZERO)
                .sweep
                .stuck
    }

    pub(crate) fn contents(&self, solids: &[Placed], point: Vec3) -> Mask {
        let near = solids
            .iter()
            .filter(|solid| !Bounds::at(point).misses(&solid.link_box));
        let own = near
            .map(|solid| self.contents_in(&self.models[solid.model].group, point - solid.origin));
        own.fold(
            self.contents_in(&self.leaf_at(point).group, point),
            |all, more| all | more,
        )
    }
}
