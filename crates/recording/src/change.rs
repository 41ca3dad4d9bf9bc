//! One rule of a recording, given another value.

use std::fmt;
use std::ops::RangeInclusive;

use hangtime_core::{Game, Launches, Rule, RuleValue, Rules, Weapon};

use crate::Recording;
use crate::read::RULE;

/// A rule with another value. It displays as `stop_speed 75`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    knob: Knob,
    value: RuleValue<'static>,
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
    /// Those that could matter to it.
    pub fn all_of(recording: &Recording) -> impl Iterator<Item = Self> {
        let of_weapons = [
            Self::Weapon,
            Self::Quad,
            Self::Knockback,
            Self::ServerMs,
            Self::ServerPhase,
        ];
        let tunable = recording.game.profile().tunable.iter();
        tunable.map(|&rule| Self::Movement(rule)).chain(
            of_weapons
                .into_iter()
                .filter(|_| !recording.fire.is_empty()),
        )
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
            Self::Movement(Rule::PmoveMsec) => Some(wholes(8..=33)),
            Self::Movement(rule) => match Game::Quake3.profile().rules.value(rule) {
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
        Change { knob: self, value }
    }
}

fn wholes(range: RangeInclusive<u8>) -> Vec<RuleValue<'static>> {
    range.map(|whole| RuleValue::Number(whole.into())).collect()
}

fn words(words: impl Iterator<Item = &'static str>) -> Vec<RuleValue<'static>> {
    words.map(RuleValue::Word).collect()
}

impl Change {
    /// The rule's key in a recording.
    pub fn key(&self) -> &'static str {
        match self.knob {
            Knob::Movement(rule) => rule.key(),
            Knob::Weapon => "weapon",
            Knob::Quad => "quad",
            Knob::Knockback => "knockback",
            Knob::ServerMs => "server_ms",
            Knob::ServerPhase => "server_phase",
        }
    }

    /// The rule, unless it is one of the weapons'.
    pub fn rule(&self) -> Option<Rule> {
        match self.knob {
            Knob::Movement(rule) => Some(rule),
            _ => None,
        }
    }

    /// Its new value.
    pub fn value(&self) -> RuleValue<'static> {
        self.value
    }

    /// The same rule as this recording has it.
    pub fn undone(&self, recording: &Recording) -> Self {
        let value = self.knob.value(&recording.rules, &recording.launches);
        self.knob.set_to(value)
    }

    /// A recording's rules with this change, if a file could have them.
    pub(crate) fn applied_to(&self, recording: &Recording) -> Option<(Rules, Launches)> {
        let mut rules = recording.rules;
        let mut launches = recording.launches.clone();
        match (self.knob, self.value) {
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
        write!(out, "{} {}", self.key(), self.value)
    }
}
