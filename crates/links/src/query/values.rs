//! The values that a link gives, and the series that they make.

use super::grammar::{Grammar, ViewEntry};
use super::stray::Stray;
use crate::settings::common::{FPS, MAX, MIN, PANEL, STEP_PANEL};
use crate::settings::{Declaration, Series, SettingRef, Value, label_all};

/// Nothing, one value, or one for each series. `None` is that series' default.
pub(super) type List = Vec<Option<Value>>;

#[derive(Clone)]
pub struct Query {
    pub grammar: &'static Grammar,
    /// One for each of the grammar's settings.
    lists: Vec<List>,
    /// What was read, but names no setting.
    pub(super) strays: Vec<Stray>,
    /// About text that was read, but may have been meant another way.
    pub(super) doubts: Vec<String>,
}

impl Query {
    /// With every setting at its default.
    pub fn new(grammar: &'static Grammar) -> Self {
        Self {
            grammar,
            lists: vec![Vec::new(); grammar.settings.len()],
            strays: Vec::new(),
            doubts: Vec::new(),
        }
    }

    pub fn list(&self, setting: &Declaration) -> &List {
        &self.lists[self.grammar.position(setting)]
    }

    pub(super) fn list_mut(&mut self, setting: &Declaration) -> &mut List {
        &mut self.lists[self.grammar.position(setting)]
    }

    pub(super) fn lists(&self) -> impl Iterator<Item = (SettingRef, &List)> {
        self.grammar.settings.iter().copied().zip(&self.lists)
    }

    pub(super) fn lists_mut(&mut self) -> impl Iterator<Item = (SettingRef, &mut List)> {
        self.grammar.settings.iter().copied().zip(&mut self.lists)
    }

    /// Sets a value for one series, or for all.
    pub fn put(&mut self, setting: &Declaration, series: Option<usize>, value: Option<Value>) {
        let count = self.series_count();
        let list = self.list_mut(setting);
        match series.filter(|&index| setting.takes_list && index < count) {
            Some(index) => {
                list.resize(count, list.first().cloned().flatten());
                list[index] = value;
            }
            None if setting.takes_list && list.len() > 1 => *list = vec![value; count],
            None => *list = vec![value],
        }
    }

    /// Sets a value for each series, and so says how many there are.
    pub fn put_each(&mut self, setting: &Declaration, values: List) {
        *self.list_mut(setting) = values;
    }

    /// The view's place in the grammar's list.
    pub fn view_index(&self) -> usize {
        let given = self
            .list(self.grammar.view_setting)
            .first()
            .cloned()
            .flatten();
        let is_named = |view: &ViewEntry| given == Some(Value::Word(view.name));
        self.grammar.views.iter().position(is_named).unwrap_or(0)
    }

    pub fn view(&self) -> &'static ViewEntry {
        &self.grammar.views[self.view_index()]
    }

    /// A list of a setting that this view doesn't have makes no series.
    pub fn series_count(&self) -> usize {
        let scope = &self.view().scope;
        let lists = self
            .lists()
            .filter(|(setting, list)| list.len() > 1 && setting.is_in(scope));
        lists.map(|(_, list)| list.len()).max().unwrap_or(1)
    }

    /// Whether a link that gave no frame rate would get the view's own list of them.
    pub(super) fn takes_usual_rates(&self) -> bool {
        !self.view().form.rates.is_empty() && self.lists().all(|(_, list)| list.len() <= 1)
    }

    pub(super) fn fill_in_rates(&mut self) {
        if self.takes_usual_rates() && self.list(&FPS).iter().all(Option::is_none) {
            let rates = self.view().form.rates.iter();
            self.put_each(&FPS, rates.map(|&fps| Some(Value::Number(fps))).collect());
        }
    }

    pub fn unlabelled_series(&self, index: usize) -> Series {
        let given = self.lists().filter_map(|(setting, list)| {
            let value = list.get(if list.len() == 1 { 0 } else { index })?;
            Some((setting.name, value.clone()?))
        });
        Series::new(
            &self.view().scope,
            index,
            self.series_count(),
            given.collect(),
        )
    }

    pub fn series(&self) -> Vec<Series> {
        let mut all = self.first_series(self.series_count());
        label_all(&mut all, &self.grammar.settings, || self.counting_list());
        all
    }

    pub(super) fn first_series(&self, count: usize) -> Vec<Series> {
        (0..count)
            .map(|index| self.unlabelled_series(index))
            .collect()
    }

    /// The ends of the x axis: the link's, or else the view's.
    pub fn range(&self) -> [Option<f64>; 2] {
        let series = self.unlabelled_series(0);
        let usual = self.view().form.x.usual.as_ref();
        [
            series.get(&MIN).or(usual.map(|range| *range.start())),
            series.get(&MAX).or(usual.map(|range| *range.end())),
        ]
    }

    /// Whether the inspector's step is the whole figure.
    pub fn is_step_alone(&self) -> bool {
        let mut given = self.list(&PANEL).iter().flatten();
        given.any(|panel| panel.typed() == STEP_PANEL)
    }

    /// The setting that tells series apart unless the link says otherwise.
    pub(super) fn usual_list(&self) -> SettingRef {
        if FPS.is_in(&self.view().scope) {
            &FPS
        } else {
            self.grammar.usual_list
        }
    }
}
