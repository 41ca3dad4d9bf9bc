use hangtime_figure::{Table, Unit};
use hangtime_lab::AirStep;
use hangtime_links::Series;

use super::settings::WISH_ANGLE;
use crate::views::question::Question;
use crate::views::shared::table::table_of;

/// A smaller push, or error, would read as none.
pub(super) const VISIBLE: f64 = 0.005;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    /// `None` if no key pushes.
    pub step: Option<AirStep>,
}

pub(super) fn steps(question: &Question) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for series in &question.series {
        let angle = series.get(&WISH_ANGLE).map(f64::to_radians);
        let step = AirStep::fly(&series.setup(), angle);
        rows.push(Row { series, step });
    }
    rows
}

pub(super) fn length([along, side]: [f64; 2]) -> f64 {
    libm::hypot(along, side)
}

pub(super) fn apart(one: [f64; 2], other: [f64; 2]) -> f64 {
    length([other[0] - one[0], other[1] - one[1]])
}

/// How many degrees CPM's air control turns the motion, if that can be seen.
pub(super) fn control_turn(step: &AirStep) -> Option<f64> {
    let [pushed, turned] = [step.pushed, step.turned].map(|[along, side]| libm::atan2(side, along));
    Some((turned - pushed).abs().to_degrees()).filter(|&degrees| degrees >= VISIBLE)
}

pub(super) fn table(rows: &[Row]) -> Table {
    let speed = Unit::UnitsPerSecond;
    let mut table = table_of(rows, |row| row.series)
        .column("at_speed", "Speed", speed, |row| {
            Some(length(row.step?.before))
        })
        .decimals(2)
        .column("wish_angle", "Wish angle", Unit::Degrees, |row| {
            Some(row.step?.angle.to_degrees())
        })
        .decimals(2)
        .column("along", "Speed along the wish", speed, |row| {
            Some(row.step?.along)
        })
        .decimals(2)
        .column("limit", "Its limit", speed, |row| {
            Some(f64::from(row.step?.push.limit))
        })
        .decimals(2)
        .column("push", "Push", speed, |row| {
            row.step.map(|step| apart(step.before, step.pushed))
        })
        .decimals(2)
        .column("speed_exact", "Speed before rounding", speed, |row| {
            Some(length(row.step?.pushed))
        })
        .decimals(2)
        .column("speed_after", "Speed after", speed, |row| {
            Some(length(row.step?.after))
        })
        .decimals(2);
    if rows
        .iter()
        .any(|row| row.step.as_ref().and_then(control_turn).is_some())
    {
        table = table
            .column(
                "control_turn",
                "Turned by air control",
                Unit::Degrees,
                |row| control_turn(&row.step?),
            )
            .decimals(2);
    }
    table.finish()
}
