use std::sync::Arc;

use hangtime_core::{Trigger, Vec3};
use hangtime_lab::{Clock, ClockKind, MapPlace, PadArrival, PadFlights, Setup};
use hangtime_links::Series;
use hangtime_map::Map;

use crate::views::question::Question;
use crate::views::shared::in_map::setup_in;
use crate::views::shared::scenery::middle_of;

/// A pad's platform is the highest floor that any of these usually lands on, whatever rates a link has.
pub(super) const REFERENCE_RATES: [f64; 3] = [60.0, 125.0, 333.0];

pub(super) struct Pad<'a> {
    /// From 1, among the map's pads.
    pub number: usize,
    pub middle: Vec3,
    /// One for each series whose game has pads, unless no player can touch this one.
    pub throws: Vec<Throw<'a>>,
}

/// One series' flights from one pad.
pub(super) struct Throw<'a> {
    pub series: &'a Series,
    pub flights: PadFlights,
    /// The z of a player on its platform, unless every reference rate dies.
    pub platform: Option<f32>,
}

impl<'a> Pad<'a> {
    /// The place of each pad among the map's triggers.
    pub fn indexes(map: &Map) -> impl Iterator<Item = usize> {
        let triggers = map.entities.triggers.iter().enumerate();
        triggers
            .filter(|(_, (_, trigger))| matches!(trigger, Trigger::Pad { .. }))
            .map(|(index, _)| index)
    }

    pub async fn measure_all(question: &'a Question, map: &Arc<Map>) -> Vec<Self> {
        let thrown = question
            .series
            .iter()
            .filter(|series| series.profile().has_launches());
        let setups: Vec<_> = thrown
            .map(|series| (series, setup_in(map, series)))
            .collect();
        let places: Vec<_> = setups
            .iter()
            .map(|(_, setup)| MapPlace::new(map, setup))
            .collect();
        let count = Self::indexes(map).count();
        let mut pads = Vec::new();
        for index in Self::indexes(map) {
            // Series share their references, and are often those themselves.
            let mut flown: Vec<(Setup, Option<PadFlights>)> = Vec::new();
            let mut throws = Vec::new();
            for (&(series, setup), place) in setups.iter().zip(&places) {
                let references = REFERENCE_RATES
                    .map(|fps| setup.with_clock(Clock::new(setup.game(), ClockKind::Cap, fps)));
                for setup in [setup].into_iter().chain(references) {
                    if flown.iter().all(|(known, _)| *known != setup) {
                        flown.push((
                            setup,
                            PadFlights::fly(place, index, &setup, &question.work).await,
                        ));
                    }
                }
                let flights_of =
                    |setup: &Setup| flown.iter().find(|(known, _)| known == setup)?.1.as_ref();
                let platform = references
                    .iter()
                    .filter_map(|it| flights_of(it)?.usual_height())
                    .reduce(f32::max);
                throws.extend(flights_of(&setup).cloned().map(|flights| Throw {
                    series,
                    flights,
                    platform,
                }));
            }
            pads.push(Self {
                number: pads.len() + 1,
                middle: middle_of(&map.entities.triggers[index].0),
                throws,
            });
            question.work.progress(pads.len(), count);
        }
        pads
    }
}

impl Throw<'_> {
    /// The share of the places where the pad can be stepped on from which the platform is reached.
    pub fn share_landing(&self) -> f64 {
        self.flights.count_reaching(self.platform) as f64 / self.flights.0.len() as f64
    }

    /// Whether it misses from most of those places.
    pub fn misses(&self) -> bool {
        self.share_landing() < 0.5
    }

    /// The flight that stands for the rest: the middle's, unless that is not what usually happens.
    pub fn usual(&self) -> &hangtime_lab::PadFlight {
        let mut flights = self.flights.0.iter();
        flights
            .find(|flight| flight.reaches(self.platform) != self.misses())
            .unwrap_or(&self.flights.0[0])
    }

    /// As the table has it.
    pub fn outcome(&self) -> &'static str {
        match self.usual().arrival {
            PadArrival::Death => "dies",
            PadArrival::SamePad => "back on the pad",
            PadArrival::OtherTrigger => "into another trigger",
            PadArrival::Adrift => "doesn't settle",
            PadArrival::Floor if self.usual().slides_off(self.platform) => "slides off",
            PadArrival::Floor if self.misses() => "lands lower",
            PadArrival::Floor => "lands",
        }
    }
}
