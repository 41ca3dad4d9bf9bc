//! How Quake carries the player through the world once the velocity is settled.

use super::STEP_HEIGHT;
use super::collision::{Hulls, STAND_OFF, Trace};
use super::slide::slide;
use crate::{Body, Vec3};

const LOOSENING_OFFSETS: [(f32, f32); 8] = [
    (2.0, 0.0),
    (0.0, 2.0),
    (-2.0, 0.0),
    (0.0, -2.0),
    (2.0, 2.0),
    (-2.0, 2.0),
    (2.0, -2.0),
    (-2.0, -2.0),
];

/// Frees an origin that is inside a brush (`SV_CheckStuck`).
#[inline(never)]
pub(super) fn rescue(world: &Hulls, origin: &mut Vec3, last_free: &mut Vec3) {
    if world.is_free(*origin) {
        *last_free = *origin;
        return;
    }
    let nearby = (0..18 * 9_u8).map(|index| {
        *origin
            + Vec3::new(
                f32::from(index / 3 % 3) - 1.0,
                f32::from(index % 3) - 1.0,
                f32::from(index / 9),
            )
    });
    if let Some(free) = std::iter::once(*last_free)
        .chain(nearby)
        .find(|&point| world.is_free(point))
    {
        *origin = free;
    }
}

/// Slides, and at a wall tries again a step higher (`SV_WalkMove`). A floor struck by any slide
/// grounds the player, even on a route that is then thrown away.
#[inline(never)]
pub(super) fn walk(world: &Hulls, body: &mut Body, facing: Vec3, seconds: f64, may_step: bool) {
    let start = *body;
    body.on_ground = false;
    let low_met = slide(world, body, seconds as f32);
    if !low_met.walled() || !may_step {
        return;
    }
    let low = *body;

    body.origin = start.origin;
    shift(world, body, Vec3::new(0.0, 0.0, STEP_HEIGHT));
    body.velocity = start.velocity.flat();
    let high_met = slide(world, body, seconds as f32);
    let mut walled = high_met.walled();
    let progress = body.origin - start.origin;
    if (walled || high_met.floor) && progress.x.abs() < STAND_OFF && progress.y.abs() < STAND_OFF {
        walled = work_loose(world, body, start.velocity.flat());
    }
    if let (true, Some(wall)) = (walled, high_met.wall.or(low_met.wall)) {
        body.velocity = wall_friction(body.velocity, wall, facing);
    }

    let drop = (-f64::from(STEP_HEIGHT) + f64::from(start.velocity.z) * seconds) as f32;
    if !shift(world, body, Vec3::new(0.0, 0.0, drop)).hit_floor() {
        *body = Body {
            on_ground: body.on_ground,
            ..low
        };
    }
}

/// `SV_PushEntity`.
fn shift(world: &Hulls, body: &mut Body, offset: Vec3) -> Trace {
    let trace = world.trace(body.origin, body.origin + offset);
    body.origin = trace.end;
    trace
}

/// `SV_TryUnstick`. Returns whether the player is still against a wall.
fn work_loose(world: &Hulls, body: &mut Body, velocity: Vec3) -> bool {
    let origin = body.origin;
    for (x, y) in LOOSENING_OFFSETS {
        shift(world, body, Vec3::new(x, y, 0.0));
        body.velocity = velocity;
        let met = slide(world, body, 0.1);
        let progress = body.origin - origin;
        if progress.x.abs() > 4.0 || progress.y.abs() > 4.0 {
            return met.walled();
        }
        body.origin = origin;
    }
    body.velocity = Vec3::ZERO;
    true
}

/// Looking within 60° of straight at a wall slows a slide along it (`SV_WallFriction`).
fn wall_friction(velocity: Vec3, wall: Vec3, facing: Vec3) -> Vec3 {
    let glance = wall.dot(facing) + 0.5;
    if glance >= 0.0 {
        return velocity;
    }
    Vec3 {
        z: velocity.z,
        ..(velocity - wall * wall.dot(velocity)) * (1.0 + glance)
    }
}
