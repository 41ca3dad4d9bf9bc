use hangtime_figure::{Table, Unit};

use super::measure::Row;
use crate::views::shared::grade::Grade;
use crate::views::shared::human::with_tries;
use crate::views::shared::in_map::with_position;
use crate::views::shared::table::table_of;

pub(super) fn of(rows: &[Row]) -> Table {
    let table = table_of(rows, |row| row.series)
        .column("reachable", "Makes it", Unit::None, |row| {
            row.ends.is_ok().then(|| row.landed().is_some())
        })
        .column("grade", "Easiest way", Unit::None, |row| {
            row.grade
                .filter(|_| row.ends.is_ok())
                .map(|grade| match grade {
                    Grade::Plain if row.coasts() => "no keys",
                    Grade::Plain if row.is_from_a_pad() => "steering",
                    grade => grade.name(),
                })
        });
    let table = with_position(table, "takeoff_", "Take-off", |row| {
        row.landed().map(|run| run.track.body(run.take_off).origin)
    })
    .column("yaw", "Direction of the run", Unit::Degrees, |row| {
        row.landed().map(|run| run.degrees())
    })
    .decimals(2);
    let table = with_position(table, "landing_", "Landing", |row| {
        let run = row.landed()?;
        Some(run.track.body(run.landing?).origin)
    });
    with_tries(table, rows.iter().any(Row::is_human), |row| {
        row.tries_made()
    })
    .finish()
}
