//! Which pairs of snapshots show a player's strafing: those in free flight, and the hops between.

use std::f64::consts::{PI, TAU};

use crate::demo::Snapshot;
use crate::demo::pair::Pair;
use crate::play::causes::{Cause, cause_of, reach_of};
use crate::play::movement::Movement;

/// A longer time on the ground is a run, and no hop.
pub(super) const MAX_HOP_MS: i64 = 200;
/// A route's bend is measured this far before a moment and after it, which is one flight each way.
pub(super) const BEND_MS: f64 = 720.0;
/// A slower player's heading is no route.
const MIN_ROUTE_SPEED: f64 = 100.0;

/// From one snapshot to the next in which any time has passed.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub pair: Pair<'a>,
    pub role: Role,
    /// Whether a faster player would be no faster after it, as after a wall or a teleport.
    pub ends_any_lead: bool,
    /// How far the motion turns to the left within [`BEND_MS`] either side of its end.
    pub bend: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Unjudged,
    Flight,
    /// Part of a landing and the take-off that follows it.
    Hop {
        is_late: bool,
    },
}

impl Leg<'_> {
    pub fn is_judged(&self) -> bool {
        self.role != Role::Unjudged
    }

    pub fn is_late(&self) -> bool {
        self.role == Role::Hop { is_late: true }
    }
}

pub(super) fn legs_of<'a>(snapshots: &'a [Snapshot], movement: &Movement) -> Vec<Leg<'a>> {
    let mut moments = Vec::from_iter(snapshots);
    moments.dedup_by(|next, last| next.is_linked && next.command_time == last.command_time);
    let pairs = moments.windows(2).map(|ends| Pair {
        before: ends[0],
        after: ends[1],
    });
    let cause = |pair: Pair| pair.after.is_linked.then(|| cause_of(pair, movement));
    let causes = Vec::from_iter(pairs.clone().map(cause));
    let mut legs = Vec::from_iter(pairs.zip(&causes).map(|(pair, &cause)| leg(pair, cause)));

    let mut first = 0;
    for run in causes.chunk_by(|one, next| one == next) {
        let end = first + run.len();
        if run[0] == Some(Cause::Ground) {
            let is_between_flights = first > 0
                && legs[first - 1].role == Role::Flight
                && causes.get(end) == Some(&Some(Cause::Steering));
            judge_ground(&mut legs[first..end], is_between_flights, movement);
        }
        first = end;
    }
    add_bends(&mut legs);
    legs
}

/// There is no cause across a break.
fn leg(pair: Pair, cause: Option<Cause>) -> Leg {
    let run_speed = f64::from(pair.after.run_speed);
    let is_flight = cause == Some(Cause::Steering)
        && pair.is_in_air()
        && run_speed > 0.0
        && pair.before.speed() >= run_speed;
    Leg {
        pair,
        role: if is_flight {
            Role::Flight
        } else {
            Role::Unjudged
        },
        ends_any_lead: matches!(cause, None | Some(Cause::Push | Cause::Wall))
            || pair.before.speed() == 0.0
            || pair.after.speed() < run_speed,
        bend: 0.0,
    }
}

fn judge_ground(run: &mut [Leg], is_between_flights: bool, movement: &Movement) {
    if run.iter().map(|leg| leg.pair.ms()).sum::<i64>() > MAX_HOP_MS {
        run.iter_mut().for_each(|leg| leg.ends_any_lead = true);
    } else if is_between_flights && let Some(steps) = steps_on_the_ground(run, movement) {
        let is_late = steps > 0.0;
        run.iter_mut()
            .for_each(|leg| leg.role = Role::Hop { is_late });
    }
}

/// There are none unless the run is one plain hop on level ground: a stair or a ramp is the route's doing.
fn steps_on_the_ground(run: &[Leg], movement: &Movement) -> Option<f64> {
    let pairs = run.iter().map(|leg| leg.pair);
    let [first, last] = [run[0].pair, run[run.len() - 1].pair];
    let (falling, rising) = (first.before, last.after);
    let reach: f64 = pairs.clone().map(|pair| reach_of(pair, movement)).sum();
    if pairs.filter(Pair::has_jump).count() != 1 || rising.speed() - falling.speed() > reach {
        return None;
    }
    let step_ms = f64::from(movement.likely_step_ms());
    let gravity = movement.gravity_as_rounded(rising);
    let (launch, upward) = (f64::from(movement.rules.jump_velocity), rising.motion()[2]);
    let takeoff_ms = rising.ms - 1000.0 * (launch - upward) / gravity;
    let floor = rising.place()[2] - (launch * launch - upward * upward) / (2.0 * gravity);

    let (upward, drop) = (falling.motion()[2], falling.place()[2] - floor);
    let impact = (upward * upward + 2.0 * gravity * drop).sqrt();
    let landing_ms = falling.ms + 1000.0 * (upward + impact) / gravity;
    let doubt = step_ms / 2.0;
    let holds = |pair: Pair, ms| (pair.before.ms - doubt..=pair.after.ms + doubt).contains(&ms);
    (holds(first, landing_ms) && holds(last, takeoff_ms) && takeoff_ms >= landing_ms - doubt)
        .then(|| ((takeoff_ms - landing_ms) / step_ms + 0.1).floor())
}

fn add_bends(legs: &mut [Leg]) {
    let turns = Vec::from_iter(legs.iter().map(|leg| turn_of(leg.pair)));
    let (mut first, mut end, mut sum) = (0, 0, 0.0);
    for place in 0..legs.len() {
        let now = legs[place].pair.after.ms;
        while end < legs.len() && legs[end].pair.after.ms <= now + BEND_MS {
            sum += turns[end];
            end += 1;
        }
        while first < end && legs[first].pair.before.ms < now - BEND_MS {
            sum -= turns[first];
            first += 1;
        }
        legs[place].bend = sum;
    }
}

fn turn_of(Pair { before, after }: Pair) -> f64 {
    let heading = |snapshot: &Snapshot| libm::atan2(snapshot.motion()[1], snapshot.motion()[0]);
    match after.is_linked && before.speed().min(after.speed()) >= MIN_ROUTE_SPEED {
        true => the_short_way(heading(after) - heading(before)),
        false => 0.0,
    }
}

/// The same turn, from −π to π.
pub(super) fn the_short_way(radians: f64) -> f64 {
    (radians + PI).rem_euclid(TAU) - PI
}
