//! Keeping a link's `columns` in step with its series. A column of one series ends in its number.

use std::cmp::Ordering;

use super::values::Query;
use crate::settings::common::COLUMNS;

impl Query {
    /// Gives the last series the columns that any other has, each after the last of its kind.
    pub(super) fn add_last_series_columns(&mut self) {
        let mut names = self.columns();
        for place in (0..names.len()).rev() {
            let Some((stem, _)) = stem_and_number(&names[place]) else {
                continue;
            };
            let name = format!("{stem}_{}", self.series_count());
            if !names.contains(&name) {
                names.insert(place + 1, name);
            }
        }
        self.set_columns(&names);
    }

    /// Drops the columns of a series (from 0) that has gone, and renumbers those of later ones.
    pub(super) fn remove_series_columns(&mut self, index: usize) {
        let renamed = |name: &String| match stem_and_number(name) {
            Some((stem, number)) => match number.cmp(&(index + 1)) {
                Ordering::Less => Some(name.clone()),
                Ordering::Equal => None,
                Ordering::Greater => Some(format!("{stem}_{}", number - 1)),
            },
            None => Some(name.clone()),
        };
        let names: Vec<_> = self.columns().iter().filter_map(renamed).collect();
        self.set_columns(&names);
    }

    fn columns(&self) -> Vec<String> {
        self.unlabelled_series(0).get(&COLUMNS)
    }

    fn set_columns(&mut self, names: &[String]) {
        if names != self.columns()
            && let Ok(edited) = self.with(&[(&COLUMNS, &names.join(","))], None)
        {
            *self = edited;
        }
    }
}

fn stem_and_number(name: &str) -> Option<(&str, usize)> {
    let (stem, number) = name.rsplit_once('_')?;
    Some((stem, number.parse().ok()?))
}
