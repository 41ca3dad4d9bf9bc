//! A link to one of the views.

use std::fmt;
use std::str::FromStr;

use hangtime_recording::Recording;

use crate::link::Query;
use crate::refusal::{Cause, Refusal};
use crate::settings::excerpt;
use crate::views::{GRAMMAR, VIEWS, View};

/// A valid link. Parse one from text; displaying it gives its written form.
#[derive(Clone)]
pub struct Link {
    pub(super) query: Query,
}

impl Link {
    /// The question that it asks.
    pub fn view(&self) -> &'static View {
        &VIEWS[self.query.view_index()]
    }

    /// How many series it has. A list of a setting that its view doesn't have makes none.
    pub fn series_count(&self) -> usize {
        self.query.series_count()
    }

    /// The first series' rules, floor and start, with no commands yet.
    pub fn recording(&self) -> Recording {
        self.query.unlabelled_series(0).setup().recording()
    }

    /// This link with one setting as `text` spells it, for one series (from 0) or for all.
    pub fn try_with(&self, name: &str, series: Option<usize>, text: &str) -> Result<Self, Refusal> {
        let unknown = || Cause::UnknownSetting {
            name: excerpt(name),
        };
        let setting = GRAMMAR.find(name).ok_or_else(unknown)?;
        let query = self.query.try_with(setting, series, text)?;
        Ok(Self { query })
    }

    /// This link with a copy of a series at the end, at another frame rate where there is one.
    pub fn with_series_added(&self, copied: usize) -> Self {
        let mut link = self.clone();
        link.query.add_series(copied);
        link
    }

    /// This link without a series (from 0), unless that is its only one.
    pub fn with_series_removed(&self, index: usize) -> Self {
        let mut link = self.clone();
        link.query.remove_series(index);
        link
    }
}

impl FromStr for Link {
    type Err = Refusal;

    /// Takes a whole address or only its query.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        Query::read(&GRAMMAR, text).map(|query| Self { query })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.query.fmt(out)
    }
}
