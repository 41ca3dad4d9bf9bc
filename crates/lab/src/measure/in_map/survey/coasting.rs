//! Pads whose platforms some players usually miss, if they hold no keys.

use hangtime_core::{Trigger, Vec3};

use super::super::jumper::{Flight, Jumper, Manner};
use super::super::pads::{Arrival, PadFlights};
use super::atlas::Atlas;
use super::attempt::MAX_FLIGHT_MS;
use super::spot::Entry;
use super::suspect::{Suspect, Worth};
use super::ways::{Effort, Form, Hop, Node};
use crate::style::Style;
use crate::work::Work;

/// Of the pads that have been got to so far.
pub(super) async fn suspects(atlas: &Atlas, work: &Work) -> Vec<Suspect> {
    let of_entry = async |&(pad, _): &Entry, work: &Work| suspect_of(pad, atlas, work).await;
    let all = work.each(&atlas.entries, of_entry).await;
    all.into_iter().flatten().collect()
}

/// It starts from a place on the pad where each player does what they usually do.
async fn suspect_of(pad: usize, atlas: &Atlas, work: &Work) -> Option<Suspect> {
    let place = &atlas.ground.place;
    if !matches!(
        place.world().map().entities.triggers[pad].1,
        Trigger::Pad { .. }
    ) {
        return None;
    }
    let mut all = Vec::new();
    for traveller in &atlas.travellers {
        all.push(PadFlights::fly(place, pad, &traveller.player.setup, work).await?);
    }
    let platform = all
        .iter()
        .filter_map(PadFlights::usual_height)
        .reduce(f32::max);
    let makes = Vec::from_iter(
        all.iter()
            .map(|it| 2 * it.count_reaching(platform) >= it.0.len()),
    );
    let maker = makes
        .iter()
        .position(|&it| it)
        .filter(|_| makes.contains(&false))?;
    let is_usual = |&entry: &usize| {
        let reaches = all.iter().map(|it| it.0[entry].reaches(platform));
        reaches.eq(makes.iter().copied())
    };
    let take_off = all[maker].0[(0..all[maker].0.len()).find(is_usual)?]
        .track
        .body(0)
        .origin;
    let setup = &atlas.travellers[maker].player.setup;
    let (end, seconds) = rest_after(take_off, Jumper { place, setup, work })?;
    let (ground, tile) = (&atlas.ground, atlas.ground.tile_at(end)?);
    let dies = |&player: &usize| {
        let flights = &all[player].0;
        2 * flights
            .iter()
            .filter(|it| it.arrival == Arrival::Death)
            .count()
            > flights.len()
    };
    let dying = Vec::from_iter((0..all.len()).filter(dies));
    // A railing that some happen to come down on is no platform.
    ground
        .near(tile)
        .iter()
        .any(|&it| ground.tiles[it].is_open())
        .then_some(Suspect {
            hop: Hop {
                from: Node::Trigger(pad),
                to: Node::Tile(tile),
                take_off,
                end,
                seconds,
                effort: Effort::Plain,
                form: Form::Leap,
            },
            makes,
            coasts: true,
            worth: match dying.is_empty() {
                true => Worth::Platform,
                false => Worth::Life(dying),
            },
        })
}

/// Where a flight ends, by way of any further pads and teleporters, and how long it takes.
fn rest_after(entry: Vec3, jumper: Jumper) -> Option<(Vec3, f32)> {
    let mut runner = jumper.thrown_from(entry)?;
    let mut flight = Flight::new(jumper, Manner::coasting(), Style::Straight, entry);
    while runner.elapsed_ms() < MAX_FLIGHT_MS {
        let command = flight.command(&runner);
        if jumper.ride(&mut runner, command)?.on_ground && runner.server.events().is_empty() {
            return Some((
                jumper.stop(&mut runner)?,
                (runner.elapsed_ms() / 1000.0) as f32,
            ));
        }
    }
    None
}
