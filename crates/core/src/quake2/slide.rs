//! Moving through the world (`PM_StepSlideMove`).

use super::collision::Hull;
use crate::{Body, Vec3};

pub(crate) const STEP_HEIGHT: f32 = 18.0;
const LEGS: usize = 4;
const OVERCLIP: f32 = 1.01;

/// Takes the better of a slide and the same slide a step higher, on every move, in the air too.
#[inline(never)]
pub(super) fn step_slide(hull: &Hull, body: &mut Body, seconds: f32, timer_running: bool) {
    let start = body.origin;
    let mut high = Body {
        origin: start.raised(STEP_HEIGHT),
        ..*body
    };
    slide(hull, body, seconds, timer_running);
    if hull.is_blocked(high.origin) {
        return;
    }
    slide(hull, &mut high, seconds, timer_running);
    let drop = hull.sweep(high.origin, high.origin.raised(-STEP_HEIGHT));
    if !drop.trapped {
        high.origin = drop.end;
    }
    if drop.hit_floor() && start.level_reach(high.origin) >= start.level_reach(body.origin) {
        body.origin = high.origin;
        body.velocity = Vec3 {
            z: body.velocity.z,
            ..high.velocity
        };
    }
}

#[inline(never)]
fn slide(hull: &Hull, body: &mut Body, mut seconds: f32, timer_running: bool) {
    let entry = body.velocity;
    let mut contacts = [Vec3::ZERO; LEGS];
    let mut count = 0;
    for _ in 0..LEGS {
        let sweep = hull.sweep(body.origin, body.origin + body.velocity * seconds);
        if sweep.trapped {
            body.velocity.z = 0.0;
            return;
        }
        if sweep.fraction > 0.0 {
            body.origin = sweep.end;
            count = 0;
        }
        if sweep.fraction == 1.0 {
            break;
        }
        seconds -= seconds * sweep.fraction;
        contacts[count] = sweep.normal;
        count += 1;
        body.velocity = resolve(body.velocity, &contacts[..count]);
        if body.velocity.dot(entry) <= 0.0 {
            body.velocity = Vec3::ZERO;
            break;
        }
    }
    if timer_running {
        body.velocity = entry;
    }
}

/// Deflects by each contact in turn. Unlike in Quake, each deflection builds on the last.
fn resolve(mut velocity: Vec3, contacts: &[Vec3]) -> Vec3 {
    for (index, &normal) in contacts.iter().enumerate() {
        velocity = (velocity - normal * (velocity.dot(normal) * OVERCLIP)).without_creep();
        if (0..contacts.len()).all(|other| other == index || velocity.dot(contacts[other]) >= 0.0) {
            return velocity;
        }
    }
    match *contacts {
        [older, newer] => {
            let crease = older.cross(newer);
            crease * crease.dot(velocity)
        }
        _ => Vec3::ZERO,
    }
}
