//! Recordings: a world, a start and commands, and perhaps the states that they led to.
//! `docs/recordings.md` describes the format.

#![warn(missing_docs)]

mod bounded;
mod check;
mod json;
mod read;
mod slips;
mod start;
mod write;

use hangtime_core::{Body, Brush, Command, FrameTime, Game, Memory, Rules, Simulation, Start};

pub use check::{Comparison, Difference, ToleranceError, Verdict};
pub use json::ReadError;
pub use read::{MOST_BRUSHES, MOST_BYTES, MOST_COMMANDS, MOST_CUTS, MOST_WORK};
pub use write::WriteError;

/// The values of a state, in the order that a recording lists them.
pub const STATE_COLUMNS: [&str; 7] = ["x", "y", "z", "vx", "vy", "vz", "on_ground"];

/// A state as a file gives it, in 64 bits since a port may have written it so.
pub type RecordedState = [f64; 7];

/// Everything that it takes to run the same commands again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recording {
    /// Whose movement it is.
    pub game: Game,
    /// A description, which may be empty. It is the user's text: escape it.
    pub about: String,
    /// The game's rules, with the recording's changes.
    pub rules: Rules,
    /// What the player can meet.
    pub world: Vec<Brush>,
    /// The player before the first command.
    pub start: Start,
    /// That player's timers and stamina.
    pub memory: Memory,
    /// One for each frame.
    pub commands: Vec<Command>,
    /// What the file says each command led to.
    pub states: Option<Vec<RecordedState>>,
}

impl Recording {
    /// A recording with no commands yet.
    pub fn new(game: Game, rules: Rules, world: Vec<Brush>, start: Start) -> Self {
        Self {
            game,
            about: String::new(),
            rules,
            world,
            start,
            memory: Memory::default(),
            commands: Vec::new(),
            states: None,
        }
    }

    /// The player before the first command.
    pub fn simulation(&self) -> Simulation {
        self.simulation_under(&self.rules)
    }

    /// The same under other rules.
    pub fn simulation_under(&self, rules: &Rules) -> Simulation {
        let mut simulation = Simulation::new(self.game, rules, &self.world, &self.start);
        simulation.set_memory(&self.memory);
        simulation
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
        let mut simulation = self.simulation();
        self.commands
            .iter()
            .map(move |command| simulation.step(command))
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
