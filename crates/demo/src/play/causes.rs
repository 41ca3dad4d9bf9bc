//! What acted on the player between two snapshots. Without the demo's map, a wall is known only by
//! a change that nothing else could have made.

use super::movement::Movement;
use crate::demo::pair::{Pair, distance};
use crate::demo::{Contact, Event, Snapshot};

/// The most that one rounding can change the horizontal velocity, and the vertical.
pub(super) const LEVEL_ROUNDING: f64 = 0.71;
const UPWARD_ROUNDING: f64 = 0.5;

/// Why speed was lost, or was not gained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A wall, or anything else upright.
    Wall,
    /// Friction and braking on the ground, and landing.
    Ground,
    /// A slope, a ceiling or water.
    Surface,
    /// A jump pad or a hit.
    Push,
    /// Steering against the motion in free flight. Without the map, a graze can pass for it.
    Steering,
    /// Not a loss: what the best steering with the same keys would have added in free flight.
    Shortfall,
    /// Not a loss: in CPM, the gain that a strafe key alone gives up for its tight turn.
    StrafeKeyAlone,
}

/// The first that fits. It is never one of those that are not losses.
pub(super) fn cause_of(pair: Pair, movement: &Movement) -> Cause {
    match (inferred_cause(pair, movement), pair.after.contact) {
        (Cause::Push, _) | (_, Some(Contact::Pad)) => Cause::Push,
        (_, Some(Contact::Wall)) => Cause::Wall,
        (_, Some(Contact::Floor)) => Cause::Ground,
        (_, Some(Contact::Slope | Contact::Ceiling | Contact::Water)) => Cause::Surface,
        // Doors, movers and other players are not where the map has them.
        (inferred, Some(Contact::Nothing) | None) => inferred,
    }
}

pub(super) fn inferred_cause(pair: Pair, movement: &Movement) -> Cause {
    let roundings = movement.most_roundings(pair.ms());
    let loss = pair.before.speed() - pair.after.speed();
    let loses_more_than = |rate: f64| loss > rate * pair.seconds() + LEVEL_ROUNDING * roundings;
    if is_pushed(pair) {
        Cause::Push
    } else if pair.touches_ground() || pair.has_jump() {
        match loses_more_than(ground_braking(pair, movement)) {
            true => Cause::Wall,
            false => Cause::Ground,
        }
    } else if pair.unexplained_fall().abs() > UPWARD_ROUNDING * roundings + 0.01 {
        Cause::Surface
    } else {
        // Air control turns as sharply as a wall does, but can't take speed away.
        let meets_wall = match movement.has_air_control() {
            true => loses_more_than(strongest_air_push(pair.after, movement)),
            false => is_deflected(pair, reach_of(pair, movement)),
        };
        if meets_wall {
            Cause::Wall
        } else {
            Cause::Steering
        }
    }
}

/// In units/s².
pub(super) fn strongest_air_push(snapshot: &Snapshot, movement: &Movement) -> f64 {
    let rules = movement.rules_at(snapshot);
    let mut push = rules.air_accelerate * rules.speed;
    if movement.has_air_control() {
        push = push.max(rules.air_brake * rules.speed);
        push = push.max(rules.strafe_accelerate * rules.strafe_speed);
    }
    push.into()
}

fn is_pushed(pair: Pair) -> bool {
    let Pair { before, after } = pair;
    let is_new = !before.is_knocked_back() || after.pm_time > before.pm_time;
    pair.has(Event::JumpPad) || (after.is_knocked_back() && is_new)
}

/// The most speed that friction and the keys can take in a second.
fn ground_braking(pair: Pair, movement: &Movement) -> f64 {
    let rules = movement.rules_at(pair.after);
    let friction = f64::from(rules.friction) * pair.before.speed().max(rules.stop_speed.into());
    let is_braking = wishes_backward(pair.before) || wishes_backward(pair.after);
    friction
        + if is_braking {
            f64::from(rules.accelerate * rules.speed)
        } else {
            0.0
        }
}

fn wishes_backward(snapshot: &Snapshot) -> bool {
    let degrees = f64::from(snapshot.view[1]) + 45.0 * f64::from(snapshot.wish_eighths);
    let (sin, cos) = libm::sincos(degrees.to_radians());
    let [x, y, _] = snapshot.motion();
    x * cos + y * sin < 0.0
}

/// The most that steering in the air and rounding can change the horizontal velocity, without air control.
pub(super) fn reach_of(pair: Pair, movement: &Movement) -> f64 {
    f64::from(pair.after.run_speed) * pair.seconds()
        + LEVEL_ROUNDING * movement.most_roundings(pair.ms())
}

/// The place is tested too, since a wall leaves the velocity alone while the landing timer runs.
fn is_deflected(pair: Pair, reach: f64) -> bool {
    let seconds = pair.seconds();
    let level = |[x, y, _]: [f64; 3]| [x, y];
    let [first, second] = [pair.before, pair.after].map(|end| level(end.motion()));
    let start = pair.before.place();
    let expected = [0, 1].map(|axis| start[axis] + seconds * (first[axis] + second[axis]) / 2.0);
    distance(first, second) > reach
        || distance(expected, level(pair.after.place())) > reach * seconds + 0.05
}
