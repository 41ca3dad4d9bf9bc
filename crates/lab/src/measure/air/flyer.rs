//! A player in an empty world, who can be put at any velocity.

use hangtime_core::{Command, Simulation, Start, Vec3};

use crate::aim::Aim;
use crate::keys::Side;
use crate::log::Log;
use crate::setup::Setup;

/// A length of command, and how many of it there are in a second.
#[derive(Clone, Copy)]
pub(super) struct Rate {
    pub ms: f64,
    pub a_second: f64,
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
        let mix = setup.clock().mix(setup.rules.fixed_step_ms());
        let mean_ms: f64 = mix.iter().map(|length| length.ms * length.share).sum();
        let rates = mix.iter().map(|length| Rate {
            ms: length.ms,
            a_second: length.share * 1000.0 / mean_ms,
        });
        Self {
            setup,
            rates: rates.collect(),
            simulation: Simulation::new(setup.game(), &setup.rules, &[], &Start::default()),
            log: Log::default(),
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

    /// The speed that a command leaves.
    pub fn speed_after(&self, ms: f64) -> f64 {
        self.simulation
            .peek(&self.command(ms))
            .velocity
            .level_length()
    }
}

pub(super) fn moving(speed: f64, heading: f64) -> Vec3 {
    let (sin, cos) = libm::sincos(heading);
    Vec3::new((speed * cos) as f32, (speed * sin) as f32, 0.0)
}
