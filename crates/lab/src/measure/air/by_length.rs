//! Mean gains at one speed, for clock after clock. Clocks share their lengths of command, so each
//! length is measured once.

use hangtime_core::Snap;

use super::flyer::{Rate, rates_of};
use super::rounded::RoundedAir;
use crate::clock::{Clock, ClockKind};
use crate::setup::Setup;
use crate::work::Work;
use crate::yaw::yaw_count;

/// With this many yaws and no rounding, headings differ by a few parts in 10,000.
const FINE_YAWS: i32 = 65_536;

/// The means that [`RoundedAir`] gives at a setup's start speed, for clocks of the same kind.
pub struct MeanGains<'a> {
    setup: Setup,
    /// A length of command, and the gain of a second of them.
    best: Vec<(f64, Option<f64>)>,
    textbook: Vec<(f64, f64)>,
    work: &'a Work,
}

impl<'a> MeanGains<'a> {
    /// With the setup's rules and keys.
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        Self {
            setup: *setup,
            best: Vec::new(),
            textbook: Vec::new(),
            work,
        }
    }

    /// As [`RoundedAir::best_over_headings`] has it.
    pub async fn best(&mut self, clock: Clock) -> Option<f64> {
        let mut gain = 0.0;
        for rate in rates_of(&self.setup.with_clock(clock)) {
            if known(&self.best, rate).is_none() {
                let best = self.measure_best(rate.ms).await;
                self.best.push((rate.ms, best));
            }
            gain += known(&self.best, rate)?? * rate.share_of_time();
        }
        Some(gain)
    }

    /// As [`RoundedAir::textbook_mean`] has it.
    pub fn textbook(&mut self, clock: Clock) -> f64 {
        let mut gain = 0.0;
        for rate in rates_of(&self.setup.with_clock(clock)) {
            let of_length = known(&self.textbook, rate).unwrap_or_else(|| {
                let mean = self
                    .air(rate.ms)
                    .textbook_mean(self.setup.runway.start_speed);
                self.textbook.push((rate.ms, mean));
                mean
            });
            gain += of_length * rate.share_of_time();
        }
        gain
    }

    async fn measure_best(&self, ms: f64) -> Option<f64> {
        let Setup { rules, runway, .. } = self.setup;
        let mut air = self.air(ms);
        let are_headings_alike =
            rules.rounding() == Snap::None && yaw_count(self.setup.profile()) >= FINE_YAWS;
        // No two rates of the ideal clock share a length, and there are a thousand of them.
        if are_headings_alike && self.setup.clock().kind == ClockKind::Ideal {
            return air.best_on_any_heading(runway.start_speed);
        }
        Some(air.best_over_headings(runway.start_speed).await?.mean)
    }

    fn air(&self, ms: f64) -> RoundedAir<'a> {
        RoundedAir::of_length(&self.setup, ms, self.work)
    }
}

fn known<T: Copy>(gains: &[(f64, T)], rate: Rate) -> Option<T> {
    let (_, gain) = gains.iter().rfind(|(ms, _)| *ms == rate.ms)?;
    Some(*gain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::aim::setups::setups;
    use crate::finish;

    #[test]
    fn lengths_taken_singly_give_what_the_whole_clock_does() {
        let work = Work::default();
        let is_near = |one: f64, other: f64| (one - other).abs() <= 3e-4 * other.abs();
        for setup in setups() {
            for kind in [ClockKind::Display, ClockKind::Ideal] {
                let setup = setup.with_clock(Clock::new(setup.game(), kind, 144.0));
                let mut gains = MeanGains::new(&setup, &work);
                for setup in [setup, setup.at_fps(150.0)] {
                    let mut whole = RoundedAir::new(&setup, &work);
                    let best = finish(whole.best_over_headings(setup.runway.start_speed)).unwrap();
                    let textbook = whole.textbook_mean(setup.runway.start_speed);
                    let mean = finish(gains.best(setup.clock())).unwrap();
                    assert!(is_near(mean, best.mean), "{mean} {best:?} {setup:?}");
                    assert!(is_near(gains.textbook(setup.clock()), textbook));
                }
            }
        }
    }
}
