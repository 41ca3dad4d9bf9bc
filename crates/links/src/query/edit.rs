//! The changes that a control makes to a link.

use std::cmp::Ordering;

use super::check::Checker;
use super::grammar::ViewEntry;
use super::values::{List, Query};
use crate::error::LinkError;
use crate::settings::common::{
    ASPECT, CAPTION, COLUMNS, FOCUS, FPS, GAME, LABEL, MARK_X, MARK_Y, MAX, MIN, PANEL, PLAY, STEP,
    SUBTITLE, TITLE, Y_MAX, Y_MIN,
};
use crate::settings::{Declaration, MAX_SERIES, SettingRef, Value, excerpt};

/// What a new series is offered, in order, so that it differs from those already there.
const NEXT_FPS: [f64; MAX_SERIES] = [125.0, 333.0, 60.0, 250.0, 144.0, 76.0, 500.0, 43.0];

impl Query {
    /// With some settings as their texts spell them, for one series or for all. They are checked
    /// only once all have changed.
    pub fn with(
        &self,
        changes: &[(SettingRef, &str)],
        series: Option<usize>,
    ) -> Result<Self, LinkError> {
        let mut checker = Checker::new(self.clone());
        for &(setting, text) in changes {
            let value = checker.read_value(setting, text);
            let was_step_alone = checker.query.is_step_alone();
            checker.query.put(setting, series, value);
            // A step has a table of its own.
            if checker.query.is_step_alone() != was_step_alone {
                checker.query.clear(&[&COLUMNS]);
            }
            for name in setting.resets {
                checker.query.clear(&[self.grammar.named(name)]);
            }
        }
        checker.finish()
    }

    /// As [`Self::with`], with each setting given by its name.
    pub fn with_named(
        &self,
        changes: &[(&str, &str)],
        series: Option<usize>,
    ) -> Result<Self, LinkError> {
        let mut known = Vec::new();
        for &(name, text) in changes {
            let unknown = || LinkError::UnknownSetting {
                name: excerpt(name),
            };
            known.push((self.grammar.find(name).ok_or_else(unknown)?, text));
        }
        self.with(&known, series)
    }

    /// Showing this part of the x axis, or the nearest that the view can.
    pub fn zoom(&mut self, from: f64, to: f64) {
        for (setting, end) in [&MIN, &MAX]
            .into_iter()
            .zip(self.view().form.x.allowed(from, to))
        {
            self.put(setting, None, Some(Value::Number(end)));
        }
    }

    pub fn add_series(&mut self, copied: usize) {
        let all = self.first_series(self.series_count());
        let Some(source) = all.get(copied).filter(|_| all.len() < MAX_SERIES) else {
            return;
        };
        for (_, list) in self.lists_mut().filter(|(_, list)| list.len() > 1) {
            if list.len() == all.len() {
                list.push(list[copied].clone());
            } else {
                // It would be left with the wrong length.
                list.clear();
            }
        }
        let compares_games = all.iter().any(|series| series.game != source.game);
        let setting: SettingRef = if compares_games {
            &GAME
        } else {
            self.usual_list()
        };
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
        if all.iter().any(|series| series.own_label().is_some()) {
            self.put(&LABEL, Some(all.len()), None);
        }
        self.add_last_series_columns();
    }

    pub fn remove_series(&mut self, index: usize) {
        let count = self.series_count();
        if index >= count || count == 1 {
            return;
        }
        let focus = self.unlabelled_series(0).get(&FOCUS) - 1;
        for (_, list) in self.lists_mut().filter(|(_, list)| list.len() > 1) {
            list.remove(index);
        }
        match index.cmp(&focus) {
            Ordering::Less => self.put(&FOCUS, None, Some(Value::Number(focus as f64))),
            Ordering::Equal => self.clear(&[&FOCUS, &STEP]),
            Ordering::Greater => {}
        }
        self.remove_series_columns(index);
    }

    /// With what an earlier link gave to the settings that this view doesn't have, so that a visit
    /// to it loses nothing. A list is kept only while it is as long as the others.
    pub fn keeping(&self, earlier: &Self) -> Self {
        let mut kept = self.clone();
        let scope = &self.view().scope;
        let earlier = earlier.without_opening();
        for (setting, list) in earlier.lists().filter(|(setting, _)| !setting.is_in(scope)) {
            let fits = |(_, other): (_, &List)| other.len() <= 1 || other.len() == list.len();
            if self.list(setting).is_empty() && (list.len() <= 1 || kept.lists().all(fits)) {
                kept.list_mut(setting).clone_from(list);
            }
        }
        kept
    }

    /// Whether it has no setting that another view could want.
    pub fn is_bare(&self) -> bool {
        let mut carried = self.without_opening();
        carried.clear_own();
        !carried.to_string().contains('&')
    }

    /// These settings in another view, less those that it doesn't have.
    pub fn in_view(&self, view: &ViewEntry) -> Self {
        let mut moved = self.without_opening();
        moved.put(
            self.grammar.view_setting,
            None,
            Some(Value::Word(view.name)),
        );
        moved.clear_own();
        for (setting, list) in moved.lists_mut() {
            if !setting.is_in(&view.scope) {
                list.clear();
            }
        }
        for (name, value) in (view.form.opening)() {
            let list = moved.list_mut(self.grammar.named(name));
            if list.is_empty() {
                list.push(Some(value));
            }
        }
        // A value that this view had no use for can be one that the other refuses.
        Checker::new(moved).mended()
    }

    /// Whether a setting is as its view's tab opens it, which is no choice of the reader's.
    pub(crate) fn is_as_opened(&self, setting: &Declaration) -> bool {
        let opening = (self.view().form.opening)();
        setting
            .among(&opening)
            .is_some_and(|value| self.list(setting)[..] == [Some(value.clone())])
    }

    fn without_opening(&self) -> Self {
        let mut rest = self.clone();
        for (name, _) in (self.view().form.opening)() {
            let setting = self.grammar.named(name);
            if self.is_as_opened(setting) {
                rest.clear(&[setting]);
            }
        }
        rest
    }

    /// Clears what means something only in this one figure.
    fn clear_own(&mut self) {
        self.clear(&[&MIN, &MAX, &Y_MIN, &Y_MAX, &MARK_X, &MARK_Y, &ASPECT]);
        self.clear(&[
            &STEP, &FOCUS, &TITLE, &SUBTITLE, &CAPTION, &PANEL, &COLUMNS, &PLAY,
        ]);
    }

    pub fn clear(&mut self, settings: &[&Declaration]) {
        for setting in settings {
            self.list_mut(setting).clear();
        }
    }
}
