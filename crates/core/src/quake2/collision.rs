//! The player's box against brushes (`CM_BoxTrace`).

use std::sync::Arc;

use crate::brush::Contents;
use crate::{Bounds, Brush, Material, Plane, Profile, Vec3, World};

pub(crate) const HALF_WIDTH: f32 = 16.0;
pub(crate) const BOX_HEIGHT: f32 = 56.0;
pub(super) const CROUCHED_HEIGHT: f32 = 28.0;
/// A sweep stops this far short of a surface.
const STAND_OFF: f64 = 1.0 / 32.0;

/// A world's brushes, readied for Quake II's sweeps.
pub(super) struct Hulls {
    standing: Hull,
    crouched: Hull,
    brushes: Vec<Brush>,
    has_water: bool,
}

impl Hulls {
    pub fn of(world: &World) -> Arc<Self> {
        world.prepared(|_| true, || Self::new(world.brushes()))
    }

    fn new(brushes: &[Brush]) -> Self {
        Self {
            standing: Hull::new(brushes, BOX_HEIGHT - Profile::ORIGIN_HEIGHT),
            crouched: Hull::new(brushes, CROUCHED_HEIGHT - Profile::ORIGIN_HEIGHT),
            brushes: brushes.to_vec(),
            has_water: !brushes.iter().all(Brush::blocks),
        }
    }

    pub fn hull(&self, crouched: bool) -> &Hull {
        if crouched {
            &self.crouched
        } else {
            &self.standing
        }
    }

    #[inline(never)]
    pub fn contents(&self, point: Vec3) -> Contents {
        let mut contents = Contents::Empty;
        for brush in &self.brushes {
            let inside = (brush.min.x..brush.max.x).contains(&point.x)
                && (brush.min.y..brush.max.y).contains(&point.y)
                && (brush.min.z..brush.max.z).contains(&point.z)
                && brush.cuts.iter().all(|cut| cut.height(point) < 0.0);
            match (inside, brush.blocks()) {
                (true, true) => return Contents::Solid,
                (true, false) => contents = Contents::Water,
                (false, _) => {}
            }
        }
        contents
    }

    pub fn water_level(&self, origin: Vec3, crouched: bool) -> u8 {
        let probes = if crouched {
            [1.0, 11.0, 22.0]
        } else {
            [1.0, 23.0, 46.0]
        };
        let feet = origin.raised(-Profile::ORIGIN_HEIGHT);
        let is_wet =
            |&height: &f32| self.has_water && self.contents(feet.raised(height)) == Contents::Water;
        probes.into_iter().take_while(is_wet).count() as u8
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Sweep {
    pub fraction: f32,
    pub end: Vec3,
    pub normal: Vec3,
    pub slick: bool,
    pub began_inside: bool,
    pub trapped: bool,
}

impl Sweep {
    pub fn hit_floor(&self) -> bool {
        self.normal.z > 0.7
    }
}

/// The solid brushes, grown once by the box of one posture so that the origin is swept as a point.
pub(super) struct Hull(Vec<Solid>);

struct Solid {
    reach: Bounds,
    planes: Vec<Plane>,
    slick: bool,
}

impl Hull {
    #[inline(never)]
    fn new(brushes: &[Brush], top: f32) -> Self {
        let low = Vec3::new(-HALF_WIDTH, -HALF_WIDTH, -Profile::ORIGIN_HEIGHT);
        let high = Vec3::new(HALF_WIDTH, HALF_WIDTH, top);
        let grow = |brush: &Brush| Solid {
            reach: Bounds::around(brush.min - high, brush.max - low),
            planes: brush
                .bounds()
                .sides()
                .as_flattened()
                .iter()
                .chain(&brush.cuts)
                .map(|plane| plane.grown(low, high))
                .collect(),
            slick: brush.material == Material::Slick,
        };
        Self(
            brushes
                .iter()
                .filter(|brush| brush.blocks())
                .map(grow)
                .collect(),
        )
    }

    /// Touching counts as blocked.
    #[inline(never)]
    pub fn is_blocked(&self, origin: Vec3) -> bool {
        let spot = Bounds {
            min: origin,
            max: origin,
        };
        self.0.iter().any(|solid| {
            !spot.misses(&solid.reach)
                && solid.planes.iter().all(|plane| plane.height(origin) <= 0.0)
        })
    }

    #[inline(never)]
    pub fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let mut sweep = Sweep {
            fraction: 1.0,
            end: to,
            ..Sweep::default()
        };
        let path = Bounds::spanning(from, to);
        for solid in self.0.iter().filter(|solid| !path.misses(&solid.reach)) {
            solid.shorten(&mut sweep, from, to);
            if sweep.fraction == 0.0 {
                break;
            }
        }
        if sweep.fraction < 1.0 {
            sweep.end = from.toward(to, sweep.fraction);
        }
        sweep
    }
}

impl Solid {
    /// `CM_ClipBoxToBrush`.
    fn shorten(&self, sweep: &mut Sweep, from: Vec3, to: Vec3) {
        let mut enter = -1.0;
        let mut leave = 1.0_f32;
        let mut normal = None;
        let mut starts_outside = false;
        let mut ends_outside = false;
        for plane in &self.planes {
            let start = plane.height(from);
            let end = plane.height(to);
            if start > 0.0 && end >= start {
                return;
            }
            if start <= 0.0 && end <= 0.0 {
                continue;
            }
            starts_outside |= start > 0.0;
            ends_outside |= end > 0.0;
            let crossing =
                |margin: f64| ((f64::from(start) + margin) / f64::from(start - end)) as f32;
            if start <= end {
                leave = leave.min(crossing(STAND_OFF));
            } else if crossing(-STAND_OFF) > enter {
                (enter, normal) = (crossing(-STAND_OFF), Some(plane.normal));
            }
        }
        if !starts_outside {
            sweep.began_inside = true;
            sweep.trapped |= !ends_outside;
        } else if let Some(normal) = normal.filter(|_| enter < leave && enter < sweep.fraction) {
            *sweep = Sweep {
                fraction: enter.max(0.0),
                normal,
                slick: self.slick,
                ..*sweep
            };
        }
    }
}
