//! The changes that a control makes to a link.

use super::read::Reader;
use super::{Link, MOST_SERIES, Refusal};
use crate::settings::{SETTINGS, Setting, Value, excerpt};
use crate::views::View;

/// What a new series is offered, in order, so that it differs from those already there.
const NEXT_FPS: [f64; MOST_SERIES] = [125.0, 333.0, 60.0, 250.0, 144.0, 76.0, 500.0, 43.0];

impl Link {
    /// Sets a value for one series, or for all.
    pub(crate) fn put(&mut self, setting: &Setting, series: Option<usize>, value: Option<Value>) {
        let count = self.series_count();
        let list = self.list_mut(setting);
        match series.filter(|&index| setting.takes_list && index < count) {
            Some(index) => {
                list.resize(count, list.first().cloned().flatten());
                list[index] = value;
            }
            None => {
                *list = vec![
                    value;
                    if setting.takes_list && list.len() > 1 {
                        count
                    } else {
                        1
                    }
                ]
            }
        }
    }

    /// This link with one setting as `text` spells it, for one series (from 0) or for all.
    pub fn try_with(&self, name: &str, series: Option<usize>, text: &str) -> Result<Self, Refusal> {
        let setting = Setting::find(name)
            .ok_or_else(|| format!("\"{}\" is not a setting.", excerpt(name)))?;
        let mut reader = Reader {
            link: self.clone(),
            faults: Vec::new(),
            mended: Vec::new(),
        };
        let value = reader.read_value(setting, text);
        reader.link.put(setting, series, value);
        // A range on one axis means nothing on another.
        if setting.name == "against" {
            reader.link.clear(&["min", "max"]);
        }
        reader.finish()
    }

    /// This link with a copy of a series at the end, at another frame rate where there is one.
    pub fn with_series_added(&self, copied: usize) -> Self {
        let (all, mut link) = (self.series(), self.clone());
        let Some(source) = all.get(copied).filter(|_| all.len() < MOST_SERIES) else {
            return link;
        };
        for list in link.lists.iter_mut().filter(|list| list.len() > 1) {
            list.push(list[copied].clone());
        }
        let setting = self.usual_list();
        let offers: Vec<Value> = match setting.name {
            "fps" => NEXT_FPS.map(Value::Number).into(),
            _ => setting
                .choices()
                .into_iter()
                .map(|(word, _)| Value::Word(word))
                .collect(),
        };
        let fresh = offers.into_iter().find(|offer| {
            all.iter()
                .all(|series| series.value(setting).as_ref() != Some(offer))
        });
        let kept = all.iter().map(|series| series.value(setting));
        *link.list_mut(setting) = kept.chain([fresh.or(source.value(setting))]).collect();
        link.clear_foreign_lists();
        link
    }

    pub fn with_series_removed(&self, index: usize) -> Self {
        let mut link = self.clone();
        if index < self.series_count() && self.series_count() > 1 {
            for list in link.lists.iter_mut().filter(|list| list.len() > 1) {
                list.remove(index);
            }
            link.clear(&["focus", "step"]);
        }
        link
    }

    /// The same settings in another view, less those that it doesn't have.
    pub(crate) fn in_view(&self, view: &View) -> Self {
        let mut link = self.clone();
        link.put(Setting::named("view"), None, Some(Value::Word(view.name)));
        link.clear(&["min", "max", "step", "focus", "title"]);
        for (_, list) in SETTINGS
            .iter()
            .zip(&mut link.lists)
            .filter(|(setting, _)| !setting.is_in(view))
        {
            list.clear();
        }
        link
    }

    pub(crate) fn without_step(&self) -> Self {
        let mut link = self.clone();
        link.clear(&["step"]);
        link
    }

    fn clear(&mut self, names: &[&str]) {
        for name in names {
            self.list_mut(Setting::named(name)).clear();
        }
    }

    /// Lists that this view ignores would otherwise be left with the wrong length.
    fn clear_foreign_lists(&mut self) {
        let view = self.view();
        for (_, list) in SETTINGS
            .iter()
            .zip(&mut self.lists)
            .filter(|(setting, list)| !setting.is_in(view) && list.len() > 1)
        {
            list.clear();
        }
    }
}
