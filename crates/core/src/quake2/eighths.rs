//! Quake II stores origin and velocity as 16-bit counts of eighths (`PM_SnapPosition`).

use super::collision::Hull;
use crate::Vec3;

/// Which of x, y and z to nudge, in the order they are tried.
const NUDGES: [[i16; 3]; 8] = [
    [0, 0, 0],
    [0, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
    [1, 1, 0],
    [1, 0, 1],
    [0, 1, 1],
    [1, 1, 1],
];

#[inline(never)]
fn count(value: f32) -> i16 {
    (value * 8.0) as i64 as i16
}

fn units(count: i16) -> f32 {
    f32::from(count) * 0.125
}

/// Toward zero, wrapping at ±4096. So it pulls a player down above z = 0 and lifts one below it.
pub(super) fn cut(value: f32) -> f32 {
    units(count(value))
}

/// The first storable origin next to `origin` that is not blocked.
#[inline(never)]
pub(super) fn free_origin(hull: &Hull, origin: Vec3) -> Option<Vec3> {
    let nudged = |value: f32, nudge: i16| {
        let away = if value >= 0.0 { nudge } else { -nudge };
        if cut(value) == value {
            value
        } else {
            units(count(value).wrapping_add(away))
        }
    };
    NUDGES
        .iter()
        .map(|&[x, y, z]| {
            Vec3::new(
                nudged(origin.x, x),
                nudged(origin.y, y),
                nudged(origin.z, z),
            )
        })
        .find(|&candidate| !hull.is_blocked(candidate))
}
