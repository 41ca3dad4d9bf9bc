//! What one command in open air adds to the horizontal speed. Gains are per second of commands;
//! where a clock's commands differ in length, each length counts by its share.

use std::f64::consts::PI;

use hangtime_core::{AccelerateRule, Command, Simulation, Snap, Stage, Start, Vec3};

use crate::job::Work;
use crate::sim::{Aim, Goal, Log, Setup, Side};

const HEADINGS: u32 = 360;

pub(crate) struct Air<'a> {
    setup: Setup,
    rounded: Simulation,
    smooth: Simulation,
    /// Each length of command, and how many of it there are in a second.
    commands: Vec<(f64, f64)>,
    log: Log,
    work: &'a Work,
}

/// The edges of the zones that a CGaz HUD draws, as angles off the motion.
pub(crate) struct Zones {
    pub push_from: Option<f64>,
    pub full_from: Option<f64>,
    pub loss_from: Option<f64>,
}

fn moving(speed: f64, heading: f64) -> Vec3 {
    let (sin, cos) = libm::sincos(heading);
    Vec3::new((speed * cos) as f32, (speed * sin) as f32, 0.0)
}

/// Returns the speed that the game starts from.
fn place(simulation: &mut Simulation, setup: &Setup, velocity: Vec3) -> f64 {
    simulation.restart(&Start {
        velocity,
        jump_spent: setup.hold_jump,
        ..Start::default()
    });
    simulation.body().velocity.level_length()
}

impl<'a> Air<'a> {
    pub fn new(setup: &Setup, work: &'a Work) -> Self {
        let mut unrounded = setup.rules;
        unrounded.snap = Snap::None;
        let [rounded, smooth] = [setup.rules, unrounded]
            .map(|rules| Simulation::new(setup.game, &rules, &[], &Start::default()));
        let mix = setup.clock.mix(setup.rules.fixed_step_ms());
        let mean_ms: f64 = mix.iter().map(|(ms, share)| ms * share).sum();
        let commands = mix
            .into_iter()
            .map(|(ms, share)| (ms, share * 1000.0 / mean_ms))
            .collect();
        work.spend(100);
        Self {
            setup: *setup,
            rounded,
            smooth,
            commands,
            log: Log::default(),
            work,
        }
    }

    fn command(&self, ms: f64) -> Command {
        Command {
            yaw: 0,
            ..self.setup.command(ms, Side::Right, self.setup.hold_jump)
        }
    }

    fn commonest_ms(&self) -> f64 {
        self.commands
            .iter()
            .fold(
                (0.0, 0.0),
                |best, &each| if each.1 > best.1 { each } else { best },
            )
            .0
    }

    /// The nearest velocity that the game can hold between steps.
    fn held(&self, speed: f64, heading: f64) -> Vec3 {
        let (unit, rounds) = (
            self.setup.profile().snap_unit,
            self.setup.rules.snap != Snap::None,
        );
        moving(speed, heading)
            .to_array()
            .map(|part| {
                if rounds {
                    (part / unit).round_ties_even() * unit
                } else {
                    part
                }
            })
            .into()
    }

    /// The gain with rounding as set, at the speed that `aimed` leaves.
    fn gain(&mut self, velocity: Vec3, aimed: &dyn Fn(&Aim) -> f64) -> f64 {
        let before = place(&mut self.rounded, &self.setup, velocity);
        let mut gain = 0.0;
        for index in 0..self.commands.len() {
            let (ms, count) = self.commands[index];
            let command = self.command(ms);
            self.work.spend(4);
            let after = match Aim::probe(&self.rounded, command, &mut self.log) {
                Some(aim) => aimed(&aim),
                None => self.rounded.peek(&command).velocity.level_length(),
            };
            gain += (after - before) * count;
        }
        gain
    }

    /// The best over wire yaws.
    pub fn best(&mut self, speed: f64, heading: f64) -> f64 {
        let work = self.work;
        self.gain(moving(speed, heading), &|aim| {
            aim.best_yaw(Goal::SPEED, work).score
        })
    }

