//! Gain as the game gives it: on wire yaws, and with its rounding.

use std::f64::consts::FRAC_PI_4;

use hangtime_core::{Snap, Vec3};

use super::flyer::{Flyer, Rate, moving};
use super::smooth::BestAngle;
use crate::aim::{Aim, Goal};
use crate::keys::Side;
use crate::setup::Setup;
use crate::work::Work;
use crate::yaw::yaw_count;

const HEADINGS: u32 = 360;
const SKETCHED_HEADINGS: u32 = 9;
/// Along neither an axis nor a diagonal.
const ORDINARY_HEADING: f64 = 0.3;
/// Getting ready costs about as much as this many steps.
const SETUP_COST: u64 = 100;

/// How a gain varies with the direction of travel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
/// A gain is per second of commands. Where a clock's commands differ in length, each length
/// counts by its share.
pub struct RoundedAir<'a> {
    flyer: Flyer,
    work: &'a Work,
}

impl<'a> RoundedAir<'a> {
    /// With the setup's rules, clock and keys.
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        work.spend(SETUP_COST);
        Self {
            flyer: Flyer::new(*setup),
            work,
        }
    }

    /// The best over all wire yaws.
    pub fn best(&mut self, speed: f64, heading: f64) -> f64 {
        let work = self.work;
        self.gain(moving(speed, heading), &|aim| {
            aim.best_yaw(Goal::SPEED, work).score
        })
    }

    /// That best over the 360 whole-degree headings. It is `None` where each would take trying
    /// every yaw.
    pub async fn best_over_headings(&mut self, speed: f64) -> Option<OverHeadings> {
        self.best_over(speed, headings()).await
    }

    /// A quick estimate of the same, from a few headings. The game looks the same every eighth of
    /// a turn.
    pub async fn sketch_over_headings(&mut self, speed: f64) -> Option<OverHeadings> {
        let heading = |index| FRAC_PI_4 * (f64::from(index) + 0.5) / f64::from(SKETCHED_HEADINGS);
        self.best_over(speed, (0..SKETCHED_HEADINGS).map(heading))
            .await
    }

    async fn best_over(
        &mut self,
        speed: f64,
        headings: impl Iterator<Item = f64>,
    ) -> Option<OverHeadings> {
        if self.needs_every_yaw(speed) {
            return None;
        }
        let mut least = f64::MAX;
        let mut greatest = f64::MIN;
        let mut sum = 0.0;
        let mut count = 0.0;
        // At rest all headings are one.
        for heading in headings.take(if speed == 0.0 { 1 } else { usize::MAX }) {
            let best = self.best(speed, heading);
            least = least.min(best);
            greatest = greatest.max(best);
            sum += best;
            count += 1.0;
            self.work.pause().await;
        }
        Some(OverHeadings {
            least,
            mean: sum / count,
            greatest,
        })
    }

    /// The mean at the textbook angle, over whole-degree headings. It is what a player averages,
    /// so it starts from a velocity that the game can hold.
    pub fn textbook_mean(&mut self, speed: f64) -> f64 {
        let textbook = |aim: &Aim| {
            aim.velocity_at(aim.textbook_yaw(Side::Right))
                .level_length()
        };
        let gains = headings().map(|heading| self.gain(self.held(speed, heading), &textbook));
        gains.sum::<f64>() / f64::from(HEADINGS)
    }

    /// For each angle, with the wish on the wire yaw nearest to that far right of the motion.
    pub fn at_angles(&mut self, speed: f64, heading: f64, angles: &[f64]) -> Vec<f64> {
        let yaw = |aim: &Aim, index: usize| aim.yaw_for(heading - angles[index]);
        self.gains(moving(speed, heading), angles.len(), &yaw)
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
        let before = self.work.spent();
        self.best(speed, ORDINARY_HEADING);
        let one_heading = self.work.spent() - before;
        one_heading * if speed == 0.0 { 2 } else { HEADINGS.into() }
    }

    fn needs_every_yaw(&mut self, speed: f64) -> bool {
        let longest = self.flyer.rates.last().map_or(0.0, |rate| rate.ms);
        self.flyer.place(moving(speed.max(100.0), 0.0));
        self.flyer
            .probe(longest)
            .is_some_and(|aim| !aim.can_be_bounded())
    }

    /// The nearest velocity that the game can hold between steps.
    fn held(&self, speed: f64, heading: f64) -> Vec3 {
        let velocity = moving(speed, heading);
        if self.flyer.setup.rules.rounding() == Snap::None {
            return velocity;
        }
        let unit = self.flyer.setup.profile().snap_unit;
        let nearest = |part: f32| (part / unit).round_ties_even() * unit;
        velocity.to_array().map(nearest).into()
    }

    /// The gain, given the speed that each length of command is made to leave.
    fn gain(&mut self, velocity: Vec3, speed_after: &dyn Fn(&Aim) -> f64) -> f64 {
        let before = self.flyer.place(velocity);
        let mut gain = 0.0;
        for index in 0..self.flyer.rates.len() {
            let Rate { ms, a_second } = self.flyer.rates[index];
            self.work.spend(4 * self.flyer.setup.steps_in(ms));
            let after = match self.flyer.probe(ms) {
                Some(aim) => speed_after(&aim),
                None => self.flyer.speed_after(ms),
            };
            gain += (after - before) * a_second;
        }
        gain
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

fn headings() -> impl Iterator<Item = f64> {
    (0..HEADINGS).map(|degrees| f64::from(degrees).to_radians())
}
