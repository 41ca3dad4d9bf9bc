//! A recording's `start`, whose keys depend on its game.

use hangtime_core::{Profile, Start, Vec3};

use super::error::Read;
use super::json::Node;
use super::values::singles;
use crate::format::{DOUBLE_JUMPED, MAX_TIMER_MS, counts, has_double_jumps};

pub(super) fn read(node: Node, profile: &Profile) -> Read<Start> {
    let mut keys = vec!["origin", "velocity", "on_ground", "jump_latch"];
    keys.extend(profile.has_knockback.then_some("knockback_ms"));
    keys.extend(counts(profile).map(|count| count.key));
    keys.extend(has_double_jumps(profile).then_some(DOUBLE_JUMPED));
    let given = node.object("start", &keys)?;
    let vector = |node, name| singles(node, name, ["x", "y", "z"]).map(Vec3::from);
    let flag = |key| given.get(key).map_or(Ok(false), |node| node.flag(key));
    let whole = |key, max: u32, usual: u32| match given.get(key) {
        Some(node) => Ok(node.whole(key, 0.0..=max.into())? as u32),
        None => Ok(usual),
    };

    let mut start = Start {
        origin: vector(given.require("origin")?, "origin")?,
        velocity: given
            .get("velocity")
            .map_or(Ok(Vec3::ZERO), |node| vector(node, "velocity"))?,
        on_ground: flag("on_ground")?,
        jump_spent: flag("jump_latch")?,
        knockback_ms: whole("knockback_ms", MAX_TIMER_MS, 0)?,
        double_jumped: flag(DOUBLE_JUMPED)?,
        ..Start::default()
    };
    for count in counts(profile) {
        let value = (count.field)(&mut start);
        *value = whole(count.key, count.max, *value)?;
    }
    if start.knockback_ms > 0 && start.timer_ms > 0 {
        let cause =
            "start has both timer_ms and knockback_ms, but the game has one timer for the two";
        return Err(node.error(cause.into()));
    }
    Ok(start)
}
