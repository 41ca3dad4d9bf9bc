//! The demo's game, in an empty world or in its map.

use hangtime_core::{Body, Command, Launches, Server, Simulation, Start, Vec3, World};
use hangtime_lab::Work;

use crate::demo::Snapshot;
use crate::demo::pair::Pair;
use crate::play::movement::Movement;

pub(super) struct Engine<'a> {
    movement: &'a Movement,
    simulation: Simulation,
    work: &'a Work,
}

impl<'a> Engine<'a> {
    pub fn new(movement: &'a Movement, world: &World, work: &'a Work) -> Self {
        Self {
            movement,
            simulation: Simulation::new(movement.game, &movement.rules, world, &Start::default()),
            work,
        }
    }

    /// Takes a snapshot's gravity and run speed. Each command is then one step.
    pub fn obey(&mut self, snapshot: &Snapshot) {
        let mut rules = self.movement.rules_at(snapshot);
        rules.exact_steps = true;
        if rules != *self.simulation.rules() {
            let world = self.simulation.world();
            self.simulation = Simulation::new(self.movement.game, &rules, world, &Start::default());
        }
    }

    pub fn run(&mut self, start: &Start, commands: impl IntoIterator<Item = Command>) -> Body {
        self.simulation.restart(start);
        for command in commands {
            self.simulation.step(&command);
            self.work.spend(1);
        }
        self.simulation.body()
    }

    /// Whether these commands lead from a pair's first snapshot to its second, bit for bit.
    pub fn joins(&mut self, pair: Pair, commands: impl IntoIterator<Item = Command>) -> bool {
        self.run(&start_of(pair, 0.0), commands) == pair.after.body()
    }

    /// The same, where the world's pads act.
    pub fn joins_by_pad(
        &mut self,
        pair: Pair,
        commands: impl IntoIterator<Item = Command>,
    ) -> bool {
        self.simulation.restart(&start_of(pair, 0.0));
        let mut server = Server::new(self.simulation.clone(), &Launches::default());
        commands
            .into_iter()
            .map(|command| server.step(&command))
            .last()
            == Some(pair.after.body())
    }
}

/// A pair's first snapshot, with its timer as it is this much later. While that runs, a wall takes no speed.
pub(super) fn start_of(pair: Pair, elapsed_ms: f64) -> Start {
    let before = pair.before;
    Start {
        timer_ms: (f64::from(before.pm_time) - elapsed_ms).round().max(0.0) as u32,
        jump_spent: before.is_jump_spent(),
        ..before.body().into()
    }
}

/// The same, from another place and at another velocity.
pub(super) fn start_at(pair: Pair, elapsed_ms: f64, origin: Vec3, velocity: Vec3) -> Start {
    Start {
        origin,
        velocity,
        ..start_of(pair, elapsed_ms)
    }
}
