//! Where a map's pad throws a player who holds no keys.

use std::f64::consts::TAU;

use hangtime_core::{Body, EventKind, Vec3};
use hangtime_map::Zone;

use super::place::MapPlace;
use crate::bearing::Bearing;
use crate::keys::Keys;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// A pad is stepped on in its middle, and at up to this many places round its rim.
const RIM_PLACES: u8 = 8;
/// Nobody steps on a pad from a side that has less floor than this before a wall or a drop.
const APPROACH: f32 = 32.0;
const MAX_FLIGHT_MS: f64 = 12_000.0;
/// A player who has been on the ground for this long has stopped, or will only slide on.
const MAX_SLIDE_MS: f64 = 1500.0;
/// A player who ends this far below a platform has missed it. Less could be its stairs.
const MISS_DEPTH: f32 = 40.0;

/// How a pad's flight ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// At rest on a floor.
    Floor,
    /// On the same pad again.
    SamePad,
    /// On another pad, or in a teleporter.
    OtherTrigger,
    /// In the void, in lava, or in some other deadly place.
    Death,
    /// In water, or still in the air after a long time.
    Adrift,
}

/// One flight from a pad.
#[derive(Clone, Debug)]
pub struct PadFlight {
    /// From the pad to its end.
    pub track: Track,
    /// How it ends.
    pub arrival: Arrival,
    /// Where the player first comes down, or else where the flight ends.
    pub landing: Vec3,
    /// The z at which it ends, unless that is in death.
    height: Option<f32>,
}

/// A pad's flights under one setup, from each place where it can be stepped on. The first is from its middle.
#[derive(Clone, Debug)]
pub struct PadFlights(pub Vec<PadFlight>);

impl PadFlights {
    /// `pad` is an index among the map's triggers. It is `None` if no player fits where they would touch it.
    pub async fn fly(place: &MapPlace, pad: usize, setup: &Setup, work: &Work) -> Option<Self> {
        let mut flights = Vec::new();
        for origin in entries(place, pad)? {
            flights.push(PadFlight::fly(place, pad, origin, setup, work).await);
        }
        Some(Self(flights))
    }

    /// The z that at least half of them end at or above, unless more than half die.
    pub fn usual_height(&self) -> Option<f32> {
        let heights = || self.0.iter().filter_map(|flight| flight.height);
        let is_usual =
            |&height: &f32| 2 * heights().filter(|&other| other >= height).count() >= self.0.len();
        heights().filter(is_usual).reduce(f32::max)
    }

    /// How many of them end safely, and not well below a platform of this height.
    pub fn count_reaching(&self, platform: Option<f32>) -> usize {
        self.0
            .iter()
            .filter(|flight| flight.reaches(platform))
            .count()
    }
}

impl PadFlight {
    /// Whether it ends safely, and not well below a platform of this height.
    pub fn reaches(&self, platform: Option<f32>) -> bool {
        self.height
            .is_some_and(|height| platform.is_none_or(|platform| height > platform - MISS_DEPTH))
    }

    /// Whether it comes down on such a platform, and doesn't stay there.
    pub fn slides_off(&self, platform: Option<f32>) -> bool {
        !self.reaches(platform)
            && platform.is_some_and(|platform| self.landing.z > platform - MISS_DEPTH)
    }

    async fn fly(place: &MapPlace, pad: usize, origin: Vec3, setup: &Setup, work: &Work) -> Self {
        let mut runner = Runner::in_scene(
            &setup.with_keys(Keys::None),
            place.scene(origin, false),
            work,
        );
        let abyss = place.world().map().bounds().min.z;
        let (mut is_thrown, mut has_left) = (false, false);
        let mut landed: Option<(Vec3, f64)> = None;
        let arrival = loop {
            let Some(Body {
                origin,
                velocity,
                on_ground,
            }) = runner.go_straight(false)
            else {
                break Arrival::Adrift;
            };
            let event = runner.server.events().last().map(|event| event.kind);
            if event == Some(EventKind::Teleporter) {
                runner.track.truncate(runner.steps() - 1);
                break Arrival::OtherTrigger;
            } else if event.is_some() && has_left {
                break if place.trigger_at(origin) == Some(pad) {
                    Arrival::SamePad
                } else {
                    Arrival::OtherTrigger
                };
            } else if origin.z < abyss || place.is_in_zone(origin, |zone| zone == Zone::Kills) {
                break Arrival::Death;
            }
            is_thrown |= event.is_some();
            // Under pmove_fixed a short frame tests no trigger, so leaving is told by the place.
            has_left |= is_thrown && event.is_none() && place.trigger_at(origin).is_none();
            if has_left && on_ground {
                let (_, since_ms) = *landed.get_or_insert((origin, runner.elapsed_ms()));
                if velocity.flat() == Vec3::ZERO || runner.elapsed_ms() - since_ms > MAX_SLIDE_MS {
                    break Arrival::Floor;
                }
            }
            if runner.elapsed_ms() > MAX_FLIGHT_MS {
                break Arrival::Adrift;
            }
            work.pause().await;
        };
        let end = runner.body().origin;
        let arrival = if place.is_harmful(end) {
            Arrival::Death
        } else {
            arrival
        };
        Self {
            track: runner.into_track(),
            arrival,
            landing: landed.map_or(end, |(at, _)| at),
            height: (arrival != Arrival::Death).then_some(end.z),
        }
    }
}

/// The middle of a pad, and where a player who walks to it first touches it. One that hangs in the air has
/// only its middle.
pub(super) fn entries(place: &MapPlace, pad: usize) -> Option<Vec<Vec3>> {
    let map = place.world().map();
    let (placed, _) = &map.entities.triggers[pad];
    let touches = |origin| map.touches(placed, place.box_at(origin));
    let (min, max) = (placed.link_box.min, placed.link_box.max);
    let centre = (min + max) * 0.5;
    let heights = [centre.z, centre.z + 24.0, max.z + 21.0, max.z + 48.0];
    let over = heights
        .map(|z| Vec3 { z, ..centre })
        .into_iter()
        .filter(|&at| place.has_room_to_stand(at));
    let on_floor = over
        .clone()
        .filter_map(|at| place.ground_within(at, at.z - min.z + 64.0))
        .find(|&at| touches(at));
    let Some(middle) = on_floor else {
        return over.into_iter().find(|&at| touches(at)).map(|at| vec![at]);
    };
    let reach = (max - min).length() + 64.0;
    let rim = (0..RIM_PLACES).map(|way| {
        let outward = Bearing::new(TAU * f64::from(way) / f64::from(RIM_PLACES)).vector();
        // A little inside, since a player who is exactly on the rim may not touch it.
        let is_well_on =
            |origin: Vec3| touches(origin + outward) && place.has_room_to_stand(origin);
        let edge = place.walk_while(middle, outward * reach, is_well_on).end;
        let is_open = place
            .walk_while(edge, outward * APPROACH, |_| true)
            .is_whole;
        is_open.then_some(edge)
    });
    Some([middle].into_iter().chain(rim.flatten()).collect())
}
