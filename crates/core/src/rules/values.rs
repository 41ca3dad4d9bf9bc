//! The kinds of value that a rule can have.

use std::fmt;

/// How the velocity is rounded after each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snap {
    /// To the nearest whole number, ties to even.
    Nearest,
    /// Toward zero: to whole numbers in Quake III; to eighths, the origin too, in Quake II.
    Truncate,
    /// Not at all.
    None,
}

/// A powerup that changes the run speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Powerup {
    /// The plain run speed.
    None,
    /// 1.3 times the run speed.
    Haste,
    /// 1.5 times the run speed.
    Scout,
}

/// What the push limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccelerateRule {
    /// What the games ship: only the speed along the wish is limited.
    Quake2,
    /// The alternative that id left disabled: steer the whole velocity toward the wish.
    Proper,
}

/// Whose game code Enemy Territory runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mod {
    /// The game code of Enemy Territory 2.60.
    Etmain,
    /// The game code of ET: Legacy.
    Legacy,
}

/// Any rule's value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleValue<'a> {
    /// A speed, a rate or a time.
    Number(f32),
    /// On or off.
    Flag(bool),
    /// One of [`crate::Rule::words`].
    Word(&'a str),
}

impl fmt::Display for RuleValue<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

pub(super) trait RuleType: Sized {
    const WORDS: &[&str] = &[];

    fn to_value(self) -> RuleValue<'static>;

    fn from_value(value: RuleValue) -> Option<Self>;
}

impl RuleType for f32 {
    fn to_value(self) -> RuleValue<'static> {
        RuleValue::Number(self)
    }

    fn from_value(value: RuleValue) -> Option<Self> {
        match value {
            RuleValue::Number(number) => Some(number),
            _ => None,
        }
    }
}

impl RuleType for bool {
    fn to_value(self) -> RuleValue<'static> {
        RuleValue::Flag(self)
    }

    fn from_value(value: RuleValue) -> Option<Self> {
        match value {
            RuleValue::Flag(flag) => Some(flag),
            _ => None,
        }
    }
}

/// Gives each variant of an enum its word in links and recordings.
macro_rules! words {
    ($type:ident { $($variant:ident => $word:literal),+ }) => {
        impl $type {
            /// Its word in links and recordings.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl RuleType for $type {
            const WORDS: &[&str] = &[$($word),+];

            fn to_value(self) -> RuleValue<'static> {
                RuleValue::Word(self.name())
            }

            fn from_value(value: RuleValue) -> Option<Self> {
                match value {
                    $(RuleValue::Word($word) => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

words!(Snap { Nearest => "nearest", Truncate => "truncate", None => "none" });
words!(Powerup { None => "none", Haste => "haste", Scout => "scout" });
words!(Mod { Etmain => "etmain", Legacy => "legacy" });
words!(AccelerateRule { Quake2 => "quake2", Proper => "proper" });
