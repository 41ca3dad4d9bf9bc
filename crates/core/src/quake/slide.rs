//! Moving for a time, along whatever is met (`SV_FlyMove`, `PM_FlyMove`).

use super::collision::{Dialect, Hulls};
use crate::{Body, Vec3};

const LEGS: usize = 4;

/// What a slide ran into.
#[derive(Clone, Copy, Default)]
pub(super) struct Met {
    pub floor: bool,
    /// The last upright wall.
    pub wall: Option<Vec3>,
    pub trapped: bool,
    /// Stopped by three surfaces at once.
    pub wedged: bool,
}

impl Met {
    pub fn walled(&self) -> bool {
        self.wall.is_some() || self.trapped || self.wedged
    }
}

/// `ClipVelocity`. It also pulls back a velocity that points away from the surface.
fn deflect(velocity: Vec3, normal: Vec3) -> Vec3 {
    (velocity - normal * velocity.dot(normal)).without_creep()
}

/// In Quake, striking a floor also grounds the body.
#[inline(never)]
pub(super) fn slide(world: &Hulls, body: &mut Body, mut seconds: f32) -> Met {
    let is_quake = world.dialect == Dialect::Quake;
    let entry = body.velocity;
    let mut base = entry;
    let mut normals = [Vec3::ZERO; LEGS];
    let mut count = 0;
    let mut met = Met::default();
    for _ in 0..LEGS {
        if is_quake && body.velocity == Vec3::ZERO {
            break;
        }
        let trace = world.trace(body.origin, body.origin + body.velocity * seconds);
        if trace.trapped {
            met.trapped = true;
            body.velocity = Vec3::ZERO;
            break;
        }
        if trace.fraction > 0.0 {
            body.origin = trace.end;
            count = 0;
            if is_quake {
                base = body.velocity;
            }
        }
        if trace.fraction == 1.0 {
            break;
        }
        met.floor |= trace.hit_floor();
        if trace.normal.z == 0.0 {
            met.wall = Some(trace.normal);
        }
        seconds -= seconds * trace.fraction;
        normals[count] = trace.normal;
        count += 1;

        let deflected = along_one(base, &normals[..count]).or_else(|| {
            let &[first, second] = &normals[..count] else {
                return None;
            };
            let crease = first.cross(second);
            Some(
                crease
                    * crease.dot(if is_quake {
                        body.velocity
                    } else {
                        deflect(base, second)
                    }),
            )
        });
        met.wedged = deflected.is_none();
        body.velocity = deflected.unwrap_or(Vec3::ZERO);
        // Stopping dead rather than turning back keeps the player from jittering in corners.
        if body.velocity.dot(entry) <= 0.0 {
            body.velocity = Vec3::ZERO;
            break;
        }
    }
    body.on_ground |= is_quake && met.floor;
    met
}

/// The first deflection by a single surface that goes into none of the others.
fn along_one(velocity: Vec3, normals: &[Vec3]) -> Option<Vec3> {
    normals.iter().enumerate().find_map(|(index, &normal)| {
        let deflected = deflect(velocity, normal);
        let mut others = normals
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != index);
        others
            .all(|(_, &other)| deflected.dot(other) >= 0.0)
            .then_some(deflected)
    })
}