    /// The gain with rounding as set, for each of `count` wire yaws.
    fn gains(
        &mut self,
        velocity: Vec3,
        count: usize,
        yaw: &dyn Fn(&Aim, usize) -> i32,
    ) -> Vec<f64> {
        let before = place(&mut self.rounded, &self.setup, velocity);
        let mut gains = vec![0.0; count];
        for &(ms, each_second) in &self.commands {
            let command = self.command(ms);
            let aim = Aim::probe(&self.rounded, command, &mut self.log);
            for (index, gain) in gains.iter_mut().enumerate() {
                let command = Command {
                    yaw: aim.as_ref().map_or(0, |aim| yaw(aim, index)),
                    ..command
                };
                *gain +=
                    (self.rounded.peek(&command).velocity.level_length() - before) * each_second;
            }
            self.work.spend(count as u64);
        }
        gains
    }

    /// For each angle, with the wish on the wire yaw nearest to that far right of the motion.
    pub fn at_angles(&mut self, speed: f64, heading: f64, angles: &[f64]) -> Vec<f64> {
        self.gains(moving(speed, heading), angles.len(), &|aim, index| {
            aim.yaw_for(heading - angles[index])
        })
    }

    /// The best angle with rounding, and its gain. Rounding makes a whole band of angles equally
    /// good, so this is the one nearest to `smooth_best`, to a tenth of a degree.
    pub fn rounded_best(&mut self, speed: f64, heading: f64, smooth_best: f64) -> (f64, f64) {
        let outward = (0..=450).flat_map(|tenths| [tenths, -tenths]);
        let angles: Vec<_> = outward
            .map(|tenths| (smooth_best + (f64::from(tenths) / 10.0).to_radians()).abs())
            .collect();
        let gains = self.at_angles(speed, heading, &angles);
        angles
            .into_iter()
            .zip(gains)
            .fold((smooth_best, f64::MIN), |best, next| {
                if next.1 > best.1 { next } else { best }
            })
    }

    /// For each wire yaw, from a velocity that the game can hold.
    pub fn at_yaws(&mut self, speed: f64, heading: f64, yaws: &[i32]) -> Vec<f64> {
        self.gains(self.held(speed, heading), yaws.len(), &|_, index| {
            yaws[index]
        })
    }

    /// The mean at the textbook angle, over whole-degree headings. It is what a player averages,
    /// so it starts from a velocity that the game can hold.
    pub fn textbook_mean(&mut self, speed: f64) -> f64 {
        let textbook = |aim: &Aim| aim.speed_at(aim.textbook_yaw(Side::Right));
        headings()
            .map(|heading| self.gain(self.held(speed, heading), &textbook))
            .sum::<f64>()
            / f64::from(HEADINGS)
    }

    /// The least and the greatest best over whole-degree headings. `None` where each would take
    /// trying every yaw.
    pub async fn best_range(&mut self, speed: f64) -> Option<[f64; 2]> {
        let longest = self.command(self.commands.last()?.0);
        place(
            &mut self.rounded,
            &self.setup,
            moving(speed.max(100.0), 0.0),
        );
        if Aim::probe(&self.rounded, longest, &mut self.log).is_some_and(|aim| !aim.is_plain()) {
            return None;
        }
        let mut range = [f64::MAX, f64::MIN];
        for heading in headings().take(if speed == 0.0 { 1 } else { usize::MAX }) {
            let best = self.best(speed, heading);
            range = [range[0].min(best), range[1].max(best)];
            self.work.pause().await;
        }
        Some(range)
    }

    /// Without rounding, and with the wish exactly `angle` off the motion: the view stays on one
    /// wire yaw and the motion is turned instead. Leaves the step in the log.
    fn smooth_step(&mut self, speed: f64, angle: f64, ms: f64) -> f64 {
        let command = self.command(ms);
        let mut wish = -libm::atan2(command.right.into(), command.forward.into());
        // Quake leans into sideways motion, which shifts the wish, so the aim is corrected.
        for _ in 0..3 {
            place(&mut self.smooth, &self.setup, moving(speed, wish + angle));
            match Aim::probe(&self.smooth, command, &mut self.log) {
                Some(aim) if (aim.wish_offset - wish).abs() > 1e-6 => wish = aim.wish_offset,
                _ => break,
            }
        }
        self.work.spend(4);
        let before = place(&mut self.smooth, &self.setup, moving(speed, wish + angle));
        self.smooth
            .peek_observed(&command, self.log.cleared())
            .velocity
            .level_length()
            - before
    }

