//! A yaw that leaves nearly the most speed, of those that turn one way.
//!
//! The very best yaw can lie on either side of the motion, so a run that takes it wanders, and can't be
//! made to end on a line. Nor can it be found quickly, where friction acts between a frame's steps.

use std::f64::consts::FRAC_PI_2;

use super::probe::Aim;
use crate::keys::Side;
use crate::work::Work;
use crate::yaw::direction_of;

/// Each pass tries this many angles on either side of the best so far.
const ANGLES: i32 = 16;
/// The last of these tries angles that are about two wire yaws apart.
const PASSES: usize = 3;

impl Aim<'_> {
    pub fn good_yaw(&self, side: Side, work: &Work) -> i32 {
        if self.velocity.level_length() == 0.0 {
            return self.textbook_yaw(side);
        }
        let motion = direction_of(self.velocity);
        let yaw_at = |angle: f64| self.yaw_for(motion + side.sign() * angle);
        let speed_at = |angle| {
            work.spend(self.log.steps.len() as u64);
            self.velocity_at(yaw_at(angle)).level_length()
        };
        let textbook = self.textbook_angle();
        let (mut best, mut best_speed) = (textbook, speed_at(textbook));
        let (mut middle, mut spread) = (FRAC_PI_2 / 2.0, FRAC_PI_2 / 2.0);
        for _ in 0..PASSES {
            spread /= f64::from(ANGLES);
            for index in -ANGLES..=ANGLES {
                let angle = middle + spread * f64::from(index);
                let speed = speed_at(angle);
                if speed > best_speed {
                    (best, best_speed) = (angle, speed);
                }
            }
            middle = best;
        }
        yaw_at(best)
    }
}
