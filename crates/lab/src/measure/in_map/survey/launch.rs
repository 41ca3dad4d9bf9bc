//! The shortlist of a pad or a teleporter: the ground that its flights come over, with and without steering.

use std::f64::consts::TAU;

use hangtime_core::{Geometry, Vec3};

use super::super::jumper::{Flight, Flying, Jumper, Manner};
use super::attempt::MAX_FLIGHT_MS;
use super::scout::{Line, floor_below};
use crate::style::Style;

const HEADINGS: u8 = 8;
/// The ground under a falling player is looked at this often.
const LOOK_MS: f64 = 150.0;
/// A flight that is shorter than this can't be steered anywhere else.
const MIN_STEERED_MS: f64 = 300.0;

/// `entry` is where the player touches it.
pub(super) async fn lines_from(entry: Vec3, jumper: Jumper<'_>) -> Vec<Line> {
    let mut lines = Vec::new();
    let coasted_ms = fly(
        entry,
        Manner::thrown(0.0, Flying::Coasting, false),
        jumper,
        &mut lines,
    );
    for heading in (0..HEADINGS).filter(|_| coasted_ms >= Some(MIN_STEERED_MS)) {
        for is_late in [false, true] {
            let yaw = TAU * f64::from(heading) / f64::from(HEADINGS);
            fly(
                entry,
                Manner::thrown(yaw, Flying::Ahead, is_late),
                jumper,
                &mut lines,
            );
            jumper.work.pause().await;
        }
    }
    lines
}

/// A flight that may pass through an item.
pub(super) fn line_at(item: Vec3, entry: Vec3) -> Line {
    Line {
        manner: Manner::thrown(0.0, Flying::Coasting, false),
        ..Line::toward(entry, item)
    }
}

/// Gives the time in the air. A line's distance is how far the player was above its goal, so that those that
/// landed come first.
fn fly(entry: Vec3, manner: Manner, jumper: Jumper, lines: &mut Vec<Line>) -> Option<f64> {
    let place = jumper.place;
    let mut runner = jumper.thrown_from(entry)?;
    let mut flight = Flight::new(jumper, manner, Style::Straight, entry);
    let mut add = |goal: Vec3, player: Vec3| {
        lines.push(Line {
            manner,
            distance: player.z - goal.z,
            ..Line::toward(entry, goal)
        });
    };
    let (mut looked_ms, mut last_floor) = (0.0, None);
    while runner.elapsed_ms() < MAX_FLIGHT_MS {
        let command = flight.command(&runner);
        if let Some((_, touch)) = jumper.trigger_met_by(&runner, &command) {
            add(touch, touch);
            break;
        }
        let Some(body) = jumper.step(&mut runner, command) else {
            break;
        };
        let is_in_water = place.world().is_water(body.origin);
        if body.on_ground
            || is_in_water
            || body.velocity.z < 0.0 && runner.elapsed_ms() > looked_ms + LOOK_MS
        {
            let floor = floor_below(place, body.origin);
            let is_new = |&floor: &Vec3| {
                body.on_ground || last_floor.is_none_or(|last| !place.can_walk(last, floor))
            };
            floor
                .filter(is_new)
                .into_iter()
                .for_each(|floor| add(floor, body.origin));
            (looked_ms, last_floor) = (runner.elapsed_ms(), floor);
        }
        if body.on_ground || is_in_water {
            break;
        }
    }
    Some(runner.elapsed_ms())
}
