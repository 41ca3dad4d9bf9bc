//! The shortlist of a pad or a teleporter: the ground that its flights come over, with and without steering.

use std::f64::consts::TAU;

use hangtime_core::{Geometry, Vec3};

use super::super::jumper::{Flight, Flying, Jumper, Manner};
use super::super::pads::entries;
use super::super::place::MapPlace;
use super::attempt::MAX_FLIGHT_MS;
use super::scout::{Line, floor_below};
use super::spot::Entry;
use crate::style::Style;

const HEADINGS: u8 = 8;
/// The ground under a falling player is looked at this often.
const LOOK_MS: f64 = 150.0;
/// A flight that is shorter than this can't be steered anywhere else.
const MIN_STEERED_MS: f64 = 300.0;
/// An arc that comes within this of an item may be meant to collect it.
const NEAR_AN_ITEM: f32 = 192.0;
/// A pad is then entered at up to so many places each way.
const PAD_GRID: u8 = 5;

/// `entry` is where the player touches it.
pub(super) async fn lines_from(entry: Vec3, jumper: Jumper<'_>) -> Vec<Line> {
    let mut lines = Vec::new();
    let coasted_ms = fly(entry, Manner::coasting(), jumper, &mut lines);
    for yaw in yaws().filter(|_| coasted_ms >= Some(MIN_STEERED_MS)) {
        for is_late in [false, true] {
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

/// Flights that may pass through an item. If the pad's own arc comes near it, they are from all over
/// the pad, and steered every way.
pub(super) fn lines_at(item: Vec3, (trigger, entry): Entry, jumper: Jumper) -> Vec<Line> {
    let line = |entry, manner| Line {
        manner,
        ..Line::toward(entry, item)
    };
    let place = jumper.place;
    let all = entries(place, trigger).filter(|_| place.is_on_a_pad(entry));
    let Some(all) = all.filter(|all| passes_near(item, all[0], jumper).is_some()) else {
        return vec![line(entry, Manner::coasting())];
    };
    let starts = all
        .iter()
        .copied()
        .chain([entry])
        .chain(in_the_air_of(trigger, place));
    let mut lines = Vec::from_iter(starts.map(|start| line(start, Manner::coasting())));
    for manner in yaws().map(|yaw| Manner::thrown(yaw, Flying::Ahead, false)) {
        lines.extend(all.iter().map(|&start| line(start, manner)));
    }
    lines
}

/// Places all over a pad at which a player who jumps or falls onto it may touch it.
fn in_the_air_of(pad: usize, place: &MapPlace) -> impl Iterator<Item = Vec3> {
    let map = place.world().map();
    let (placed, _) = &map.entities.triggers[pad];
    let own = place.box_at(Vec3::ZERO);
    let (min, max) = (placed.link_box.min - own.max, placed.link_box.max - own.min);
    let shares = || (0..PAD_GRID).map(|index| (f32::from(index) + 0.5) / f32::from(PAD_GRID));
    let size = max - min;
    shares()
        .flat_map(move |x| shares().flat_map(move |y| shares().map(move |z| [x, y, z])))
        .map(move |[x, y, z]| min + Vec3::new(x * size.x, y * size.y, z * size.z))
        .filter(move |&at| map.touches(placed, place.box_at(at)) && place.has_room_to_stand(at))
}

fn passes_near(item: Vec3, entry: Vec3, jumper: Jumper) -> Option<()> {
    let mut runner = jumper.thrown_from(entry)?;
    let mut flight = Flight::new(jumper, Manner::coasting(), Style::Straight, entry);
    while (runner.body().origin - item).length() > NEAR_AN_ITEM {
        let command = flight.command(&runner);
        let body = jumper.step(&mut runner, command)?;
        if body.on_ground || runner.elapsed_ms() > MAX_FLIGHT_MS {
            return None;
        }
    }
    Some(())
}

fn yaws() -> impl Iterator<Item = f64> {
    (0..HEADINGS).map(|heading| TAU * f64::from(heading) / f64::from(HEADINGS))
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
