//! The most that steering can gain, as the demo's own game gives it.

use std::collections::BTreeMap;

use hangtime_lab::{Keys, SmoothAir, Work};

use super::causes::{Cause, cause_of};
use super::movement::Movement;
use crate::demo::pair::Pair;

/// Below a run's speed, gaining takes no skill.
const MIN_SPEED: f64 = 320.0;

/// What a pair in free flight did to the square of the speed, and could have done. Unlike the
/// speed itself, the square can rise by the same amount at any speed.
#[derive(Clone, Copy)]
pub(super) struct Steered {
    pub gain: f64,
    /// With the keys that were held.
    pub best: f64,
    /// With any keys. It is more only in CPM.
    pub best_of_any: f64,
}

pub(super) struct Best<'a> {
    movement: &'a Movement,
    /// By run speed: the best rise in a second with a strafe key alone, and with forward too.
    rates: BTreeMap<u16, [f64; 2]>,
}

impl<'a> Best<'a> {
    pub fn new(movement: &'a Movement) -> Self {
        Self {
            movement,
            rates: BTreeMap::new(),
        }
    }

    /// There is none for a pair that is too slow, or that touched anything.
    pub fn judge(&mut self, pair: Pair) -> Option<Steered> {
        let Pair { before, after } = pair;
        let speed = before.speed();
        let is_free = pair.is_in_air() && cause_of(pair, self.movement) == Cause::Steering;
        if !is_free || speed < MIN_SPEED || after.run_speed == 0 {
            return None;
        }
        let [alone, diagonal] = *self.rates.entry(after.run_speed).or_insert_with(|| {
            [Keys::Strafe, Keys::Diagonal].map(|keys| best_rate(self.movement, pair, keys))
        });
        // Under haste a player can still be below their run speed, and then gains most going straight.
        let straight = speed + f64::from(after.run_speed) * pair.seconds();
        let over_pair =
            |rate: f64| (rate * pair.seconds()).min(straight * straight - speed * speed);
        let is_alone = [before, after]
            .iter()
            .all(|end| end.likely_keys().is_strafe_alone());
        let is_weaker = is_alone && self.movement.has_air_control();
        Some(Steered {
            gain: after.speed() * after.speed() - speed * speed,
            best: over_pair(if is_weaker { alone } else { diagonal }),
            best_of_any: over_pair(diagonal),
        })
    }
}

/// Rounding makes any one pair noisy, so the sums are divided, and not the ratios averaged.
pub(super) fn efficiency(pairs: impl IntoIterator<Item = Steered>) -> Option<f64> {
    let mut gain = 0.0;
    let mut best = 0.0;
    for steered in pairs {
        gain += steered.gain;
        best += steered.best;
    }
    (best > 0.0).then(|| gain / best)
}

/// Steps the engine once at its best angle, with rounding off.
fn best_rate(movement: &Movement, pair: Pair, keys: Keys) -> f64 {
    let seconds = f64::from(movement.likely_step_ms()) / 1000.0;
    let mut setup = movement.setup_at(pair.after);
    setup.keys = keys;
    let speed = MIN_SPEED + f64::from(pair.after.run_speed);
    let faster = speed + SmoothAir::new(&setup, &Work::default()).best(speed).gain * seconds;
    (faster * faster - speed * speed) / seconds
}
