//! The target that lands players where the link asks.

use hangtime_lab::{AirControl, Ending, JumpPad, Setup, Work};
use hangtime_links::Series;

use super::measure::{can_fly, spread_of_all};
use super::settings::{LAND_AT, pad_of};

/// A unit's change of target moves a landing by less than this.
const NEAR_ENOUGH: f64 = 8.0;
/// The floor's middle keeps nearly the same distance from the landings, so few corrections are needed.
const CORRECTIONS: usize = 4;

/// The target for `land_at`, and where it really lands a player who starts in the pad's middle.
#[derive(Clone, Copy)]
pub(super) struct Solved {
    pub target_x: f64,
    pub distance: f64,
}

pub(super) async fn for_one(series: &Series, work: &Work) -> Option<Solved> {
    let land_at = series.get(&LAND_AT).filter(|_| can_fly(series))?;
    let (pad, setup) = (pad_of(series), series.setup());
    // A flight that never ends would never end with any other target either.
    let flight = pad.fly(&setup, 0.0, AirControl::None, work).await;
    if flight.track.ending() != Ending::Finished {
        return None;
    }
    let landing = async |pad| landing(pad, &setup, work).await;
    let (target_x, distance) = pad.target_for(land_at, landing).await?;
    Some(Solved { target_x, distance })
}

/// For several series with one pad: the target that centres the floor that catches them on `land_at`.
pub(super) async fn for_all(all: &[Series], work: &Work) -> Option<f64> {
    let aim = |series: &Series| (pad_of(series), series.get(&LAND_AT));
    let (pad, land_at) = aim(&all[0]);
    if all.len() == 1 || all.iter().any(|series| aim(series) != (pad, land_at)) {
        return None;
    }
    let land_at = land_at?;
    let setup = all[0].setup();
    // Finding a floor takes many flights, so the first series' landing is aimed in its place.
    let mut wanted_landing = land_at;
    let mut best: Option<(f64, f64)> = None;
    for _ in 0..CORRECTIONS {
        let landing = async |pad| landing(pad, &setup, work).await;
        let (target_x, landed) = pad.target_for(wanted_landing, landing).await?;
        let aimed = JumpPad {
            target_x: target_x as f32,
            ..pad
        };
        let miss = middle_of_floor(aimed, all, work).await? - land_at;
        if best.is_none_or(|(_, least)| miss.abs() < least) {
            best = Some((target_x, miss.abs()));
        }
        if miss.abs() <= 1.0 {
            break;
        }
        wanted_landing = landed - miss;
    }
    let (target_x, miss) = best?;
    (miss <= NEAR_ENOUGH).then_some(target_x)
}

async fn landing(pad: JumpPad, setup: &Setup, work: &Work) -> Option<f64> {
    pad.fly(setup, 0.0, AirControl::None, work).await.distance
}

/// Where no floor catches all, it is the middle of their landings.
async fn middle_of_floor(pad: JumpPad, all: &[Series], work: &Work) -> Option<f64> {
    let mut spreads = Vec::new();
    for series in all {
        spreads.push(pad.spread(&series.setup(), work).await);
    }
    let spread = spread_of_all(spreads)?;
    Some(match spread.catch(work).await {
        Some(catch) => catch.from.midpoint(catch.to),
        None => spread.nearest.midpoint(spread.furthest),
    })
}
