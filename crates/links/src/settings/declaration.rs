//! The part of a setting that doesn't depend on its type.

use hangtime_core::Rule;

use super::kind::{Kind, Slider};
use super::series::{Aspect, Scope, Series};
use super::value::Value;

/// [`super::Setting`] has a method for each field, which says what it means.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    pub slider: Option<Slider>,
    pub switches: &'static [Switch],
    /// `None` for a view's own setting.
    pub needs: Option<&'static [Aspect]>,
    pub rule: Option<Rule>,
    pub is_in_every_game: bool,
    pub acts: fn(&Series) -> bool,
    pub takes_list: bool,
    pub place: Place,
    pub rank: u8,
    pub is_presentation: bool,
    pub resets: &'static [&'static str],
    pub stand_in: fn(&Series) -> Option<f64>,
}

/// A game's own on-or-off variable, which stands for two of a setting's words.
pub struct Switch {
    pub name: &'static str,
    pub off: &'static str,
    pub on: &'static str,
}

/// Where the page puts a setting's control.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// In plain sight, in every view.
    Main,
    /// Under "More settings", in the group of this name.
    More(&'static str),
    /// Among an author's choices.
    Figure,
    /// It has a control of its own, such as the tabs or the inspector.
    Elsewhere,
}

impl Place {
    /// Where a view's own settings are, unless it features them.
    pub const OWN: Self = Self::More("This view");
}

impl Declaration {
    pub(super) const fn new(name: &'static str, label: &'static str, kind: Kind) -> Self {
        Self {
            name,
            aliases: &[],
            label,
            help: "",
            unit: "",
            kind,
            slider: None,
            switches: &[],
            needs: None,
            rule: None,
            is_in_every_game: false,
            acts: |_| true,
            takes_list: true,
            place: Place::OWN,
            rank: u8::MAX,
            is_presentation: false,
            resets: &[],
            stand_in: |_| None,
        }
    }

    pub fn is_in(&self, scope: &Scope) -> bool {
        let has_all = |needs: &[Aspect]| needs.iter().all(|need| scope.aspects.contains(need));
        self.needs.is_some_and(has_all) || scope.own.contains(&self.name)
    }

    /// Whether it is a rule that the series' game doesn't have.
    pub fn is_lacked_by(&self, series: &Series) -> bool {
        !self.is_in_every_game && self.rule.is_some_and(|rule| !series.profile().has(rule))
    }

    /// Whether changing it could change the series.
    pub fn moves(&self, series: &Series) -> bool {
        self.is_in(series.scope) && !self.is_lacked_by(series) && (self.acts)(series)
    }

    /// What the link gives the series, whether or not it acts.
    pub fn given<'a>(&self, series: &'a Series) -> Option<&'a Value> {
        self.among(&series.given)
    }

    pub fn among<'a>(&self, values: &'a [(&'static str, Value)]) -> Option<&'a Value> {
        let (_, value) = values.iter().find(|(name, _)| *name == self.name)?;
        Some(value)
    }
}
