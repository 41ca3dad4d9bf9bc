//! A recording's player, a command at a time.

use std::ops::RangeInclusive;

use hangtime_core::{Body, Command, Event, Launches, Observer, Rules, Server, Simulation};

use crate::Recording;

/// A recording's player, with its pads, its teleporters and its weapon. It counts the commands,
/// and holds the attack button in those that [`Recording::fire`] lists.
#[derive(Clone)]
pub struct Playback {
    player: Simulation,
    /// A recording with nothing to launch the player pays nothing for one.
    server: Option<Box<Server>>,
    fire: Vec<RangeInclusive<usize>>,
    commands_run: usize,
    /// The last command that can fire, or meet a trigger.
    last_launch: usize,
}

impl Playback {
    pub(crate) fn under(recording: &Recording, rules: &Rules, launches: &Launches) -> Self {
        let Recording { fire, world, .. } = recording;
        let player = recording.simulation_under(rules);
        let last_launch = match launches.pads.is_empty() && launches.teleporters.is_empty() {
            true => fire.last().map_or(0, |last| *last.end()),
            false => usize::MAX,
        };
        Self {
            server: (last_launch > 0).then(|| Box::new(Server::new(&player, world, launches))),
            player,
            fire: fire.clone(),
            commands_run: 0,
            last_launch,
        }
    }

    /// Runs the next command.
    #[inline]
    pub fn step(&mut self, command: &Command) -> Body {
        if self.is_launching_over() {
            self.server = None;
        }
        match self.server {
            None => self.player.step(command),
            Some(_) => self.step_observed(command, &mut ()),
        }
    }

    /// The same, showing the observer each stage of its steps.
    pub fn step_observed(&mut self, command: &Command, observer: &mut dyn Observer) -> Body {
        let Some(server) = &mut self.server else {
            return self.player.step_observed(command, observer);
        };
        self.commands_run += 1;
        let attack = is_in(&self.fire, self.commands_run);
        server.run(&mut self.player, command, attack, observer)
    }

    /// Whether the last shot has blasted, and there is nothing else that a server could do.
    #[inline]
    fn is_launching_over(&self) -> bool {
        self.commands_run >= self.last_launch && !self.has_missiles()
    }

    /// The player now.
    pub fn player(&self) -> &Simulation {
        &self.player
    }

    /// What followed the last command, in order.
    pub fn events(&self) -> &[Event] {
        self.server.as_deref().map_or(&[], Server::events)
    }

    /// The points that blasts cost the player after the last command.
    pub fn damage(&self) -> u32 {
        self.server.as_deref().map_or(0, Server::damage)
    }

    /// Whether any missile has yet to blast.
    pub fn has_missiles(&self) -> bool {
        self.server.as_deref().is_some_and(Server::has_missiles)
    }
}

pub(crate) fn is_in(ranges: &[RangeInclusive<usize>], command: usize) -> bool {
    let next = ranges.partition_point(|range| *range.end() < command);
    ranges
        .get(next)
        .is_some_and(|range| range.contains(&command))
}
