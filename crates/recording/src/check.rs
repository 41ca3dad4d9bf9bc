//! A file's states against the game's.

use std::fmt;

use hangtime_core::Server;

use crate::{Recording, STATE_COLUMNS, counted, state_values};

/// How a file's states compare with the game's.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// The file has nothing to compare.
    NoStates,
    /// Every state is the game's.
    Matches {
        /// How many there are.
        steps: usize,
    },
    /// A value is not the game's.
    Differs(Difference),
    /// The states agree as far as they go, but there is not one for each command.
    Miscounted {
        /// How many commands the file has.
        commands: usize,
        /// How many states it has.
        states: usize,
    },
}

/// The first value that is not the game's.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// From 1.
    pub step: usize,
    /// One of [`STATE_COLUMNS`], or `damage`.
    pub column: &'static str,
    /// What the file says.
    pub in_file: f64,
    /// What the game gives.
    pub in_game: f32,
}

/// How close a value must be. `on_ground` and damage must always be equal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    tolerance: f64,
}

/// A tolerance is negative, or not finite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("tolerance must be a number, 0 or more")]
pub struct ToleranceError;

impl Comparison {
    /// Close enough for a port that uses doubles, or that rounds its floats in another order.
    pub const NEAR: Self = Self { tolerance: 0.01 };

    /// The tolerance is in units, or units a second. At zero, which is the default, the file's
    /// value must round to the game's 32 bits.
    pub fn within(tolerance: f64) -> Result<Self, ToleranceError> {
        if tolerance.is_finite() && tolerance >= 0.0 {
            Ok(Self { tolerance })
        } else {
            Err(ToleranceError)
        }
    }

    /// How far a value may be off.
    pub fn tolerance(self) -> f64 {
        self.tolerance
    }

    /// Whether its tolerance is the smaller.
    pub fn is_stricter_than(self, other: Self) -> bool {
        self.tolerance < other.tolerance
    }

    fn accepts(self, column: usize, in_file: f64, in_game: f32) -> bool {
        let near = column < 6 && (in_file - f64::from(in_game)).abs() <= self.tolerance;
        // The last test catches a decimal that rounds the wrong way by passing through 64 bits.
        let is_beside = || [in_game.next_down(), in_game.next_up()].contains(&(in_file as f32));
        near || in_file as f32 == in_game
            || (is_beside() && in_game.to_string().parse() == Ok(in_file))
    }
}

impl Recording {
    /// Runs the commands, and compares each state with the file's, and the damage if it has that.
    pub fn check(&self, comparison: Comparison) -> Verdict {
        let Some(states) = &self.states else {
            return Verdict::NoStates;
        };
        let (commands, states) = (self.commands.len(), states.len());
        match self.first_error(self.server(), comparison) {
            Some((difference, _)) => Verdict::Differs(difference),
            None if states == commands => Verdict::Matches { steps: states },
            None => Verdict::Miscounted { commands, states },
        }
    }

    pub(crate) fn fit(&self, server: Server, comparison: Comparison) -> Fit {
        let found = self.first_error(server, comparison);
        Fit {
            commands: found
                .as_ref()
                .map_or(self.commands.len(), |(first, _)| first.step - 1),
            error: found.map(|(_, error)| error),
        }
    }

    /// The first difference, and how far off all the values of its step are.
    fn first_error(&self, mut server: Server, comparison: Comparison) -> Option<(Difference, f64)> {
        let states = self.states.as_ref()?;
        let mut hurts = self.damage.iter().flatten().peekable();
        for ((command, state), step) in self.commands.iter().zip(states).zip(1..) {
            let values = state_values(&server.step(command));
            if let Some(column) =
                (0..7).find(|&column| !comparison.accepts(column, state[column], values[column]))
            {
                let name = STATE_COLUMNS[column];
                let difference = Difference::new(step, name, state[column], values[column] + 0.0);
                let errors = (0..7).map(|column| (state[column] - f64::from(values[column])).abs());
                return Some((difference, errors.sum()));
            }
            let damage = hurts
                .next_if(|hurt| hurt.0 == step)
                .map_or(0, |hurt| hurt.1);
            if self.damage.is_some() && damage != server.damage() {
                return Some(Difference::of_damage(step, damage, server.damage()));
            }
        }
        // Damage after the last command. A miscount of the states would come before it.
        let &(step, damage) = hurts
            .next()
            .filter(|_| states.len() == self.commands.len())?;
        Some(Difference::of_damage(step, damage, 0))
    }
}

impl Difference {
    fn new(step: usize, column: &'static str, in_file: f64, in_game: f32) -> Self {
        Self {
            step,
            column,
            in_file,
            in_game,
        }
    }

    fn of_damage(step: usize, in_file: u32, in_game: u32) -> (Self, f64) {
        let difference = Self::new(step, "damage", in_file.into(), in_game as f32);
        (difference, in_file.abs_diff(in_game).into())
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "The first difference is at step {}: {} is {} in the file and {} in the game.",
            self.step, self.column, self.in_file, self.in_game
        )
    }
}

/// How well a file's states fit a replay.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fit {
    /// How many match, from the first.
    pub commands: usize,
    /// How far off the next one is.
    error: Option<f64>,
}

impl Fit {
    pub fn is_match(self) -> bool {
        self.error.is_none()
    }

    pub fn is_closer_than(self, other: Self) -> bool {
        (other.commands, self.error) < (self.commands, other.error)
    }
}

impl Verdict {
    /// The first step, from 1, whose state is wrong, missing, or has no command.
    pub fn first_fault(&self) -> Option<usize> {
        match self {
            Self::NoStates | Self::Matches { .. } => None,
            Self::Differs(difference) => Some(difference.step),
            Self::Miscounted { commands, states } => Some(commands.min(states) + 1),
        }
    }

    /// As it displays, and how close the values had to be.
    pub fn in_words(&self, comparison: Comparison) -> String {
        let tolerance = comparison.tolerance;
        match self {
            Self::NoStates => self.to_string(),
            _ if tolerance > 0.0 => format!("{self} The tolerance is {tolerance}."),
            Self::Matches { .. } => format!("{self} The tolerance is 0, so they are exact."),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoStates => out.write_str("The file has no states to check."),
            Self::Matches { steps: 0 } => {
                out.write_str("The file has no commands, so nothing differs.")
            }
            Self::Miscounted {
                commands,
                states: 0,
            } => write!(
                out,
                "The file has {}, but its list of states is empty.",
                counted(*commands, "command")
            ),
            Self::Matches { steps: 1 } => out.write_str("The one state matches the game."),
            Self::Matches { steps } => write!(out, "All {steps} states match the game."),
            Self::Miscounted { commands, states } => write!(
                out,
                "The file has {} but {}, so it differs from step {}. Up to there it matches the game.",
                counted(*commands, "command"),
                counted(*states, "state"),
                commands.min(states) + 1
            ),
            Self::Differs(difference) => difference.fmt(out),
        }
    }
}
