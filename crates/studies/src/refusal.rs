//! Why there is no figure, or no such part of one.

use hangtime_core::{Game, Snap};
use hangtime_figure::Offer;
use hangtime_figure::number::prose;
use hangtime_links::LinkError;

/// Why there is no figure, or no such part of one. Displaying it gives the cause in a reader's words.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The link can't be read, or asks for what its figure doesn't have.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// The study would take too long.
    #[error(
        "This link asks for more than the limit of {} steps of the game. {advice}",
        prose(*max_steps as f64, 0)
    )]
    TooMuchWork {
        /// The limit, in steps of the game.
        max_steps: u64,
        /// How to ask for less.
        advice: String,
    },
    /// The figure has no such series.
    #[error("There is no series {}: this figure has {count}.", series + 1)]
    NoSuchSeries {
        /// The series asked for, from 0.
        series: usize,
        /// How many series there are.
        count: usize,
    },
    /// The series is not one run of commands.
    #[error(
        "There is no single run behind this figure. Runs are behind jump, rounding, run, hops, reach, \
         course and leap, behind overbounce with a height, and behind pad and rocket in a game that has them."
    )]
    NoRun,
    /// The run has no such step.
    #[error("There is no step {step}: the run of {label} has {steps} step{}.", if *steps == 1 { "" } else { "s" })]
    NoSuchStep {
        /// The step asked for, from 1.
        step: usize,
        /// How many steps there are.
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
    /// The files don't have what the query asks of them, such as a player, a jump or a rival.
    #[error("{0}")]
    NotInFiles(String),
    /// The link names a map that has not been given.
    #[error("This link is of the map {0}, which is not at hand.")]
    MissingMap(String),
    /// A file can't be read, for this reason.
    #[error("{0}")]
    Unreadable(String),
}

impl Refusal {
    /// The link with its faults mended or left out.
    pub fn fix(&self) -> Option<&Offer> {
        match self {
            Self::Link(LinkError::BadSettings { fix, .. }) => fix.as_ref(),
            _ => None,
        }
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self::NotInFiles(reason)
    }
}
