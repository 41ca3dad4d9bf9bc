//! Recordings: a world, a start and commands, and perhaps the states that they led to.
//! `docs/recordings.md` describes the format.

#![warn(missing_docs)]

mod arithmetic;
mod change;
mod check;
mod cost;
mod explanation;
mod fire;
mod format;
mod read;
mod write;

use hangtime_core::{
    Body, Command, FrameTime, Game, Launches, Rules, Server, Simulation, Start, World,
};

pub use change::Change;
pub use check::{Comparison, Difference, ToleranceError, Verdict};
pub use explanation::{Explanation, unnoticed_changes};
pub use fire::Fire;
pub use format::{
    MAX_BRUSHES, MAX_BYTES, MAX_COMMANDS, MAX_CUTS, MAX_TRIGGERS, MAX_WORK, STATE_COLUMNS,
};
pub use read::{ReadError, is_table, map_named_by};
pub use write::WriteError;

const MAX_BRIEF_LETTERS: usize = 200;

/// A state as a file gives it, in 64 bits since a port may have written it so.
pub type RecordedState = [f64; 7];

/// Everything that it takes to run the same commands again.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// Whose movement it is.
    pub game: Game,
    /// A description, which may be empty. It is the user's text: escape it.
    pub about: String,
    /// The game's rules, with the recording's changes.
    pub rules: Rules,
    /// What the player can meet.
    pub world: World,
    /// The file gives a checksum for its map, and the map at hand has another.
    pub is_of_another_map_file: bool,
    /// Its pads and teleporters, the weapon, and the server's rules.
    pub launches: Launches,
    /// The player before the first command.
    pub start: Start,
    /// One for each frame.
    pub commands: Vec<Command>,
    /// The file's presses of the attack button that come after its last command. They are for
    /// commands that are yet to be given.
    pub later_fire: Fire,
    /// What the file says each command led to.
    pub states: Option<Vec<RecordedState>>,
    /// Each command, counted from 1, after which the file says a blast hurt, and the points.
    pub damage: Option<Vec<(usize, u32)>>,
}

impl Recording {
    /// A recording with no commands yet.
    pub fn new(game: Game, rules: Rules, world: World, start: Start) -> Self {
        Self {
            game,
            about: String::new(),
            rules,
            world,
            is_of_another_map_file: false,
            launches: Launches::default(),
            start,
            commands: Vec::new(),
            later_fire: Fire::default(),
            states: None,
            damage: None,
        }
    }

    /// As much of [`Self::about`] as a heading or a line of a report can hold.
    pub fn about_in_brief(&self) -> String {
        self.about.trim().chars().take(MAX_BRIEF_LETTERS).collect()
    }

    /// The player before the first command. Only a [`Self::server`] has the launches.
    pub fn simulation(&self) -> Simulation {
        self.simulation_under(&self.rules)
    }

    /// The player before the first command, under other rules than the recording's.
    pub fn simulation_under(&self, rules: &Rules) -> Simulation {
        Simulation::new(self.game, rules, &self.world, &self.start)
    }

    /// The player before the first command, with all that acts between commands.
    pub fn server(&self) -> Server {
        Server::new(self.simulation(), &self.launches)
    }

    /// Whether the attack button is ever down.
    pub fn fires(&self) -> bool {
        !self.later_fire.0.is_empty() || self.commands.iter().any(|command| command.buttons.attack)
    }

    /// Whether the attack button is down in a command, counted from 1, that may be yet to come.
    pub fn fires_in(&self, number: usize) -> bool {
        match self.commands.get(number - 1) {
            Some(command) => command.buttons.attack,
            None => self.later_fire.is_down(number),
        }
    }

    /// Whether the game's wire can carry the length of every command.
    pub fn has_wire_lengths(&self) -> bool {
        self.game.profile().limiter.frame_time == FrameTime::Fractional
            || self
                .commands
                .iter()
                .all(|command| command.ms.fract() == 0.0)
    }

    /// The state after each command, computed afresh.
    pub fn replay(&self) -> impl Iterator<Item = Body> {
        let mut server = self.server();
        self.commands
            .iter()
            .map(move |command| server.step(command))
    }
}

/// A body as the values of [`STATE_COLUMNS`].
pub fn state_values(body: &Body) -> [f32; 7] {
    let Body {
        origin, velocity, ..
    } = body;
    [
        origin.x,
        origin.y,
        origin.z,
        velocity.x,
        velocity.y,
        velocity.z,
        u8::from(body.on_ground).into(),
    ]
}

/// "3 commands", for a message.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
