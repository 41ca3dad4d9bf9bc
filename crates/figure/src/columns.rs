//! Making a table a column at a time, so that a column's name, heading, unit and value stand
//! together.

use serde::{Deserialize, Serialize};

use crate::{Cell, Column, Table};

/// What a number measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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

    /// More than these would mean nothing to a player.
    fn most_decimals(self) -> u8 {
        match self {
            Self::Gain => 0,
            Self::Degrees => 1,
            Self::Seconds => 3,
            _ => 2,
        }
    }
}

/// What a column is called, for programs and for readers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Heading {
    /// The column's [`Column::name`].
    pub name: String,
    /// What a reader would call it.
    pub words: String,
    /// What its numbers measure.
    pub unit: Unit,
}

impl Heading {
    /// "Height (units)".
    pub fn with_unit(&self) -> String {
        match self.unit.symbol() {
            "" => self.words.clone(),
            unit => format!("{} ({unit})", self.words),
        }
    }
}

/// A table in the making, with a row for each of some things. [`Table::of`] starts one.
pub struct Columns<Row> {
    rows: Vec<Row>,
    made: HeadedTable,
}

/// A table, with a heading for each of its columns.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HeadedTable {
    /// The columns and their cells.
    pub table: Table,
    /// In the same order as the columns.
    pub headings: Vec<Heading>,
}

impl Table {
    /// The table for people: each column has its heading for a name, and is rounded to suit its unit.
    pub fn in_words(mut self, headings: &[Heading]) -> Self {
        for (column, heading) in self.columns.iter_mut().zip(headings) {
            column.name = heading.with_unit();
            column.decimals = column.decimals.min(heading.unit.most_decimals());
        }
        self
    }

    /// A table with a row for each of these things, and no columns yet.
    ///
    /// ```
    /// use hangtime_figure::{Table, Unit};
    ///
    /// let jumps = Table::of([("60 fps", 44.89), ("125 fps", 48.528)])
    ///     .column("series", "Series", Unit::None, |jump| jump.0)
    ///     .column("apex", "Height", Unit::Units, |jump| jump.1)
    ///     .decimals(1)
    ///     .finish();
    /// assert_eq!(jumps.table.shown_rows().last().unwrap(), ["125 fps", "48.5"]);
    /// assert_eq!(jumps.headings[1].unit.symbol(), "units");
    /// ```
    pub fn of<Row>(rows: impl IntoIterator<Item = Row>) -> Columns<Row> {
        let rows: Vec<Row> = rows.into_iter().collect();
        let mut made = HeadedTable::default();
        made.table.rows.resize(rows.len(), Vec::new());
        Columns { rows, made }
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
        self.made.push(name, heading, unit, &cell);
        self
    }

    /// How many decimals of the last column a reader is shown.
    pub fn decimals(mut self, decimals: u8) -> Self {
        if let Some(column) = self.made.table.columns.last_mut() {
            column.decimals = decimals;
        }
        self
    }

    /// Marks the rows that the figure's sentence advises.
    pub fn marking(mut self, is_advised: impl Fn(&Row) -> bool) -> Self {
        let indexes = 0..self.rows.len();
        self.made.table.marked = indexes
            .filter(|&index| is_advised(&self.rows[index]))
            .collect();
        self
    }

    /// Names the few columns that say what the marked rows advise, and why.
    pub fn advising_by<'a>(mut self, names: impl IntoIterator<Item = &'a str>) -> Self {
        self.made.table.advice_columns = names.into_iter().map(String::from).collect();
        self
    }

    /// The table, with its headings.
    pub fn finish(self) -> HeadedTable {
        self.made
    }
}

impl HeadedTable {
    fn push(&mut self, name: &str, words: &str, unit: Unit, cell: &dyn Fn(usize) -> Cell) {
        self.table.columns.push(Column {
            name: name.into(),
            decimals: 0,
        });
        self.headings.push(Heading {
            name: name.into(),
            words: words.into(),
            unit,
        });
        for (index, row) in self.table.rows.iter_mut().enumerate() {
            row.push(cell(index));
        }
    }
}
