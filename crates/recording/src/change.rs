//! One thing that a port can have wrong: a rule's value, or its arithmetic.

use std::fmt;
use std::ops::RangeInclusive;

use hangtime_core::{Launches, Rule, RuleValue, Rules, Weapon};

use crate::Recording;
use crate::arithmetic::Arithmetic;
use crate::format::RULE;

/// A rule with another value, which displays as `stop_speed 75`, or other arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change(Changed);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Changed {
    Rule(Knob, RuleValue<'static>),
    Arithmetic(Arithmetic),
}

/// Any key of a recording's `rules`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Knob {
    Movement(Rule),
    Weapon,
    Quad,
    Knockback,
    ServerMs,
    ServerPhase,
}

impl Knob {
    /// Every key that could matter to a recording.
    pub fn all_of(recording: &Recording) -> impl Iterator<Item = Self> {
        let of_weapons = [
            Self::Weapon,
            Self::Quad,
            Self::Knockback,
            Self::ServerMs,
            Self::ServerPhase,
        ];
        let tunable = recording.game.profile().tunable.iter();
        let of_weapons = recording
            .fires()
            .then_some(of_weapons)
            .into_iter()
            .flatten();
        tunable.map(|&rule| Self::Movement(rule)).chain(of_weapons)
    }

    fn key(self) -> &'static str {
        match self {
            Self::Movement(rule) => rule.key(),
            Self::Weapon => "weapon",
            Self::Quad => "quad",
            Self::Knockback => "knockback",
            Self::ServerMs => "server_ms",
            Self::ServerPhase => "server_phase",
        }
    }

    pub fn value(self, rules: &Rules, launches: &Launches) -> RuleValue<'static> {
        match self {
            Self::Movement(rule) => rules.value(rule),
            Self::Weapon => RuleValue::Word(launches.weapon.name()),
            Self::Quad => RuleValue::Flag(launches.quad),
            Self::Knockback => RuleValue::Number(launches.knockback),
            Self::ServerMs => RuleValue::Number(launches.server_ms as f32),
            Self::ServerPhase => RuleValue::Number(launches.server_phase as f32),
        }
    }

    /// Every value that it can have, unless it is a real number.
    pub fn choices(self) -> Option<Vec<RuleValue<'static>>> {
        let flags = [false, true].map(RuleValue::Flag).to_vec();
        match self {
            Self::Movement(Rule::PmoveMsec) => Some(wholes(Rules::PMOVE_MSEC)),
            Self::Movement(rule) => match Rules::QUAKE3.value(rule) {
                RuleValue::Number(_) => None,
                RuleValue::Flag(_) => Some(flags),
                RuleValue::Word(_) => Some(words(rule.words().iter().copied())),
            },
            Self::Weapon => Some(words(Weapon::ALL.iter().map(|weapon| weapon.name()))),
            Self::Quad => Some(flags),
            Self::Knockback => None,
            Self::ServerMs | Self::ServerPhase => Some(wholes(0..=100)),
        }
    }

    pub fn set_to(self, value: RuleValue<'static>) -> Change {
        Change(Changed::Rule(self, value))
    }
}

fn wholes(range: RangeInclusive<u32>) -> Vec<RuleValue<'static>> {
    range.map(|whole| RuleValue::Number(whole as f32)).collect()
}

fn words(words: impl Iterator<Item = &'static str>) -> Vec<RuleValue<'static>> {
    words.map(RuleValue::Word).collect()
}

impl Change {
    pub(crate) fn of_arithmetic(arithmetic: Arithmetic) -> Self {
        Self(Changed::Arithmetic(arithmetic))
    }

    /// The rule's key in a recording. Arithmetic has none.
    pub fn key(&self) -> Option<&'static str> {
        match self.0 {
            Changed::Rule(knob, _) => Some(knob.key()),
            Changed::Arithmetic(_) => None,
        }
    }

    /// The rule, if it is one of the movement's.
    pub fn rule(&self) -> Option<Rule> {
        match self.0 {
            Changed::Rule(Knob::Movement(rule), _) => Some(rule),
            _ => None,
        }
    }

    /// The rule's new value. Arithmetic has none.
    pub fn value(&self) -> Option<RuleValue<'static>> {
        match self.0 {
            Changed::Rule(_, value) => Some(value),
            Changed::Arithmetic(_) => None,
        }
    }

    /// The rule or the arithmetic that this changes, as a recording has it.
    pub fn undone(&self, recording: &Recording) -> Self {
        match self.0 {
            Changed::Rule(knob, _) => {
                knob.set_to(knob.value(&recording.rules, &recording.launches))
            }
            Changed::Arithmetic(_) => Self::of_arithmetic(Arithmetic::of(recording)),
        }
    }

    /// A recording's rules with this change, if a file could have them.
    pub(crate) fn applied_to(&self, recording: &Recording) -> Option<(Rules, Launches)> {
        let mut rules = recording.rules;
        let mut launches = recording.launches.clone();
        let (knob, value) = match self.0 {
            Changed::Rule(knob, value) => (knob, value),
            Changed::Arithmetic(arithmetic) => {
                rules.widths = Some(arithmetic.in_port);
                return Some((rules, launches));
            }
        };
        match (knob, value) {
            (_, RuleValue::Number(number)) if !RULE.contains(&number.into()) => return None,
            (Knob::Movement(rule), value) => rules.set(rule, value).ok()?,
            (Knob::Weapon, RuleValue::Word(name)) => {
                launches.weapon = *Weapon::ALL.iter().find(|weapon| weapon.name() == name)?;
            }
            (Knob::Quad, RuleValue::Flag(quad)) => launches.quad = quad,
            (Knob::Knockback, RuleValue::Number(number)) => launches.knockback = number,
            (Knob::ServerMs, RuleValue::Number(ms)) => launches.server_ms = ms as u32,
            (Knob::ServerPhase, RuleValue::Number(ms)) => launches.server_phase = ms as u32,
            _ => return None,
        }
        (launches.server_phase < launches.server_ms).then_some((rules, launches))
    }
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Changed::Rule(knob, value) => write!(out, "{} {value}", knob.key()),
            Changed::Arithmetic(arithmetic) => arithmetic.fmt(out),
        }
    }
}
