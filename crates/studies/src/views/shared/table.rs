//! The column that every view's table begins with.

use hangtime_figure::{Columns, Table, Unit};
use hangtime_links::Series;

pub fn table_of<'a, Row>(
    rows: impl IntoIterator<Item = Row>,
    series: impl Fn(&Row) -> &'a Series,
) -> Columns<Row> {
    Table::of(rows).column("series", "Series", Unit::None, |row| {
        series(row).name.as_str()
    })
}
