//! The ids of a figure's panels and series, the headings of its columns, and how it is framed.
//!
//! They stand beside the [`Figure`], not in it, because programs write its structs out field by
//! field, and a new field would break them.

use serde::{Deserialize, Serialize};

use crate::{Figure, HeadedTable, Heading, Ink, Panel};

/// What the parts of a figure are called. [`Draft`] makes the two together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outline {
    /// The id of each of [`Figure::panels`], in order.
    pub panels: Vec<String>,
    /// The ids of the other panels that its author could choose.
    pub spare_panels: Vec<String>,
    /// The things that the figure compares, in order.
    pub series: Vec<Series>,
    /// The heading of each of the table's columns, in order.
    pub columns: Vec<Heading>,
    /// Those of the columns that its author has left out.
    pub spare_columns: Vec<Heading>,
    /// As [`crate::Choices::subtitle`].
    pub subtitle: Option<String>,
    /// As [`crate::Choices::aspect`].
    pub aspect: Option<f64>,
}

/// One of the things that a figure compares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Series {
    /// It stays the same when the label changes. A link's series are "1", "2" and so on.
    pub id: String,
    /// What the reader knows it by.
    pub label: String,
    /// Its marks are the ones in this ink.
    pub ink: Ink,
}

impl Outline {
    /// What is written under the figure's title.
    pub fn subtitle<'a>(&'a self, figure: &'a Figure) -> &'a str {
        self.subtitle.as_ref().unwrap_or(&figure.sentence)
    }

    /// Where the panel with this id is in [`Figure::panels`].
    pub fn panel_index(&self, id: &str) -> Option<usize> {
        self.panels.iter().position(|known| known == id)
    }
}

/// A figure being put together, each part with its name.
///
/// ```
/// use hangtime_figure::{Axis, Draft, Ink, Panel};
///
/// let against_time = |y| Panel::new(Axis::new("Time", "s"), y);
/// let Draft { figure, outline, .. } = Draft::default()
///     .series("1", "125 fps", Ink::Series(0))
///     .panel("height", against_time(Axis::new("Height", "units")))
///     .panel("speed", against_time(Axis::new("Speed", "units/s")));
///
/// let speed = outline.panel_index("speed").unwrap();
/// assert_eq!(figure.panels[speed].y.name, "Speed");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Draft {
    /// The figure so far.
    pub figure: Figure,
    /// The names of its parts.
    pub outline: Outline,
}

impl Draft {
    /// Names the marks of one ink.
    pub fn series(mut self, id: &str, label: &str, ink: Ink) -> Self {
        self.outline.series.push(Series {
            id: id.into(),
            label: label.into(),
            ink,
        });
        self
    }

    /// Adds a panel under those that are there.
    pub fn panel(mut self, id: &str, panel: Panel) -> Self {
        self.outline.panels.push(id.into());
        self.figure.panels.push(panel);
        self
    }

    /// Gives the figure its table.
    pub fn table(mut self, table: HeadedTable) -> Self {
        self.outline.columns = table.headings;
        self.figure.table = table.table;
        self
    }
}
