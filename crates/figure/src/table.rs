use serde::{Deserialize, Serialize};

use crate::{Footnote, Unit, number};

/// A figure's numbers. [`Table::of`] makes one a column at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// What its numbers are. Without one, the figure's title and settings stand in.
    pub caption: String,
    /// From the left.
    pub columns: Vec<Column>,
    /// The columns that an author has left out. The rows have no cells for them.
    pub spare_columns: Vec<Column>,
    /// Each has a cell for every column.
    pub rows: Vec<Vec<Cell>>,
    /// The indexes of the rows that the figure's sentence advises.
    pub marked: Vec<usize>,
    /// The names of the columns that say what those rows advise, and why. An author may have left
    /// some out of the table.
    pub advice_columns: Vec<String>,
}

/// What all the cells of a column share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Its name in CSV, JSON and the API.
    pub name: String,
    /// What a reader would call it.
    pub heading: String,
    /// What its numbers measure.
    pub unit: Unit,
    /// How many decimals a reader is shown. CSV and JSON keep more.
    pub decimals: u8,
    /// How each row's value is known. It is empty in a column that doesn't say.
    pub footnotes: Vec<Option<Footnote>>,
}

impl Column {
    /// As [`Self::decimals`], it keeps every digit in every format.
    pub const EXACT: u8 = u8::MAX;

    /// What stands above it: "apex", or "Height (units)".
    pub fn title(&self, headings: Headings) -> String {
        match (headings, self.unit.symbol()) {
            (Headings::Names, _) => self.name.clone(),
            (Headings::Words, "") => self.heading.clone(),
            (Headings::Words, unit) => format!("{} ({unit})", self.heading),
        }
    }

    /// How the value in a row is known.
    pub fn footnote(&self, row: usize) -> Option<&Footnote> {
        self.footnotes.get(row)?.as_ref()
    }

    pub(crate) fn decimals_under(&self, headings: Headings) -> u8 {
        match headings {
            Headings::Names => self.decimals,
            Headings::Words => self.decimals.min(self.unit.most_decimals()),
        }
    }
}

/// Whom a table is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headings {
    /// The names that programs read.
    Names,
    /// Words and units, over numbers that are rounded to suit their units.
    Words,
}

impl Headings {
    /// Each with its name on the command line and in the API.
    pub const NAMED: &[(&str, Self)] = &[("names", Self::Names), ("words", Self::Words)];
}

/// One value of a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// A value that doesn't exist, such as the air time of a jump that never lands.
    Null,
    /// A finite number.
    Number(f64),
    /// Yes or no.
    Flag(bool),
    /// Words, which may be the user's: escape them.
    Text(String),
    /// One of a few things, each of which has a name for programs.
    Choice {
        /// As a link spells it.
        name: String,
        /// What a reader would call it.
        label: String,
    },
    /// Another figure.
    Link {
        /// What a reader presses. These are Hangtime's own words.
        label: String,
        /// A query, without its `?`.
        query: String,
    },
}

impl Table {
    /// Every cell as a reader is shown it.
    pub fn shown_rows(&self, headings: Headings) -> impl Iterator<Item = Vec<String>> {
        self.shown_rows_at(0..self.rows.len(), headings)
    }

    /// The rows of these indexes as a reader is shown them, with the whole table's decimals.
    pub fn shown_rows_at(
        &self,
        indexes: impl Iterator<Item = usize>,
        headings: Headings,
    ) -> impl Iterator<Item = Vec<String>> {
        let decimals_of = |column| self.shown_decimals(column, headings);
        let decimals: Vec<_> = (0..self.columns.len()).map(decimals_of).collect();
        let show = move |(cell, &decimals): (&Cell, &usize)| match cell {
            Cell::Null => "–".into(),
            Cell::Number(value) if decimals == usize::from(Column::EXACT) => value.to_string(),
            Cell::Number(value) => number::fixed(*value, decimals),
            Cell::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
            Cell::Text(text) => text.clone(),
            Cell::Choice { name, .. } | Cell::Link { query: name, .. }
                if headings == Headings::Names =>
            {
                name.clone()
            }
            Cell::Choice { label, .. } | Cell::Link { label, .. } => label.clone(),
        };
        indexes.map(move |index| self.rows[index].iter().zip(&decimals).map(show).collect())
    }

    /// A column of whole numbers needs none, whatever it might have held.
    fn shown_decimals(&self, column: usize, headings: Headings) -> usize {
        let has_fraction =
            |cell: &Cell| matches!(cell, Cell::Number(value) if value.fract() != 0.0);
        if self.rows.iter().any(|row| has_fraction(&row[column])) {
            self.columns[column].decimals_under(headings).into()
        } else {
            0
        }
    }

    /// Text lines up on the left, and all else on the right.
    pub fn is_text(&self, column: usize) -> bool {
        self.rows.iter().any(|row| {
            matches!(
                row[column],
                Cell::Text(_) | Cell::Choice { .. } | Cell::Link { .. }
            )
        })
    }
}

impl Cell {
    /// The query that it links to.
    pub fn link(&self) -> Option<&str> {
        match self {
            Self::Link { query, .. } => Some(query),
            _ => None,
        }
    }
}

impl From<f64> for Cell {
    fn from(value: f64) -> Self {
        if value.is_finite() {
            Self::Number(value)
        } else {
            Self::Null
        }
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}

impl From<bool> for Cell {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}
