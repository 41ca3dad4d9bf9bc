//! Why there is no figure, or no such part of one.

use hangtime_core::{Game, Snap};
use hangtime_figure::Offer;
use hangtime_figure::number::prose;
use serde::Serialize;

/// Why there is no figure, for a reader and for a program.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The cause in words.
    pub message: String,
    /// The same link with the faults mended or left out.
    pub fix: Option<Offer>,
    /// The cause, to match on.
    #[serde(skip)]
    pub cause: Cause,
}

/// What a [`Refusal`] is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    /// The link's text is too long to be read.
    #[error("The link is {bytes} bytes long, but the limit is {most}.")]
    LinkTooLong {
        /// Its length.
        bytes: usize,
        /// The limit.
        most: usize,
    },
    /// An edit names something that is not a setting.
    #[error("\"{name}\" is not a setting.")]
    UnknownSetting {
        /// The start of that name.
        name: String,
    },
    /// Values are not allowed, alone or together.
    #[error("{}", faults.join(" "))]
    BadSettings {
        /// The name of each setting at fault.
        settings: Vec<&'static str>,
        /// What is wrong, in words. Only the first few are given.
        faults: Vec<String>,
    },
    /// The study would take too long.
    #[error(
        "This link asks for more than the limit of {} steps of the game.",
        prose(*most_steps as f64, 0)
    )]
    TooMuchWork {
        /// The limit.
        most_steps: u64,
    },
    /// The figure has fewer series than that.
    #[error("There is no series {}: this figure has {count}.", series + 1)]
    NoSuchSeries {
        /// The one asked for, from 0.
        series: usize,
        /// How many there are.
        count: usize,
    },
    /// The series is not one run of commands.
    #[error(
        "There is no single run behind this figure. Runs are behind jump, rounding, run, hops and \
         reach, behind overbounce with a height, and behind pad and rocket in a game that has them."
    )]
    NoRun,
    /// The run has no such step.
    #[error("There is no step {step}: the run of {label} has {steps} step{}.", if *steps == 1 { "" } else { "s" })]
    NoSuchStep {
        /// The one asked for, from 1.
        step: usize,
        /// How many there are.
        steps: usize,
        /// The series' label.
        label: String,
    },
    /// The run can't be recorded, since its game has no such way of rounding.
    #[error(
        "No engine could make this run: {} always rounds. Leave out snap={}.",
        game.profile().label,
        snap.name()
    )]
    AlwaysRounds {
        /// The run's game.
        game: Game,
        /// The rounding that the run has.
        snap: Snap,
    },
    /// The run can't be recorded, since its game can't take steps of that length.
    #[error(
        "No engine could make this run: {} can't take the steps of clock=ideal at this frame \
         rate. Use clock=cap or clock=display.",
        game.profile().label
    )]
    IdealSteps {
        /// The run's game.
        game: Game,
    },
    /// A caller's own reason.
    #[error("{0}")]
    Other(String),
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self {
            message: cause.to_string(),
            fix: None,
            cause,
        }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Cause::Other(message).into()
    }
}
