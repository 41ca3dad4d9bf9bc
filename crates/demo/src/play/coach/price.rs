//! The time that faults cost, found by sending a player without them along the same path.

use super::habit::{Habit, Split};
use super::legs::Leg;

/// What the faults cost in ms, if the same route works at a higher speed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prices {
    /// Of all of them together.
    pub total_ms: f64,
    each_ms: [f64; Habit::FAULTS.len()],
}

impl Prices {
    /// A fault's share of the total. Only a fault has a price.
    pub fn of(&self, habit: Habit) -> Option<f64> {
        let place = Habit::FAULTS.iter().position(|&fault| fault == habit)?;
        Some(self.each_ms[place])
    }
}

/// A player who is cured of all faults, and one for each fault alone.
#[derive(Default)]
pub(super) struct Rivals {
    faultless: Rival,
    cured: [Rival; Habit::FAULTS.len()],
}

impl Rivals {
    pub fn follow(&mut self, leg: &Leg, split: &Split) {
        self.faultless.follow(leg, split, &Habit::FAULTS);
        for (rival, fault) in self.cured.iter_mut().zip(Habit::FAULTS) {
            rival.follow(leg, split, &[fault]);
        }
    }

    /// Savings don't add up, since each leaves less time for the next to save. So they are scaled to the total.
    pub fn prices(&self) -> Prices {
        let alone = self.cured.map(|rival| rival.saved_ms.max(0.0));
        let (total_ms, sum) = (self.faultless.saved_ms.max(0.0), alone.iter().sum::<f64>());
        Prices {
            total_ms,
            each_ms: alone.map(|ms| if sum > 0.0 { ms * total_ms / sum } else { 0.0 }),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Rival {
    /// How much the square of their speed is above the player's, at the same place.
    excess: f64,
    saved_ms: f64,
}

impl Rival {
    fn follow(&mut self, leg: &Leg, split: &Split, cured: &[Habit]) {
        if leg.ends_any_lead {
            self.excess = 0.0;
            return;
        }
        let [before, after] = [leg.pair.before, leg.pair.after].map(|end| end.speed().powi(2));
        let time_share = (before / (before + self.excess).max(1.0)).sqrt();
        self.saved_ms += leg.pair.ms() as f64 * (1.0 - time_share);
        if !leg.is_judged() || (leg.is_late() && !cured.contains(&Habit::Ground)) {
            // Friction and slopes take the same share from any speed.
            self.excess *= (after / before).min(1.0);
        } else {
            // They are there for less time, and so have less of the player's own gain.
            let charge: f64 = cured.iter().map(|&fault| split.charge(fault)).sum();
            self.excess += time_share * charge - (1.0 - time_share) * (after - before);
        }
    }
}
