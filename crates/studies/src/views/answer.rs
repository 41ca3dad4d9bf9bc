//! What a view answers.

use hangtime_figure::{Note, Offer, Panel, Point, Table};
use hangtime_lab::Track;
use hangtime_recording::Verdict;

/// Where a step of a track is in a panel.
pub(crate) type Projection = fn(&Track, usize) -> Point;

#[derive(Default)]
pub(crate) struct Answer {
    /// A title in place of the view's question, where this link asks another.
    pub title: Option<String>,
    /// What its caption begins with, in place of the view's.
    pub subject: Option<String>,
    /// The rules that it rests on, in place of its view's.
    pub rests_on: Option<Vec<&'static str>>,
    pub wording: Wording,
    pub notes: Vec<Note>,
    pub related: Vec<Offer>,
    pub charts: Vec<Chart>,
    pub table: Table,
    /// In a view of runs: each series' track, for the inspector.
    pub tracks: Vec<Option<Track>>,
    /// What each series' run tries, where the figure tells of other attempts too.
    pub attempts: Vec<String>,
    /// The series, from 0, whose runs fail at what the link asks.
    pub misses: Vec<usize>,
    /// In a survey: how many items only some of the series can get to.
    pub unfair_items: Option<usize>,
    /// How a recording's states compare with the game's.
    pub verdict: Option<Verdict>,
    /// The series (from 0) and the step that the inspector should open on.
    pub inspected: Option<(usize, usize)>,
}

#[derive(Default)]
pub(crate) struct Wording {
    /// The sentence, up to its caveats and its full stop.
    pub answer: String,
    /// Each is a few words that change what the answer means.
    pub caveats: Vec<String>,
    /// Each is a whole sentence.
    pub details: Vec<String>,
}

impl Wording {
    /// An answer with nothing more to say.
    pub fn plain(answer: String) -> Self {
        Self {
            answer,
            ..Self::default()
        }
    }

    pub fn sentence(&self) -> String {
        match &self.caveats[..] {
            [] => format!("{}.", self.answer),
            caveats => format!("{} ({}).", self.answer, caveats.join("; ")),
        }
    }
}

pub(crate) struct Chart {
    /// The panel, whose id is one of those that its view declares.
    pub panel: Panel,
    /// Where a step is, in a panel that plots the answer's tracks.
    pub projection: Option<Projection>,
}

impl Chart {
    pub fn new(id: &str, panel: Panel) -> Self {
        Self {
            panel: panel.with_id(id),
            projection: None,
        }
    }

    /// A panel in which the inspected step is marked.
    pub fn of_tracks(id: &str, panel: Panel, projection: Projection) -> Self {
        Self {
            panel: panel.with_id(id),
            projection: Some(projection),
        }
    }
}
