//! A link to one of the views.

use std::fmt;
use std::str::FromStr;

use hangtime_figure::{Camera, Note};
use hangtime_links::common::{MAP, SHA256, camera_of};
use hangtime_links::{Aspect, Query, Series};
use hangtime_recording::Recording;

use super::notes::Notes;
use crate::refusal::Refusal;
use crate::views::{GRAMMAR, VIEWS, View, course};

/// A valid link. Parse one from text; displaying it gives its written form.
#[derive(Clone)]
pub struct Link {
    pub(crate) query: Query,
}

impl Link {
    /// The question that it asks.
    pub fn view(&self) -> &'static View {
        &VIEWS[self.query.view_index()]
    }

    /// The paragraphs of its view's explanation that concern its games and its settings.
    pub fn why(&self) -> Vec<&'static str> {
        self.why_for(&self.query.series())
    }

    pub(super) fn why_for(&self, all: &[Series]) -> Vec<&'static str> {
        let paragraphs = self.view().why.iter();
        let apt = paragraphs.filter(|why| all.iter().any(|series| why.concerns(series)));
        apt.map(|why| why.text).collect()
    }

    /// The name of the map that it needs, if its view is of one.
    pub fn map(&self) -> Option<String> {
        let series = self.query.unlabelled_series(0);
        series.view_has(Aspect::Map).then(|| series.get(&MAP).0)
    }

    /// The start of the SHA-256 of the map that it was made with, which may be empty.
    pub fn checksum(&self) -> String {
        self.query
            .unlabelled_series(0)
            .get(&SHA256)
            .unwrap_or_default()
    }

    /// Where it has a map seen from.
    pub fn camera(&self) -> Camera {
        camera_of(&self.query.unlabelled_series(0))
    }

    /// How many series it has. A list of a setting that its view doesn't have makes none.
    pub fn series_count(&self) -> usize {
        self.query.series_count()
    }

    /// What it has that is not used as given, and whatever else a reader should know before it is run.
    pub fn notes(&self) -> Vec<Note> {
        Notes::of(self, &self.query.series()).into_list()
    }

    /// Its written form, followed by whatever it had that names no setting. An editor should keep
    /// that, since it is most often a misspelling that has yet to be mended.
    pub fn with_unknown_names(&self) -> String {
        self.query.with_strays()
    }

    /// The first series' rules, floor and start, with no commands yet.
    pub fn recording(&self) -> Recording {
        let series = self.query.unlabelled_series(0);
        let setup = series.setup();
        match series.view_has(Aspect::Drawing) {
            true => setup.recording_in(course::course_of(&series).scene(&setup)),
            false => setup.recording(),
        }
    }

    /// This link with one setting as `text` spells it, for one series (from 0) or for all.
    pub fn with_setting(
        &self,
        name: &str,
        series: Option<usize>,
        text: &str,
    ) -> Result<Self, Refusal> {
        self.with_settings(&[(name, text)], series)
    }

    /// This link with several settings changed at once, each a name and a text. Only the result need be valid.
    pub fn with_settings(
        &self,
        changes: &[(&str, &str)],
        series: Option<usize>,
    ) -> Result<Self, Refusal> {
        let query = self.query.with_named(changes, series)?;
        Ok(Self { query })
    }

    /// This link without the values that its view, its games or its other settings have no use for.
    pub fn without_unused(&self) -> Self {
        let mut link = self.clone();
        link.query.clear_unused();
        link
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
        let query = Query::read(&GRAMMAR, text)?;
        Ok(Self { query })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.query.fmt(out)
    }
}
