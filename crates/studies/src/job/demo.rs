//! What a caller holds of a demo: the file, and a query for one of its figures.

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

use hangtime_demo::{Play, ReadError};
use hangtime_figure::{Figure, escape};
use hangtime_lab::{Work, finish};
use hangtime_links::common::{MAX, MIN, THEME, TITLE, choices_of};
use hangtime_links::{Control, Query};
use serde::Serialize;

use super::assemble::no_such_columns;
use super::slices::Job;
use super::study::Study;
use crate::refusal::Refusal;
use crate::views::demo::{self, DemoTable, File, GRAMMAR};

/// A demo that has been read. Clones share it.
///
/// ```
/// use hangtime_studies::DemoFile;
///
/// let bytes = std::fs::read("../../tests/demos/q3-125fps.dm_68").unwrap();
/// let file = DemoFile::read(&bytes, "q3-125fps.dm_68").unwrap();
/// let study = file.job("view=jump&jump=2".parse().unwrap(), None).finish().unwrap();
/// assert!(study.figure.sentence.contains("rises 48.13 units"));
/// ```
#[derive(Clone)]
pub struct DemoFile(Rc<File>);

impl DemoFile {
    /// The name gives the protocol, and is shown with the figures.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        finish(Self::read_in_slices(bytes, name, &Work::default()))
    }

    /// The same, reporting its progress and pausing as `work` asks.
    pub async fn read_in_slices(bytes: &[u8], name: &str, work: &Work) -> Result<Self, ReadError> {
        Ok(Self(Rc::new(File::read(bytes, name, work).await?)))
    }

    /// For each of the demo's players, in order.
    pub fn plays(&self) -> &[Play] {
        &self.0.plays
    }

    /// A few words for each player, to choose among them by.
    pub fn player_labels(&self) -> Vec<String> {
        (0..self.plays().len())
            .map(|place| self.0.player_label(place))
            .collect()
    }

    /// The place of the player that figures show unless they are told: the one seen longest.
    pub fn main_player(&self) -> Option<usize> {
        self.0.demo.main_player()
    }

    /// What each player did, or else that nobody plays.
    pub fn sentences(&self) -> Vec<String> {
        demo::sentences(&self.0)
    }

    /// What is wrong with the file, if anything.
    pub fn notes(&self) -> Vec<String> {
        demo::file_notes(&self.0)
    }

    /// A figure that has only a table of the whole file, whoever it follows. Its caption suits a
    /// table of several files too.
    pub fn table(&self, kind: DemoTable) -> Figure {
        kind.of(&self.0)
    }

    /// Works out one figure. `view=race` needs a rival.
    pub fn job(&self, link: DemoLink, rival: Option<&Self>) -> Job {
        let file = Rc::clone(&self.0);
        let rival = rival.map(|rival| Rc::clone(&rival.0));
        Job::of_file(async move |work| {
            link.shape(demo::study(&link.query, &file, rival.as_deref(), work).await?)
        })
    }
}

/// Which figure of a demo is wanted, with an author's choices. It is written as a link's query is.
#[derive(Clone)]
pub struct DemoLink {
    query: Query,
}

/// What the page's controls show of a [`DemoLink`]. It is only for serializing.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DemoControls {
    link: String,
    series_count: usize,
    settings: Vec<Control>,
}

impl DemoLink {
    /// This one with some settings as their texts spell them, for one series (from 0) or for all.
    pub fn with_settings(
        &self,
        changes: &[(&str, &str)],
        series: Option<usize>,
    ) -> Result<Self, Refusal> {
        let query = self.query.with_named(changes, series)?;
        Ok(Self { query })
    }

    /// This one for two demos. It is refused if it names a figure of one.
    pub fn as_race(&self) -> Result<Self, Refusal> {
        let named = self
            .query
            .list(GRAMMAR.view_setting)
            .iter()
            .flatten()
            .next();
        match named.map(|view| view.typed()) {
            Some(view) if view != "race" => {
                Err(format!("view={view} is a figure of one demo, and two were given.").into())
            }
            _ => self.with_settings(&[("view", "race")], None),
        }
    }

    /// What the page's controls should show.
    pub fn controls(&self) -> DemoControls {
        let all = self.query.series();
        let settings = GRAMMAR.settings.iter();
        DemoControls {
            link: self.to_string(),
            series_count: all.len(),
            settings: settings
                .map(|&setting| Control::of(setting, &self.query, &all))
                .collect(),
        }
    }

    fn shape(&self, mut figure: Figure) -> Result<Study, Refusal> {
        let asked = self.query.unlabelled_series(0);
        if let Some(title) = asked.get(&TITLE) {
            figure.title = escape::one_line(&title);
        }
        figure.theme = asked.get(&THEME);
        figure.notes.splice(0..0, self.query.warnings());
        // Views through time have cut their lines to these ends already.
        if let [only] = &mut figure.panels[..]
            && !only.equal_scale
        {
            only.x.min = asked.get(&MIN).or(only.x.min);
            only.x.max = asked.get(&MAX).or(only.x.max);
        }
        let shaped = figure.shaped(&choices_of(&asked));
        Ok(Study::without_runs(
            shaped.map_err(|fault| no_such_columns(&self.query, fault))?,
        ))
    }
}

impl FromStr for DemoLink {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let query = Query::read(&GRAMMAR, text)?;
        Ok(Self { query })
    }
}

impl fmt::Display for DemoLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.query.fmt(out)
    }
}
