//! Points and segments against brushes, each a clipping hull of its own (`SV_RecursiveHullCheck`).

use std::sync::Arc;

use crate::brush::Contents;
use crate::{Bounds, Brush, Plane, Profile, Vec3, World};

pub(crate) const HALF_WIDTH: f32 = 16.0;
pub(crate) const BOX_HEIGHT: f32 = 56.0;
/// A hit stops this far short of a surface.
pub(crate) const STAND_OFF: f32 = 1.0 / 32.0;
const BOX_LOW: Vec3 = Vec3::new(-HALF_WIDTH, -HALF_WIDTH, -Profile::ORIGIN_HEIGHT);
const BOX_HIGH: Vec3 = Vec3::new(HALF_WIDTH, HALF_WIDTH, BOX_HEIGHT - Profile::ORIGIN_HEIGHT);

/// The two games differ in how they trace and slide at a handful of points.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Quake,
    QuakeWorld,
}

#[derive(Clone, Copy)]
pub(super) struct Trace {
    pub fraction: f32,
    pub end: Vec3,
    /// Zero unless something was hit.
    pub normal: Vec3,
    pub trapped: bool,
}

impl Trace {
    pub fn hit_floor(&self) -> bool {
        self.normal.z > 0.7
    }
}

/// A world's brushes, readied for Quake's and QuakeWorld's traces.
pub(super) struct Hulls {
    pub dialect: Dialect,
    /// The solids grown by the player's box, so that the origin is traced as a point.
    grown: Vec<Hull>,
    bare: Vec<Hull>,
    water: Vec<Hull>,
}

impl Hulls {
    pub fn of(dialect: Dialect, world: &World) -> Arc<Self> {
        let make = || Self::new(dialect, world.brushes());
        world.prepared(|hulls| hulls.dialect == dialect, make)
    }

    fn new(dialect: Dialect, brushes: &[Brush]) -> Self {
        let hulls = |blocking: bool, low: Vec3, high: Vec3| {
            let chosen = brushes.iter().filter(|brush| brush.blocks() == blocking);
            chosen.map(|brush| Hull::new(brush, low, high)).collect()
        };
        Self {
            dialect,
            grown: hulls(true, BOX_LOW, BOX_HIGH),
            bare: hulls(true, Vec3::ZERO, Vec3::ZERO),
            water: hulls(false, Vec3::ZERO, Vec3::ZERO),
        }
    }

    pub fn is_free(&self, origin: Vec3) -> bool {
        !any_contains(&self.grown, origin)
    }

    pub fn contents(&self, point: Vec3) -> Contents {
        if any_contains(&self.bare, point) {
            Contents::Solid
        } else if any_contains(&self.water, point) {
            Contents::Water
        } else {
            Contents::Empty
        }
    }

    /// 0 to 3: feet, waist and eyes.
    pub fn water_level(&self, origin: Vec3) -> u8 {
        if self.water.is_empty() {
            return 0;
        }
        let probes = [
            origin.raised(-Profile::ORIGIN_HEIGHT).raised(1.0),
            origin.raised(4.0),
            origin.raised(22.0),
        ];
        probes
            .into_iter()
            .take_while(|&probe| self.contents(probe) == Contents::Water)
            .count() as u8
    }

    /// Traces the player's box.
    pub fn trace(&self, from: Vec3, to: Vec3) -> Trace {
        self.trace_through(&self.grown, from, to)
    }

    pub fn trace_point(&self, from: Vec3, to: Vec3) -> Trace {
        self.trace_through(&self.bare, from, to)
    }

    #[inline(never)]
    fn trace_through(&self, hulls: &[Hull], from: Vec3, to: Vec3) -> Trace {
        let clear = Trace {
            fraction: 1.0,
            end: to,
            normal: Vec3::ZERO,
            trapped: false,
        };
        let path = Bounds::spanning(from, to);
        let mut trace = clear;
        for hull in hulls.iter().filter(|hull| !path.misses(&hull.reach)) {
            if !contains(&hull.faces, from) {
                trace = hull
                    .hit(from, to)
                    .filter(|hit| hit.fraction < trace.fraction)
                    .unwrap_or(trace);
            } else if self.dialect == Dialect::Quake {
                // Starting inside a brush forgets every earlier hit.
                trace = Trace {
                    trapped: contains(&hull.faces, to),
                    ..clear
                };
                if trace.trapped {
                    break;
                }
            } else if trace.fraction > 0.0 {
                trace = Trace {
                    fraction: 0.0,
                    end: from,
                    trapped: true,
                    ..clear
                };
            }
        }
        trace
    }
}

struct Hull {
    reach: Bounds,
    faces: Vec<Face>,
}

struct Face {
    plane: Plane,
    /// A point on the plane counts as inside only on a box's low sides.
    keeps_surface: bool,
}

impl Face {
    fn is_outside(&self, height: f32) -> bool {
        height > 0.0 || (height == 0.0 && !self.keeps_surface)
    }
}

fn contains(faces: &[Face], point: Vec3) -> bool {
    faces
        .iter()
        .all(|face| !face.is_outside(face.plane.height(point)))
}

#[inline(never)]
fn any_contains(hulls: &[Hull], point: Vec3) -> bool {
    let spot = Bounds::at(point);
    hulls
        .iter()
        .any(|hull| !spot.misses(&hull.reach) && contains(&hull.faces, point))
}

impl Hull {
    #[inline(never)]
    fn new(brush: &Brush, low: Vec3, high: Vec3) -> Self {
        let mut faces = Vec::with_capacity(6 + brush.cuts.len());
        let mut add = |plane: Plane, keeps_surface| {
            faces.push(Face {
                plane: plane.grown(low, high),
                keeps_surface,
            })
        };
        for [low_side, high_side] in brush.bounds().sides() {
            add(high_side, false);
            add(low_side, true);
        }
        for &cut in &brush.cuts {
            add(cut, false);
        }
        Self {
            reach: Bounds::around(brush.min - high, brush.max - low),
            faces,
        }
    }

    /// Whittles a segment that starts outside down, face by face, until it enters the brush.
    fn hit(&self, mut from: Vec3, mut to: Vec3) -> Option<Trace> {
        let mut from_fraction = 0.0;
        let mut to_fraction = 1.0;
        for (index, face) in self.faces.iter().enumerate() {
            let start = face.plane.height(from);
            let end = face.plane.height(to);
            let entering = match (face.is_outside(start), face.is_outside(end)) {
                (true, true) => return None,
                (false, false) => continue,
                (starts_outside, _) => starts_outside,
            };
            let short = f64::from(start) + f64::from(if entering { -STAND_OFF } else { STAND_OFF });
            let share = ((short / f64::from(start - end)) as f32).clamp(0.0, 1.0);
            let point = from.toward(to, share);
            let fraction = from_fraction + (to_fraction - from_fraction) * share;
            if !entering {
                (to, to_fraction) = (point, fraction);
            } else if contains(&self.faces[index + 1..], point) {
                return Some(Trace {
                    fraction,
                    end: point,
                    normal: face.plane.normal,
                    trapped: false,
                });
            } else {
                (from, from_fraction) = (point, fraction);
            }
        }
        None
    }
}
