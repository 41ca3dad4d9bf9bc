//! What replaying a recording costs, so that a file or a search can be held to a limit.

use hangtime_core::{Command, Launches, Powerup, Rules};

use crate::{Fire, Recording};

/// A step in a map costs about as much as this many sides of brushes.
const MAP_SIDES: usize = 100;

impl Recording {
    /// No fewer than the steps that its first commands make.
    pub(crate) fn steps_in(&self, commands: usize, rules: &Rules) -> u64 {
        let shortest_split = rules.fixed_step_ms().map_or(50.0, f64::from);
        let steps = |command: &Command| 1 + (command.ms.min(1000.0) / shortest_split) as u64;
        self.commands.iter().take(commands).map(steps).sum()
    }

    /// The cost of one step, in sides of brushes. It is about as much as ten, even in an empty world.
    pub(crate) fn step_cost(&self) -> u64 {
        let sides = self
            .world
            .brushes()
            .iter()
            .map(|brush| 1 + brush.cuts.len());
        let of_map = self
            .map()
            .map_or(0, |world| MAP_SIDES + world.solids().len());
        (10 + self.triggers() + of_map + sides.sum::<usize>()) as u64
    }

    pub(crate) fn triggers(&self) -> usize {
        self.launches.pads.len()
            + self.launches.teleporters.len()
            + self.world.geometry().triggers().len()
    }

    /// No fewer than the times that a missile is moved. Each costs about as much as a step.
    pub(crate) fn missile_moves(&self, launches: &Launches) -> u64 {
        let Launches {
            weapon, server_ms, ..
        } = *launches;
        let reload_ms = weapon.reload_ms(self.rules.powerup == Powerup::Haste);
        let firing = self
            .commands
            .iter()
            .filter(|command| command.buttons.attack);
        let firing_ms: f64 = firing.map(|command| command.ms.min(1000.0)).sum();
        let presses = Fire::in_commands(&self.commands).0.len() as u64;
        let shots = presses + firing_ms as u64 / u64::from(reload_ms);
        shots * u64::from(weapon.life_ms() / server_ms + 1)
    }
}
