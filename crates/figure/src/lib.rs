//! What a view says, as plain data: panels to draw, a table and a sentence.
//! Studies make figures and charts draw them, and neither knows the other.

#![warn(missing_docs)]

mod choices;
mod citation;
mod columns;
pub mod escape;
mod footnote;
mod formats;
mod formula;
mod model;
mod motion;
pub mod number;
mod panel;
mod picture;
mod prose;
mod site;
mod snippet;
mod table;

use serde::{Deserialize, Serialize};

pub use choices::{Choices, Reference, UnknownColumns};
pub use citation::Basis;
pub use columns::{Columns, Unit};
pub use footnote::{Code, Footnote};
pub use formats::TableMarkup;
pub use formula::{Equation, Formula, FormulaMarkup};
pub use model::{Camera, Floor, FloorKind, Model, Path, Pin, PinKind, Position, Projection, Rim};
pub use motion::{Blast, Hands, HeldKeys, Look, Moment, Mover, Stance, Zones};
pub use panel::{
    Axis, Cells, Fill, Framing, Ink, Line, Mark, Marker, Panel, PanelKind, Point, Rule, Stroke,
};
pub use picture::PICTURE_WIDTH;
pub use site::{Site, SiteError};
pub use snippet::SnippetMarkup;
pub use table::{Cell, Column, Headings, Table};

/// The release that a picture or a citation names.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A view's whole answer.
///
/// ```
/// use hangtime_figure::{Axis, Figure, Ink, Panel};
///
/// let against_time = |y| Panel::new(Axis::new("Time", "s"), y);
/// let figure = Figure::default()
///     .with_series("1", "125 fps", Ink::Series(0))
///     .with_panel("height", against_time(Axis::new("Height", "units")))
///     .with_panel("speed", against_time(Axis::new("Speed", "units/s")));
///
/// assert_eq!(figure.panel_index("speed"), Some(1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// The link's title, or else the view's question. It is the user's text: escape it.
    pub title: String,
    /// Its author wants the title left off the figure.
    pub hides_title: bool,
    /// The answer in words, which is also the alt text.
    pub sentence: String,
    /// What else there is to say, a sentence each. A page lists them under the figure.
    pub details: Vec<String>,
    /// Its author's words in the sentence's place on a picture. Empty ones leave that out.
    pub subtitle: Option<String>,
    /// What its data are, to stand under it in an article. It may be the user's text.
    pub caption: String,
    /// The settings that differ from the defaults, in words.
    pub settings: String,
    /// What the answer rests on, a game at a time.
    pub basis: Vec<Basis>,
    /// The query that gives this figure, without its `?`.
    pub link: String,
    /// What the reader should know before trusting it.
    pub notes: Vec<Note>,
    /// Other views of the same thing, for a reader who wants to go further.
    pub related: Vec<Offer>,
    /// The colours that the link asks for.
    pub theme: Theme,
    /// The lead panel's width over its height, where its author has chosen one.
    pub aspect: Option<f64>,
    /// Its picture's width, where its author has chosen one.
    pub width: Option<f64>,
    /// The things that it compares, in order.
    pub series: Vec<Series>,
    /// Drawn one under another.
    pub panels: Vec<Panel>,
    /// The ids of the other panels that its author could choose.
    pub spare_panels: Vec<String>,
    /// Where the inspected step is.
    pub markers: Vec<Marker>,
    /// When the inspected step ends, on the clock of the figure's motion.
    pub inspected_seconds: Option<f32>,
    /// The numbers behind it.
    pub table: Table,
}

/// One of the things that a figure compares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// It stays the same when the label changes. A link's series are "1", "2" and so on.
    pub id: String,
    /// What the reader knows it by.
    pub label: String,
    /// Its marks are the ones in this ink.
    pub ink: Ink,
}

/// Something the reader should know before trusting the figure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    /// One or more sentences.
    pub text: String,
    /// A way round what it says.
    pub offer: Option<Offer>,
}

/// Another link that the reader may want instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    /// What a button for it says.
    pub label: String,
    /// A query, without its `?`.
    pub link: String,
}

/// The colours that a figure is drawn in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    /// The reader's own on a page, and light in an image.
    #[default]
    Auto,
    /// Dark on white.
    Light,
    /// Light on dark.
    Dark,
}

impl From<String> for Note {
    fn from(text: String) -> Self {
        Self { text, offer: None }
    }
}

impl Figure {
    /// Names the marks of one ink.
    pub fn with_series(mut self, id: &str, label: &str, ink: Ink) -> Self {
        self.series.push(Series {
            id: id.into(),
            label: label.into(),
            ink,
        });
        self
    }

    /// Adds a panel under those that are there.
    pub fn with_panel(mut self, id: &str, panel: Panel) -> Self {
        self.panels.push(panel.with_id(id));
        self
    }

    /// Gives the figure its table.
    pub fn with_table(self, table: Table) -> Self {
        Self { table, ..self }
    }

    /// What is written over the figure.
    pub fn shown_title(&self) -> &str {
        if self.hides_title { "" } else { &self.title }
    }

    /// What is written under the title: the author's subtitle, or else the sentence.
    pub fn shown_subtitle(&self) -> &str {
        self.subtitle.as_ref().unwrap_or(&self.sentence)
    }

    /// The index of the panel with this id.
    pub fn panel_index(&self, id: &str) -> Option<usize> {
        self.panels.iter().position(|panel| panel.id == id)
    }

    /// The index of the panel to which a y range applies: the first with a y scale. A place that only
    /// illustrates the charts, and can't be zoomed, is passed over for them.
    pub fn lead_panel(&self) -> Option<usize> {
        let illustrates = |panel: &Panel| panel.kind == PanelKind::Place && !panel.zoomable;
        let mut panels = self.panels.iter();
        let chart = panels
            .clone()
            .position(|panel| panel.has_y_scale() && !illustrates(panel));
        chart.or_else(|| panels.position(Panel::has_y_scale))
    }
}
