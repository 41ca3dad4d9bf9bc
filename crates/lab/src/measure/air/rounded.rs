//! Gain as the game gives it: on wire yaws, and with its rounding.

use std::f64::consts::FRAC_PI_4;
use std::sync::LazyLock;

use hangtime_core::Vec3;

use super::flyer::{Flyer, Rate};
use super::heading_scan::HeadingScan;
use super::smooth::BestAngle;
use crate::aim::{Aim, Pushes};
use crate::bearing::Bearing;
use crate::setup::Setup;
use crate::work::Work;
use crate::yaw::yaw_count;

static HEADINGS: LazyLock<Vec<Bearing>> = LazyLock::new(|| {
    let heading = |degrees: u16| Bearing::new(f64::from(degrees).to_radians());
    (0..360).map(heading).collect()
});
/// One takes 1.5 MB, and an uneven clock can have many lengths of command.
const MAX_PUSH_TABLES: usize = 4;
const SKETCHED_HEADINGS: u32 = 9;
/// Along neither an axis nor a diagonal.
const ORDINARY_HEADING: f64 = 0.3;
/// Getting ready costs about as much as this many steps.
const SETUP_COST: u64 = 100;

/// How a gain varies with the direction of travel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OverHeadings {
    /// On the unluckiest heading.
    pub least: f64,
    /// On average.
    pub mean: f64,
    /// On the luckiest.
    pub greatest: f64,
}

/// One air command's gain, strafing right, with rounding as the setup has it.
///
/// It starts from the nearest velocity that the game can hold, and is measured from that velocity's
/// own speed. It is per second of commands: where they differ in length, each counts by its share.
pub struct RoundedAir<'a> {
    flyer: Flyer,
    /// For the first of its lengths of command, where a scan can use them.
    pushes: Vec<Option<Pushes>>,
    work: &'a Work,
}

