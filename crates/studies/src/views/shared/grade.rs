//! What a jump takes, whichever pilot is asked about.

/// From the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Plain,
    AirJumps,
    Strafing,
    Circle,
    Perfect,
    Beyond,
}

impl Grade {
    /// As the table has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain run",
            Self::AirJumps => "air jumps",
            Self::Strafing => "strafing",
            Self::Circle => "circle jump",
            Self::Perfect => "perfect run",
            Self::Beyond => "nothing found",
        }
    }

    pub fn clause(self) -> &'static str {
        match self {
            Self::Plain => "a plain run makes it",
            Self::AirJumps => "jumping again in mid-air makes it",
            Self::Strafing => "it needs strafing",
            Self::Circle => "it needs a circle jump",
            Self::Perfect => "only a perfect run makes it",
            Self::Beyond => "nothing found makes it",
        }
    }
}
