//! Between radians and the yaws that a game's wire can carry.

use std::f64::consts::TAU;

use hangtime_core::{Profile, Vec3};

pub(crate) fn yaw_count(profile: &Profile) -> i32 {
    profile.wire_angle.end() - profile.wire_angle.start() + 1
}

/// The nearest yaw that the wire can carry.
pub(crate) fn wire_yaw(profile: &Profile, radians: f64) -> i32 {
    let first = *profile.wire_angle.start();
    let count = yaw_count(profile);
    ((radians / TAU * f64::from(count)).round() as i32 - first).rem_euclid(count) + first
}

pub(crate) fn yaw_radians(profile: &Profile, yaw: i32) -> f64 {
    f64::from(yaw) * TAU / f64::from(yaw_count(profile))
}

pub(crate) fn direction_of(vector: Vec3) -> f64 {
    libm::atan2(vector.y.into(), vector.x.into())
}

/// How far anticlockwise one level direction is from another. It is 0 if either is no direction.
pub(crate) fn turn_between(from: Vec3, to: Vec3) -> f64 {
    let [from_x, from_y, to_x, to_y] = [from.x, from.y, to.x, to.y].map(f64::from);
    // Adding zero keeps a minus zero from making that half a turn.
    libm::atan2(
        from_x * to_y - from_y * to_x,
        from_x * to_x + from_y * to_y + 0.0,
    )
}
