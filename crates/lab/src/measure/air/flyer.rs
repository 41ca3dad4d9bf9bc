//! A player in an empty world, who can be put at any velocity.

use hangtime_core::{AccelerateRule, Command, Simulation, Snap, Start, Vec3, World};

use crate::aim::{Aim, Goal, Pushes};
use crate::bearing::Bearing;
use crate::keys::Side;
use crate::log::Log;
use crate::setup::Setup;
use crate::work::Work;
use crate::yaw::{direction_of, yaw_radians};

/// A length of command, and how many of it there are in a second.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub ms: f64,
    pub a_second: f64,
}

impl Rate {
    pub fn share_of_time(self) -> f64 {
        self.a_second * self.ms / 1000.0
    }
}

/// The rate of each length of command that a setup's clock makes, shortest first.
pub(super) fn rates_of(setup: &Setup) -> Vec<Rate> {
    let mix = setup.clock().mix(setup.rules.fixed_step_ms());
    let mean_ms: f64 = mix.iter().map(|length| length.ms * length.share).sum();
    let rates = mix.iter().map(|length| Rate {
        ms: length.ms,
        a_second: length.share * 1000.0 / mean_ms,
    });
    rates.collect()
}

pub(super) struct Flyer {
    pub setup: Setup,
    /// Shortest first.
    pub rates: Vec<Rate>,
    pub simulation: Simulation,
    pub log: Log,
}

impl Flyer {
    pub fn new(setup: Setup) -> Self {
        Self::at_rates(setup, rates_of(&setup))
    }

    /// With these commands in place of its clock's.
    pub fn at_rates(setup: Setup, rates: Vec<Rate>) -> Self {
        Self {
            setup,
            rates,
            simulation: Simulation::new(
                setup.game(),
                &setup.rules,
                &World::default(),
                &Start::default(),
            ),
            log: Log::default(),
        }
    }

    /// The nearest velocity that the game can hold between steps. From any other, the next rounding
    /// would add or take a fraction that no player has.
    pub fn held(&self, speed: f64, heading: &Bearing) -> Vec3 {
        let velocity = moving_along(speed, heading);
        if self.setup.rules.rounding() == Snap::None {
            return velocity;
        }
        let unit = self.setup.profile().snap_unit;
        let nearest = |part: f32| (part / unit).round_ties_even() * unit;
        Vec3::new(nearest(velocity.x), nearest(velocity.y), 0.0)
    }

    /// The direction of that velocity. At rest it is the heading itself.
    pub fn held_heading(&self, speed: f64, heading: f64) -> f64 {
        let velocity = self.held(speed, &Bearing::new(heading));
        if velocity == moving(speed, heading) || velocity == Vec3::ZERO {
            heading
        } else {
            direction_of(velocity)
        }
    }

    /// Returns the speed that the game starts from.
    pub fn place(&mut self, velocity: Vec3) -> f64 {
        let jump_spent = self.setup.hold_jump;
        self.simulation.restart(&Start {
            velocity,
            jump_spent,
            ..Start::default()
        });
        self.simulation.body().velocity.level_length()
    }

    /// Moves the player so that a command's wish is exactly `angle` to the right of the motion.
    /// Returns how far the view is to the right of the motion.
    pub fn place_off_wish(&mut self, speed: f64, angle: f64, command: Command) -> f64 {
        let view = yaw_radians(self.setup.profile(), command.yaw);
        let mut offset = -libm::atan2(command.right.into(), command.forward.into());
        // Quake leans into sideways motion, which shifts the wish, so the aim is corrected.
        for _ in 0..3 {
            self.place(moving(speed, view + offset + angle));
            match Aim::probe(&self.simulation, command, &mut self.log) {
                Some(aim) if (aim.wish_offset - offset).abs() > 1e-6 => offset = aim.wish_offset,
                _ => break,
            }
        }
        self.place(moving(speed, view + offset + angle));
        offset + angle
    }

    /// The commonest length of command.
    pub fn commonest_ms(&self) -> f64 {
        let commoner = |best: Rate, next: Rate| {
            if next.a_second > best.a_second {
                next
            } else {
                best
            }
        };
        let commonest = self.rates.iter().copied().reduce(commoner);
        commonest.map_or(0.0, |rate| rate.ms)
    }

    /// Strafing right, and looking along +x.
    pub fn command(&self, ms: f64) -> Command {
        Command {
            yaw: 0,
            ..self.setup.command(ms, Side::Right, self.setup.hold_jump)
        }
    }

    pub fn probe(&mut self, ms: f64) -> Option<Aim<'_>> {
        Aim::probe(&self.simulation, self.command(ms), &mut self.log)
    }

    /// Whether a search at this speed can bound whole arcs of yaw, and need not try each.
    pub fn can_be_bounded(&mut self, speed: f64, ms: f64) -> bool {
        self.place(moving(speed, 0.0));
        self.probe(ms).is_none_or(|aim| aim.can_be_bounded())
    }

    /// Whether the push meets the velocity as it was placed, and is the same whatever that is.
    /// Friction in flight makes it false, and so does Quake's lean.
    pub fn has_steady_push(&mut self, ms: f64) -> bool {
        let mut push_at = |velocity| {
            self.place(velocity);
            let aim = self.probe(ms).filter(|aim| aim.velocity == velocity);
            aim.map(|aim| aim.push)
        };
        let along_x = push_at(Vec3::new(100.0, 0.0, 0.0));
        along_x.is_some() && along_x == push_at(Vec3::new(0.0, 100.0, 0.0))
    }

    /// The push of every yaw, where that and the velocity are all that decide what a command leaves.
    pub fn pushes(&mut self, ms: f64) -> Option<Pushes> {
        let is_steady = self.setup.rules.rounding() == Snap::None && self.has_steady_push(ms);
        self.place(Vec3::ZERO);
        self.probe(ms).filter(|_| is_steady)?.pushes()
    }

    /// The best angle for one step, with rounding left out. With no key down there is none.
    pub fn best_by_formula(&mut self, speed: f64, ms: f64) -> Option<f64> {
        let rule = self.setup.rules.accelerate_rule;
        self.place(moving(speed, 0.0));
        self.probe(ms).map(|aim| match rule {
            AccelerateRule::Quake2 => aim.best_angle(),
            AccelerateRule::Proper => libm::acos((f64::from(aim.push.limit) / speed).min(1.0)),
        })
    }

    /// The most speed that a command can leave, at any yaw.
    pub fn top_speed(&mut self, ms: f64, work: &Work) -> f64 {
        work.spend(4 * self.setup.steps_in(ms));
        match self.probe(ms) {
            Some(aim) => aim.best_yaw(Goal::SPEED, work).score,
            None => self.speed_after(ms),
        }
    }

    /// The speed that a command leaves.
    pub fn speed_after(&self, ms: f64) -> f64 {
        self.simulation
            .peek(&self.command(ms))
            .velocity
            .level_length()
    }
}

pub(super) fn moving(speed: f64, heading: f64) -> Vec3 {
    moving_along(speed, &Bearing::new(heading))
}

fn moving_along(speed: f64, bearing: &Bearing) -> Vec3 {
    Vec3::new((speed * bearing.x) as f32, (speed * bearing.y) as f32, 0.0)
}
