//! Gain with rounding off, at any angle at all.

use std::f64::consts::PI;

use hangtime_core::Snap;

use super::flyer::{Flyer, Rate};
use crate::setup::Setup;
use crate::work::Work;
use crate::yaw::turn_between;

/// How many pieces a range of angles is cut into, on each pass of the search for the fastest turn.
const TURN_SAMPLES: u32 = 32;

/// The angle of the wish off the motion that gains most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestAngle {
    /// With no key down there is none.
    pub angle: Option<f64>,
    /// The speed that a second of it adds.
    pub gain: f64,
}

/// The edges of the zones that a CGaz HUD draws, as angles off the motion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zones {
    /// Where there begins to be a push.
    pub push_from: Option<f64>,
    /// Where all of it fits.
    pub full_from: Option<f64>,
    /// Where it begins to brake.
    pub loss_from: Option<f64>,
}

/// A wish angle in the player's terms. Both are positive toward the side that is strafed to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hand {
    /// How far the crosshair is off the motion.
    pub crosshair: f64,
    /// How far the motion turns in a second, and so the crosshair must.
    pub turn_rate: f64,
}

/// The aim that turns the motion fastest without losing speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// The angle between the wish and the motion.
    pub angle: f64,
    /// The aim in the player's terms, with the rate of turning.
    pub hand: Hand,
}

/// What one command did.
struct Effect {
    /// The length of the first push, and the most that it could have been.
    pushed: f64,
    full_push: f64,
    gain: f64,
}

/// One air command's gain with rounding off, per second as in [`crate::RoundedAir`].
///
/// Its angles are continuous: the view stays on one wire yaw, and the motion is turned instead.
pub struct SmoothAir<'a> {
    flyer: Flyer,
    work: &'a Work,
}

