//! The changes that a control makes to a link.

use super::check::Checker;
use super::grammar::ViewEntry;
use super::query::Query;
use crate::refusal::Refusal;
use crate::settings::common::{FOCUS, FPS, MAX, MIN, STEP, TITLE};
use crate::settings::{Declaration, MOST_SERIES, Value};

/// What a new series is offered, in order, so that it differs from those already there.
const NEXT_FPS: [f64; MOST_SERIES] = [125.0, 333.0, 60.0, 250.0, 144.0, 76.0, 500.0, 43.0];

impl Query {
    /// With one setting as `text` spells it, for one series or for all.
    pub fn try_with(
        &self,
        setting: &Declaration,
        series: Option<usize>,
        text: &str,
    ) -> Result<Self, Refusal> {
        let mut checker = Checker::new(self.clone());
        let value = checker.read_value(setting, text);
        checker.query.put(setting, series, value);
        if setting.changes_axis {
            checker.query.clear(&[&MIN, &MAX]);
        }
        checker.finish()
    }

    pub fn add_series(&mut self, copied: usize) {
        let all = self.first_series(self.series_count());
        let Some(source) = all.get(copied).filter(|_| all.len() < MOST_SERIES) else {
            return;
        };
        let scope = source.scope;
        for (setting, list) in self.lists_mut().filter(|(_, list)| list.len() > 1) {
            if setting.is_in(scope) {
                list.push(list[copied].clone());
            } else {
                // It would be left with the wrong length.
                list.clear();
            }
        }
        let setting = self.usual_list();
        let offers: Vec<_> = if setting.name == FPS.name {
            NEXT_FPS.map(Value::Number).into()
        } else {
            setting.kind.words().into_iter().map(Value::Word).collect()
        };
        let mut values: Vec<_> = all.iter().map(|series| setting.value(series)).collect();
        let fresh = offers
            .into_iter()
            .map(Some)
            .find(|offer| !values.contains(offer));
        values.push(fresh.unwrap_or_else(|| setting.value(source)));
        *self.list_mut(setting) = values;
    }

    pub fn remove_series(&mut self, index: usize) {
        let count = self.series_count();
        if index < count && count > 1 {
            for (_, list) in self.lists_mut().filter(|(_, list)| list.len() > 1) {
                list.remove(index);
            }
            self.clear(&[&FOCUS, &STEP]);
        }
    }

    /// The same settings in another view, less those that it doesn't have.
    pub fn in_view(&self, view: &ViewEntry) -> Self {
        let mut moved = self.clone();
        moved.put(
            self.grammar.view_setting,
            None,
            Some(Value::Word(view.name)),
        );
        moved.clear(&[&MIN, &MAX, &STEP, &FOCUS, &TITLE]);
        for (setting, list) in moved.lists_mut() {
            if !setting.is_in(&view.scope) {
                list.clear();
            }
        }
        moved
    }

    pub fn clear(&mut self, settings: &[&Declaration]) {
        for setting in settings {
            self.list_mut(setting).clear();
        }
    }
}