    pub fn smooth(&mut self, speed: f64, angle: f64) -> f64 {
        self.commands
            .clone()
            .into_iter()
            .map(|(ms, count)| self.smooth_step(speed, angle, ms) * count)
            .sum()
    }

    /// The best angle without rounding, and its gain. With no key down there is no angle.
    pub fn smooth_best(&mut self, speed: f64) -> (Option<f64>, f64) {
        let (mut best_angle, mut gain) = (None, 0.0);
        for (ms, count) in self.commands.clone() {
            let command = self.command(ms);
            place(&mut self.smooth, &self.setup, moving(speed, 0.0));
            let aim = Aim::probe(&self.smooth, command, &mut self.log)
                .map(|aim| (aim.textbook_angle(), f64::from(aim.push.limit)));
            let mut best = (0.0, self.smooth_step(speed, 0.0, ms));
            if let Some((textbook, limit)) = aim {
                let tangent = libm::acos((limit / speed).min(1.0));
                let angle = if self.setup.rules.accelerate_rule == AccelerateRule::Proper {
                    tangent
                } else {
                    textbook
                };
                best = (angle, self.smooth_step(speed, angle, ms));
                if self.log.steps.len() > 1 {
                    best = self.refined(speed, ms, best);
                }
            }
            gain += best.1 * count;
            if ms == self.commonest_ms() {
                best_angle = aim.map(|_| best.0);
            }
        }
        (best_angle, gain)
    }

    /// A split command keeps one aim for all its steps, and no formula gives the best of those.
    fn refined(&mut self, speed: f64, ms: f64, mut best: (f64, f64)) -> (f64, f64) {
        let mut stride = PI / 8.0;
        while stride > 1e-5 {
            let centre = best.0;
            for angle in [centre - stride, centre + stride].map(|angle| angle.clamp(0.0, PI)) {
                let gain = self.smooth_step(speed, angle, ms);
                if gain > best.1 {
                    best = (angle, gain);
                }
            }
            if best.0 == centre {
                stride /= 2.0;
            }
        }
        best
    }

    /// For the commonest length of command.
    pub fn zones(&mut self, speed: f64) -> Zones {
        Zones {
            push_from: self.first_angle(speed, &|added, _, _| added > 0.0),
            full_from: self.first_angle(speed, &|added, most, _| {
                added > 0.0 && added >= most - speed * 2e-7 - most * 1e-6
            }),
            loss_from: self.first_angle(speed, &|_, _, gain| gain < -speed * 2e-7),
        }
    }

    /// The least angle from which a test of the push added, the most it could add, and the gain
    /// holds.
    fn first_angle(&mut self, speed: f64, holds: &dyn Fn(f64, f64, f64) -> bool) -> Option<f64> {
        let (ms, mut low) = (self.commonest_ms(), 0.0);
        let mut holds_at = |angle| {
            let gain = self.smooth_step(speed, angle, ms);
            self.log.entries.iter().find_map(|entry| match entry.stage {
                Stage::Push(push) => Some(holds(
                    (entry.after - entry.before).length().into(),
                    push.amount.into(),
                    gain,
                )),
                _ => None,
            }) == Some(true)
        };
        // At exactly the wish speed only 32-bit noise decides the first twentieth of a degree.
        if holds_at(low) || (holds_at(1e-3) && holds_at(2e-3)) {
            return Some(low);
        }
        let mut high = Some(PI).filter(|&angle| holds_at(angle))?;
        while high - low > 1e-7 {
            let middle = (low + high) / 2.0;
            *(if holds_at(middle) {
                &mut high
            } else {
                &mut low
            }) = middle;
        }
        Some(high)
    }
}

fn headings() -> impl Iterator<Item = f64> {
    (0..HEADINGS).map(|degrees| f64::from(degrees).to_radians())
}
