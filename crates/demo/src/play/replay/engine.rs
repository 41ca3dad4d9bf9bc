//! The demo's game, in an empty world.

use hangtime_core::{Body, Command, Simulation, Start, Vec3, World};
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
    pub fn new(movement: &'a Movement, work: &'a Work) -> Self {
        let simulation = Simulation::new(
            movement.game,
            &movement.rules,
            &World::default(),
            &Start::default(),
        );
        Self {
            movement,
            simulation,
            work,
        }
    }

    /// Takes a snapshot's gravity and run speed. Each command is then one step.
    pub fn obey(&mut self, snapshot: &Snapshot) {
        let mut rules = self.movement.rules_at(snapshot);
        rules.exact_steps = true;
        if rules != *self.simulation.rules() {
            let air = self.simulation.world();
            self.simulation = Simulation::new(self.movement.game, &rules, air, &Start::default());
        }
    }

    pub fn run(
        &mut self,
        origin: Vec3,
        velocity: Vec3,
        commands: impl IntoIterator<Item = Command>,
    ) -> Body {
        self.simulation.restart(&Start {
            origin,
            velocity,
            ..Start::default()
        });
        for command in commands {
            self.simulation.step(&command);
            self.work.spend(1);
        }
        self.simulation.body()
    }

    /// Whether these commands lead from a pair's first snapshot to its second, bit for bit.
    pub fn joins(&mut self, pair: Pair, commands: impl IntoIterator<Item = Command>) -> bool {
        self.run(pair.before.origin, pair.before.velocity, commands) == pair.after.body()
    }
}
