//! Making a table a column at a time, so that a column's name, heading, unit and value stand
//! together.

use serde::{Deserialize, Serialize};

use crate::{Cell, Column, Footnote, Table};

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    /// A count, a ratio, a flag or words.
    None,
    /// The games' unit of length.
    Units,
    /// A speed.
    UnitsPerSecond,
    /// The speed that each second adds.
    Gain,
    /// A time, for a whole run.
    Seconds,
    /// A time, for a step or a jump.
    Milliseconds,
    /// A frame rate.
    Fps,
    /// An angle.
    Degrees,
    /// A share.
    Percent,
    /// How fast a fall speeds up.
    Gravity,
    /// A rate of turning.
    DegreesPerSecond,
    /// The speed of a mouse.
    CentimetresPerSecond,
}

impl Unit {
    /// As it is written after a number.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Units => "units",
            Self::UnitsPerSecond => "units/s",
            Self::Gain => "units/s per second",
            Self::Seconds => "s",
            Self::Milliseconds => "ms",
            Self::Fps => "fps",
            Self::Degrees => "°",
            Self::Percent => "%",
            Self::Gravity => "units/s²",
            Self::DegreesPerSecond => "°/s",
            Self::CentimetresPerSecond => "cm/s",
        }
    }

    /// More decimals than this would mean nothing to a player.
    pub(crate) fn most_decimals(self) -> u8 {
        match self {
            Self::Gain => 0,
            Self::Degrees => 1,
            Self::Seconds => 3,
            _ => 2,
        }
    }
}

/// A table in the making, with a row for each of some things. [`Table::of`] starts one.
pub struct Columns<Row> {
    rows: Vec<Row>,
    table: Table,
}

impl Table {
    /// A table with a row for each of these things, and no columns yet.
    ///
    /// ```
    /// use hangtime_figure::{Headings, Table, Unit};
    ///
    /// let jumps = Table::of([("60 fps", 44.89), ("125 fps", 48.528)])
    ///     .column("series", "Series", Unit::None, |jump| jump.0)
    ///     .column("apex", "Height", Unit::Units, |jump| jump.1)
    ///     .decimals(1)
    ///     .finish();
    /// assert_eq!(jumps.shown_rows(Headings::Words).last().unwrap(), ["125 fps", "48.5"]);
    /// assert_eq!(jumps.columns[1].title(Headings::Words), "Height (units)");
    /// ```
    pub fn of<Row>(rows: impl IntoIterator<Item = Row>) -> Columns<Row> {
        let rows: Vec<Row> = rows.into_iter().collect();
        let mut table = Self::default();
        table.rows.resize(rows.len(), Vec::new());
        Columns { rows, table }
    }
}

impl<Row> Columns<Row> {
    /// Adds a column on the right. A reader is shown its numbers as whole ones, unless
    /// [`Self::decimals`] follows.
    pub fn column<Value: Into<Cell>>(
        mut self,
        name: &str,
        heading: &str,
        unit: Unit,
        value: impl Fn(&Row) -> Value,
    ) -> Self {
        let cell = |index: usize| value(&self.rows[index]).into();
        self.table.push(name, heading, unit, &cell);
        self
    }

    /// How many decimals of the last column a reader is shown.
    pub fn decimals(mut self, decimals: u8) -> Self {
        if let Some(column) = self.table.columns.last_mut() {
            column.decimals = decimals;
        }
        self
    }

    /// Says how each value of the last column is known.
    pub fn footnotes(mut self, footnote: impl Fn(&Row) -> Option<Footnote>) -> Self {
        if let Some(column) = self.table.columns.last_mut() {
            column.footnotes = self.rows.iter().map(footnote).collect();
        }
        self
    }

    /// Marks the rows that the figure's sentence advises.
    pub fn marking(mut self, is_advised: impl Fn(&Row) -> bool) -> Self {
        let indexes = 0..self.rows.len();
        self.table.marked = indexes
            .filter(|&index| is_advised(&self.rows[index]))
            .collect();
        self
    }

    /// Names the few columns that say what the marked rows advise, and why.
    pub fn advising_by<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.table.advice_columns = names.into_iter().map(String::from).collect();
        self
    }

    /// The table, with the columns so far.
    pub fn finish(self) -> Table {
        self.table
    }
}

impl Table {
    fn push(&mut self, name: &str, heading: &str, unit: Unit, cell: &dyn Fn(usize) -> Cell) {
        self.columns.push(Column {
            name: name.into(),
            heading: heading.into(),
            unit,
            decimals: 0,
            footnotes: Vec::new(),
        });
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.push(cell(index));
        }
    }
}
