//! What a view says about its settings.

use std::ops::RangeInclusive;

use super::common::STEP_PANEL;
use super::series::{Aspect, Scope};
use super::setting::SettingRef;
use super::value::Value;

pub struct Form {
    /// These decide which of the common settings it has.
    pub aspects: &'static [Aspect],
    pub own: &'static [SettingRef],
    /// The defaults that differ in this view, each made by [`super::Setting::at`].
    pub defaults: fn() -> Vec<(&'static str, Value)>,
    /// The frame rates that it compares, where a link gives none and has no other list.
    pub rates: &'static [f64],
    /// Other words for it in a link, such as a name that its tab once had, in lower case and unspaced.
    pub nicknames: &'static [&'static str],
    /// What its tab adds to a link that doesn't say otherwise, since a default can't change.
    pub opening: fn() -> Vec<(&'static str, Value)>,
    /// The names of the one or two settings that it is about, which are in plain sight.
    pub featured: &'static [&'static str],
    /// The id and the label of each panel that it can have. Links name the ids, so they never change.
    pub panels: &'static [(&'static str, &'static str)],
    pub x: AxisRange,
}

/// What `min` and `max` can be.
pub struct AxisRange {
    /// The axis when the link has neither; `None` fits the curves.
    pub usual: Option<RangeInclusive<f64>>,
    pub limits: RangeInclusive<f64>,
    pub narrowest: f64,
}

impl AxisRange {
    /// The nearest `min` and `max` to these two ends that a link can have.
    pub fn allowed(&self, one: f64, other: f64) -> [f64; 2] {
        let (low, high) = self.limits.clone().into_inner();
        let [min, max] = [one.min(other), one.max(other)].map(|end| end.clamp(low, high));
        if max - min >= self.narrowest {
            return [min, max];
        }
        // Twice the narrowest stays wide enough after a rounding error, which whole ends don't have.
        let is_whole = min.fract() == 0.0 && self.narrowest.fract() == 0.0;
        let span = self.narrowest * if is_whole { 1.0 } else { 2.0 };
        let tidy = |end: f64| (end * 1e6).round() / 1e6;
        let min = min.min(tidy(high - span));
        [min, tidy(min + span)]
    }
}

impl Form {
    /// With only the settings that every view has, and an axis that fits the curves.
    pub const BARE: Self = Self {
        aspects: &[],
        own: &[],
        defaults: Vec::new,
        rates: &[],
        nicknames: &[],
        opening: Vec::new,
        featured: &[],
        panels: &[],
        x: AxisRange {
            usual: None,
            limits: -1e7..=1e7,
            narrowest: 0.001,
        },
    };

    pub fn scope(&self) -> Scope {
        let mut panels = self.panels.to_vec();
        if self.aspects.contains(&Aspect::Inspector) {
            panels.push((STEP_PANEL, "The inspector's step"));
        }
        let mut aspects = self.aspects.to_vec();
        if !aspects.contains(&Aspect::Games) {
            aspects.push(Aspect::Series);
        }
        Scope {
            panels,
            aspects,
            own: self.own.iter().map(|setting| setting.name).collect(),
            defaults: (self.defaults)(),
        }
    }
}
