//! The link: the one grammar of the address bar, embeds, wiki templates and the command line.

mod edit;
mod read;

use std::fmt;

use hangtime_figure::{Note, Offer};
use hangtime_recording::Recording;

use crate::series::{Series, label_all};
use crate::settings::{SETTINGS, Setting, Value};
use crate::sim::Setup;
use crate::views::{VIEWS, View};

pub(crate) const MOST_SERIES: usize = 8;

/// A valid link. Parse one from text; displaying it gives its written form.
#[derive(Clone)]
pub struct Link {
    /// For each row of the settings table: nothing, one value, or one for each series.
    /// `None` is that series' default.
    lists: Vec<Vec<Option<Value>>>,
    /// Names that were read but are not settings.
    pub(crate) warnings: Vec<Note>,
}

/// Why there is no figure.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Refusal {
    pub message: String,
    /// The same link with the faults mended or left out.
    pub fix: Option<Offer>,
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, fix: None }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

fn row_of(setting: &Setting) -> usize {
    SETTINGS
        .iter()
        .position(|row| row.name == setting.name)
        .unwrap_or_default()
}

impl Link {
    fn empty() -> Self {
        Self {
            lists: vec![Vec::new(); SETTINGS.len()],
            warnings: Vec::new(),
        }
    }

    pub(crate) fn list(&self, setting: &Setting) -> &[Option<Value>] {
        &self.lists[row_of(setting)]
    }

    fn list_mut(&mut self, setting: &Setting) -> &mut Vec<Option<Value>> {
        &mut self.lists[row_of(setting)]
    }

    pub fn view(&self) -> &'static View {
        let given = self.list(Setting::named("view")).first().cloned().flatten();
        VIEWS
            .iter()
            .find(|view| given == Some(Value::Word(view.name)))
            .unwrap_or(&VIEWS[0])
    }

    /// A list of a setting that this view doesn't have makes no series.
    pub fn series_count(&self) -> usize {
        let view = self.view();
        let lists = SETTINGS
            .iter()
            .zip(&self.lists)
            .filter(|(setting, _)| setting.is_in(view));
        lists.map(|(_, list)| list.len()).max().unwrap_or(0).max(1)
    }

    fn unlabelled_series(&self, index: usize) -> Series {
        let given = SETTINGS
            .iter()
            .zip(&self.lists)
            .filter_map(|(setting, list)| {
                let value = list.get(if list.len() == 1 { 0 } else { index })?.clone()?;
                Some((setting, value))
            });
        Series::new(self.view(), index, given.collect())
    }

    pub(crate) fn series(&self) -> Vec<Series> {
        let mut all: Vec<_> = (0..self.series_count())
            .map(|index| self.unlabelled_series(index))
            .collect();
        label_all(&mut all);
        all
    }

    /// The first series' rules, floor and start, with no commands yet.
    pub fn recording(&self) -> Recording {
        let setup = Setup::of(&self.unlabelled_series(0));
        setup.recording_in(setup.world())
    }

    /// The ends of the x axis: the link's, or else the view's.
    pub(crate) fn range(&self) -> [Option<f64>; 2] {
        let (series, usual) = (self.unlabelled_series(0), self.view().range);
        [0, 1].map(|end| {
            series
                .try_number(["min", "max"][end])
                .or(usual.map(|range| range[end]))
        })
    }

    /// The lists as they are written: without defaults, and with one value for a list of twins.
    fn written_lists(&self) -> Vec<Vec<Option<Value>>> {
        let (view, count) = (self.view(), self.series_count());
        let all: Vec<_> = (0..MOST_SERIES)
            .map(|index| self.unlabelled_series(index))
            .collect();
        let mut lists = self.lists.clone();
        for (setting, list) in SETTINGS.iter().zip(&mut lists) {
            let is_default = |series: &Series| {
                series
                    .given(setting)
                    .is_none_or(|given| series.default(setting).as_ref() == Some(given))
            };
            if all[..count.max(list.len())].iter().all(is_default) {
                list.clear();
            } else if list.iter().all(|value| *value == list[0]) {
                list.truncate(1);
            }
        }
        lists[row_of(Setting::named("view"))] = vec![Some(Value::Word(view.name))];

        // Series that are all alike still need one list to say how many they are.
        let mut written = Self {
            lists,
            warnings: Vec::new(),
        };
        if written.series_count() < count {
            let setting = self.usual_list();
            *written.list_mut(setting) = all[..count]
                .iter()
                .map(|series| series.value(setting))
                .collect();
        }
        written.lists
    }

    /// The setting that tells series apart unless the link says otherwise.
    fn usual_list(&self) -> &'static Setting {
        let fps = Setting::named("fps");
        if fps.is_in(self.view()) {
            fps
        } else {
            Setting::named("game")
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for (setting, list) in SETTINGS
            .iter()
            .zip(self.written_lists())
            .filter(|(_, list)| !list.is_empty())
        {
            let values: Vec<_> = list
                .iter()
                .map(|value| value.as_ref().map_or("default".into(), Value::to_string))
                .collect();
            write!(out, "{separator}{}={}", setting.name, values.join(","))?;
            separator = "&";
        }
        Ok(())
    }
}
