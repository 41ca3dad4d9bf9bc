//! What a jump takes, whichever pilot is asked about.

use hangtime_lab::{Keys, Style, Work};

use super::task::Task;

/// From the easiest.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grade {
    Plain,
    Strafing,
    Circle,
    Perfect,
    Beyond,
}

impl Grade {
    pub const ALL: [Self; 5] = [
        Self::Plain,
        Self::Strafing,
        Self::Circle,
        Self::Perfect,
        Self::Beyond,
    ];

    pub async fn of(task: Task, work: &Work) -> Self {
        for grade in [Self::Plain, Self::Strafing, Self::Circle, Self::Perfect] {
            if grade.trial(task).is_made(work).await {
                return grade;
            }
        }
        Self::Beyond
    }

    /// As the table has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain run",
            Self::Strafing => "strafing",
            Self::Circle => "circle jump",
            Self::Perfect => "perfect run",
            Self::Beyond => "nothing found",
        }
    }

    pub fn clause(self) -> &'static str {
        match self {
            Self::Plain => "a plain run makes it",
            Self::Strafing => "it needs strafing",
            Self::Circle => "it needs a circle jump",
            Self::Perfect => "only a perfect run makes it",
            Self::Beyond => "nothing found makes it",
        }
    }

    /// Strafing is tried at its very best, or "needs a circle jump" could be untrue.
    fn trial(self, mut task: Task) -> Task {
        let is_plain = self == Self::Plain;
        task.setup.keys = if is_plain {
            Keys::Forward
        } else {
            Keys::Diagonal
        };
        Task {
            style: if is_plain {
                Style::Straight
            } else {
                Style::Best
            },
            is_optimal: matches!(self, Self::Strafing | Self::Perfect),
            circle: matches!(self, Self::Circle | Self::Perfect),
            ..task
        }
    }
}

/// Whether two tasks differ only in how they are flown, and so have one grade.
pub(super) fn are_alike(one: Task, other: Task) -> bool {
    Grade::Plain.trial(one) == Grade::Plain.trial(other)
}
