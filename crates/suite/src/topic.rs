//! The parts of the movement that a report is divided into.

use hangtime_core::Rule;
use hangtime_recording::Change;

macro_rules! topics {
    ($($topic:ident $name:literal $about:literal,)+) => {
        /// A part of the movement, which a port can get wrong or leave out. The simpler is less.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Topic {
            $(#[doc = $about] $topic,)+
        }

        impl Topic {
            /// From the simplest up.
            pub const ALL: &[Self] = &[$(Self::$topic),+];

            /// Its name in a report, and on the command line.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$topic => $name,)+
                }
            }

            /// What it covers.
            pub fn about(self) -> &'static str {
                match self {
                    $(Self::$topic => $about,)+
                }
            }
        }
    };
}

topics! {
    Arithmetic "arithmetic" "The last bit of a step's length and of an angle",
    Falling "falling" "Gravity, the jump, and landing on a level floor",
    Friction "friction" "Slowing down on the ground",
    GroundPush "ground-push" "What the keys add on the ground",
    AirPush "air-push" "What the keys add in the air",
    Rounding "rounding" "Snapping the velocity after each step",
    Sliding "sliding" "Walls, slopes, ceilings and overbounces",
    Steps "steps" "Climbing onto a step or a ledge",
    Water "water" "Wading, swimming and jumping out",
    Crouching "crouching" "The lower box and the slower walk",
    Slick "slick" "Slick ground, and the time without friction after a hit",
    Timing "timing" "Splitting a long command, and pmove_fixed",
    Flying "flying" "The Flight powerup, and spectators",
    Extras "extras" "Powerups, and a game's own jumps, landings and stamina",
    Launches "launches" "Jump pads, teleporters and weapons",
}

impl Topic {
    /// The one that a changed rule belongs to.
    pub(crate) fn of_change(change: Change) -> Self {
        let Some(rule) = change.rule() else {
            return change.key().map_or(Self::Arithmetic, |_| Self::Launches);
        };
        match rule {
            Rule::Gravity | Rule::GravityModifier | Rule::JumpVelocity => Self::Falling,
            Rule::Friction | Rule::StopSpeed | Rule::EdgeFriction => Self::Friction,
            Rule::Speed | Rule::Accelerate | Rule::AccelerateRule => Self::GroundPush,
            Rule::AirAccelerate
            | Rule::AirBrake
            | Rule::AirControl
            | Rule::StrafeAccelerate
            | Rule::StrafeSpeed => Self::AirPush,
            Rule::Snap | Rule::FixedPhysics | Rule::FixedPhysicsFps => Self::Rounding,
            Rule::Overbounce => Self::Sliding,
            Rule::StepHeight | Rule::AirStepFriction => Self::Steps,
            Rule::SlickAccelerate => Self::Slick,
            Rule::PmoveFixed | Rule::PmoveMsec => Self::Timing,
            Rule::Flight | Rule::Spectator => Self::Flying,
            _ => Self::Extras,
        }
    }
}

/// A set of topics. Of two sets, the less is the one without the hardest topic that they differ in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Topics(u32);

impl Topics {
    pub fn only(topic: Topic) -> Self {
        Self(1 << topic as u32)
    }

    pub fn has(self, topic: Topic) -> bool {
        self.0 & Self::only(topic).0 != 0
    }

    pub fn add_if(&mut self, topic: Topic, applies: bool) {
        self.0 |= u32::from(applies) << topic as u32;
    }

    pub fn remove_if(&mut self, topic: Topic, applies: bool) {
        self.0 &= !(u32::from(applies) << topic as u32);
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// From the simplest up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Topic> {
        Topic::ALL
            .iter()
            .copied()
            .filter(move |&each| self.has(each))
    }

    pub fn hardest(self) -> Topic {
        self.iter().next_back().unwrap_or(Topic::Falling)
    }
}