impl<'a> RoundedAir<'a> {
    /// With the setup's rules, clock and keys.
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        Self::of(Flyer::new(*setup), work)
    }

    /// With commands of one length in place of the clock's.
    pub(super) fn of_length(setup: &Setup, ms: f64, work: &'a Work) -> Self {
        let a_second = 1000.0 / ms;
        Self::of(Flyer::at_rates(*setup, vec![Rate { ms, a_second }]), work)
    }

    fn of(mut flyer: Flyer, work: &'a Work) -> Self {
        work.spend(SETUP_COST);
        let rates = flyer.rates.clone().into_iter().take(MAX_PUSH_TABLES);
        Self {
            pushes: rates.map(|rate| flyer.pushes(rate.ms)).collect(),
            flyer,
            work,
        }
    }

    /// The best over all wire yaws.
    pub fn best(&mut self, speed: f64, heading: f64) -> f64 {
        let mut scans = self.scans(speed);
        self.best_by(&mut scans, speed, &Bearing::new(heading))
    }

    /// The best gain over the 360 whole-degree headings, or `None` where each would take trying
    /// every yaw.
    pub async fn best_over_headings(&mut self, speed: f64) -> Option<OverHeadings> {
        self.best_over(speed, &HEADINGS).await
    }

    /// The best gain where all headings are alike, found on one of them.
    pub(super) fn best_on_any_heading(&mut self, speed: f64) -> Option<f64> {
        // A table of pushes pays only over many headings.
        self.pushes.clear();
        (!self.needs_every_yaw(speed)).then(|| self.best(speed, ORDINARY_HEADING))
    }

    /// A quick estimate of the same, from a few headings. The game looks the same every eighth of
    /// a turn.
    pub async fn sketch_over_headings(&mut self, speed: f64) -> Option<OverHeadings> {
        let heading = |index| FRAC_PI_4 * (f64::from(index) + 0.5) / f64::from(SKETCHED_HEADINGS);
        let headings = (0..SKETCHED_HEADINGS).map(heading).map(Bearing::new);
        self.best_over(speed, &Vec::from_iter(headings)).await
    }

    async fn best_over(&mut self, speed: f64, headings: &[Bearing]) -> Option<OverHeadings> {
        if self.needs_every_yaw(speed) {
            return None;
        }
        // At rest all headings are one.
        let headings = if speed == 0.0 {
            &headings[..1]
        } else {
            headings
        };
        let mut scans = self.scans(speed);
        let mut gains = Vec::with_capacity(headings.len());
        for heading in headings {
            gains.push(self.best_by(&mut scans, speed, heading));
            self.work.pause().await;
        }
        Some(OverHeadings {
            least: gains.iter().copied().fold(f64::MAX, f64::min),
            mean: gains.iter().sum::<f64>() / gains.len() as f64,
            greatest: gains.iter().copied().fold(f64::MIN, f64::max),
        })
    }

    /// A scan for each length of command.
    fn scans(&mut self, speed: f64) -> Vec<HeadingScan> {
        let rates = self.flyer.rates.clone();
        let scan = |rate: &Rate| HeadingScan::new(&mut self.flyer, speed, rate.ms);
        rates.iter().map(scan).collect()
    }

    fn best_by(&mut self, scans: &mut [HeadingScan], speed: f64, heading: &Bearing) -> f64 {
        let before = self.flyer.place(self.flyer.held(speed, heading));
        let mut gain = 0.0;
        for (index, scan) in scans.iter_mut().enumerate() {
            let pushes = self.pushes.get_mut(index).and_then(Option::as_mut);
            let after = scan.top_speed(&mut self.flyer, heading.radians, pushes, self.work);
            gain += (after - before) * self.flyer.rates[index].a_second;
        }
        gain
    }

    /// The mean at the textbook angle, over whole-degree headings.
    pub fn textbook_mean(&mut self, speed: f64) -> f64 {
        let velocities = HEADINGS
            .iter()
            .map(|heading| self.flyer.held(speed, heading));
        let velocities: Vec<_> = velocities.collect();
        let mut gains = vec![0.0; velocities.len()];
        for Rate { ms, a_second } in self.flyer.rates.clone() {
            let mut scan = HeadingScan::new(&mut self.flyer, speed, ms);
            let of_length = scan.textbook_gains(&mut self.flyer, &velocities, self.work);
            for (gain, added) in gains.iter_mut().zip(of_length) {
                *gain += added * a_second;
            }
        }
        gains.iter().sum::<f64>() / gains.len() as f64
    }

    /// For each angle, with the wish on the wire yaw nearest to that far right of the motion.
    pub fn at_angles(&mut self, speed: f64, heading: f64, angles: &[f64]) -> Vec<f64> {
        let velocity = self.flyer.held(speed, &Bearing::new(heading));
        let motion = self.flyer.held_heading(speed, heading);
        let yaw = |aim: &Aim, index: usize| aim.yaw_for(motion - angles[index]);
        self.gains(velocity, angles.len(), &yaw)
    }

    /// Rounding makes a whole band of angles equally good, so this is the best that is nearest to
    /// `guess`, to a tenth of a degree and within 45°.
    pub fn best_near(&mut self, speed: f64, heading: f64, guess: f64) -> BestAngle {
        let outward = (0..=450).flat_map(|tenths| [tenths, -tenths]);
        let angle = |tenths: i32| (guess + (f64::from(tenths) / 10.0).to_radians()).abs();
        let angles: Vec<_> = outward.map(angle).collect();
        let mut best = BestAngle {
            angle: Some(guess),
            gain: f64::MIN,
        };
        for (gain, &angle) in self
            .at_angles(speed, heading, &angles)
            .into_iter()
            .zip(&angles)
        {
            if gain > best.gain {
                best = BestAngle {
                    angle: Some(angle),
                    gain,
                };
            }
        }
        best
    }

    /// About how many steps [`Self::best`] and [`Self::best_over_headings`] take between them.
    pub fn foresee(&mut self, speed: f64) -> u64 {
        let Flyer { setup, rates, .. } = &self.flyer;
        let steps: u64 = rates.iter().map(|rate| setup.steps_in(rate.ms)).sum();
        let yaws = yaw_count(setup.profile()) as u64;
        if self.needs_every_yaw(speed) {
            return yaws * steps;
        }
        let mut scans = self.scans(speed);
        let before = self.work.spent();
        self.best_by(&mut scans, speed, &Bearing::new(ORDINARY_HEADING));
        let searches = match speed {
            0.0 => 2,
            _ => scans.first().map_or(0, HeadingScan::searches),
        };
        (self.work.spent() - before) * searches
    }

    fn needs_every_yaw(&mut self, speed: f64) -> bool {
        let longest = self.flyer.rates.last().map_or(0.0, |rate| rate.ms);
        !self.flyer.can_be_bounded(speed.max(100.0), longest)
    }

    /// The gain at each of `count` wire yaws, which share their probes.
    fn gains(
        &mut self,
        velocity: Vec3,
        count: usize,
        yaw: &dyn Fn(&Aim, usize) -> i32,
    ) -> Vec<f64> {
        let before = self.flyer.place(velocity);
        let mut gains = vec![0.0; count];
        for Rate { ms, a_second } in self.flyer.rates.clone() {
            let unaimed = self.flyer.speed_after(ms);
            let aim = self.flyer.probe(ms);
            for (index, gain) in gains.iter_mut().enumerate() {
                let after = match &aim {
                    Some(aim) => aim.velocity_at(yaw(aim, index)).level_length(),
                    None => unaimed,
                };
                *gain += (after - before) * a_second;
            }
            self.work
                .spend(count as u64 * self.flyer.setup.steps_in(ms));
        }
        gains
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::aim::Goal;
    use crate::aim::setups::{cpm_setups, setups};
    use crate::finish;
    use crate::keys::Side;

    /// The gain at a velocity, given the speed that each probed command is to leave.
    fn gain(flyer: &mut Flyer, velocity: Vec3, speed_after: &dyn Fn(&Aim) -> f64) -> f64 {
        let before = flyer.place(velocity);
        let rates = flyer.rates.clone();
        let of_length = |&Rate { ms, a_second }| {
            let after = flyer.probe(ms).map(|aim| speed_after(&aim));
            (after.unwrap_or_else(|| flyer.speed_after(ms)) - before) * a_second
        };
        rates.iter().map(of_length).sum()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_scan_gives_what_each_heading_does_alone(
            setup in prop_oneof![3 => select(setups()), 1 => select(cpm_setups())],
            fps in select(&[333.0, 250.0, 125.0, 125.0, 77.0, 60.0, 30.0][..]),
            speed in prop_oneof![(0..200).prop_map(|tens| f64::from(tens * 10)), 0.0..40.0, 0.0..2500.0],
        ) {
            let setup = setup.at_fps(fps);
            let work = Work::default();
            let mut air = RoundedAir::new(&setup, &work);
            let mut flyer = Flyer::new(setup);
            prop_assume!(!air.needs_every_yaw(speed + 100.0));

            let mut scans = air.scans(speed);
            let mut textbook = 0.0;
            for heading in HEADINGS.iter().take(if speed == 0.0 { 1 } else { 360 }) {
                let best = |aim: &Aim| aim.best_yaw(Goal::SPEED, &work).score;
                let alone = gain(&mut flyer, air.flyer.held(speed, heading), &best);
                prop_assert_eq!(air.best_by(&mut scans, speed, heading), alone, "{:?}", heading);
            }
            for heading in HEADINGS.iter() {
                let aimed = |aim: &Aim| aim.velocity_at(aim.textbook_yaw(Side::Right)).level_length();
                textbook += gain(&mut flyer, air.flyer.held(speed, heading), &aimed);
            }
            prop_assert_eq!(air.textbook_mean(speed), textbook / 360.0);
        }
    }

    #[test]
    fn no_game_searches_every_heading_in_full() {
        for &game in hangtime_core::Game::ALL {
            let work = Work::default();
            let setup = Setup::new(game).with_keys(crate::Keys::Diagonal);
            finish(RoundedAir::new(&setup, &work).best_over_headings(500.0));
            assert!(work.spent() < 360 * 8, "{game:?}: {}", work.spent());
        }
    }
}