impl<'a> SmoothAir<'a> {
    /// With the setup's clock and keys, and its rules but for rounding.
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        let mut unrounded = *setup;
        unrounded.rules.snap = Snap::None;
        Self {
            flyer: Flyer::new(unrounded),
            work,
        }
    }

    /// With the wish exactly `angle` off the motion.
    pub fn at_angle(&mut self, speed: f64, angle: f64) -> f64 {
        let rates = self.flyer.rates.clone();
        rates
            .iter()
            .map(|rate| self.step(speed, angle, rate.ms) * rate.a_second)
            .sum()
    }

    /// Each length of command is aimed at its own best angle. The one given is the commonest's.
    pub fn best(&mut self, speed: f64) -> BestAngle {
        let mut best = BestAngle {
            angle: None,
            gain: 0.0,
        };
        for Rate { ms, a_second } in self.flyer.rates.clone() {
            let of_length = self.best_of_length(speed, ms);
            best.gain += of_length.gain * a_second;
            if ms == self.flyer.commonest_ms() {
                best.angle = of_length.angle;
            }
        }
        best
    }

    /// For the commonest length of command.
    pub fn zones(&mut self, speed: f64) -> Zones {
        let noise = speed * 2e-7;
        let is_full = |step: Effect| {
            step.pushed > 0.0 && step.pushed >= step.full_push - noise - step.full_push * 1e-6
        };
        Zones {
            push_from: self.first_angle(speed, &|step| step.pushed > 0.0),
            full_from: self.first_angle(speed, &is_full),
            loss_from: self.first_angle(speed, &|step| step.gain < -noise),
        }
    }

    /// What the player's hand does to hold the wish at this angle, on the commonest command.
    pub fn hand(&mut self, speed: f64, angle: f64) -> Hand {
        let flyer = &mut self.flyer;
        let ms = flyer.commonest_ms();
        let command = flyer.command(ms);
        let crosshair = flyer.place_off_wish(speed, angle, command);
        let before = flyer.simulation.body().velocity;
        let after = flyer.simulation.peek(&command).velocity;
        Hand {
            crosshair,
            turn_rate: -turn_between(before, after) * 1000.0 / ms,
        }
    }

    /// On the commonest command. With no key down, or no motion to turn, there is none.
    pub fn fastest_turn(&mut self, speed: f64) -> Option<Turn> {
        let zones = self.zones(speed);
        zones.push_from.filter(|_| speed > 0.0)?;
        // Air control turns even where there is no push, so the search starts from straight ahead.
        let widest = zones.loss_from.map_or(PI, |angle| angle - 1e-6);
        let mut best = Turn {
            angle: 0.0,
            hand: self.hand(speed, 0.0),
        };
        let [mut low, mut high] = [0.0, widest];
        while high - low > 1e-5 {
            let stride = (high - low) / f64::from(TURN_SAMPLES);
            for index in 0..=TURN_SAMPLES {
                let angle = low + stride * f64::from(index);
                let hand = self.hand(speed, angle);
                if hand.turn_rate > best.hand.turn_rate {
                    best = Turn { angle, hand };
                }
            }
            [low, high] = [
                (best.angle - stride).max(0.0),
                (best.angle + stride).min(widest),
            ];
        }
        Some(best)
    }

    /// The gain of one command, which is left in the flyer's log.
    fn step(&mut self, speed: f64, angle: f64, ms: f64) -> f64 {
        let flyer = &mut self.flyer;
        let command = flyer.command(ms);
        flyer.place_off_wish(speed, angle, command);
        self.work.spend(4 * flyer.setup.steps_in(ms));
        let before = flyer.simulation.body().velocity.level_length();
        let after = flyer
            .simulation
            .peek_observed(&command, flyer.log.cleared());
        after.velocity.level_length() - before
    }

    /// Its gain is that of one command.
    fn best_of_length(&mut self, speed: f64, ms: f64) -> BestAngle {
        let by_formula = self.flyer.best_by_formula(speed, ms);
        let unaimed = self.step(speed, 0.0, ms);
        let Some(angle) = by_formula else {
            return BestAngle {
                angle: None,
                gain: unaimed,
            };
        };
        let gain = self.step(speed, angle, ms);
        if self.flyer.log.steps.len() > 1 {
            return self.climb(speed, ms, angle, gain);
        }
        BestAngle {
            angle: Some(angle),
            gain,
        }
    }

    /// A split command keeps one aim for all its steps, and no formula gives the best of those.
    fn climb(&mut self, speed: f64, ms: f64, mut angle: f64, mut gain: f64) -> BestAngle {
        let mut stride = PI / 8.0;
        while stride > 1e-5 {
            let centre = angle;
            for next in [centre - stride, centre + stride] {
                let next = next.clamp(0.0, PI);
                let next_gain = self.step(speed, next, ms);
                if next_gain > gain {
                    angle = next;
                    gain = next_gain;
                }
            }
            if angle == centre {
                stride /= 2.0;
            }
        }
        BestAngle {
            angle: Some(angle),
            gain,
        }
    }

    fn effect(&mut self, speed: f64, angle: f64, ms: f64) -> Option<Effect> {
        let gain = self.step(speed, angle, ms);
        self.flyer.log.entries.iter().find_map(|entry| {
            Some(Effect {
                full_push: entry.push()?.amount.into(),
                pushed: (entry.after - entry.before).length().into(),
                gain,
            })
        })
    }

    /// The least angle from which a test holds.
    fn first_angle(&mut self, speed: f64, holds: &dyn Fn(Effect) -> bool) -> Option<f64> {
        let ms = self.flyer.commonest_ms();
        let mut holds_at = |angle| self.effect(speed, angle, ms).is_some_and(holds);
        // At exactly the wish speed only 32-bit noise decides the first twentieth of a degree.
        if holds_at(0.0) || (holds_at(1e-3) && holds_at(2e-3)) {
            return Some(0.0);
        }
        if !holds_at(PI) {
            return None;
        }
        let mut low = 0.0;
        let mut high = PI;
        while high - low > 1e-7 {
            let middle = (low + high) / 2.0;
            if holds_at(middle) {
                high = middle;
            } else {
                low = middle;
            }
        }
        Some(high)
    }
}
