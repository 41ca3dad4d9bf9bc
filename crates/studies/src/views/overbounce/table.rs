//! A row for each band of heights that overbounce.

use hangtime_figure::number::prose;
use hangtime_figure::{Columns, Table, Unit};

use super::measure::{Row, ShownBand};
use crate::views::shared::table::table_of;

type Bands<'a> = Columns<(&'a Row<'a>, &'a ShownBand)>;

pub(super) fn table(rows: &[Row]) -> Table {
    let bands = rows
        .iter()
        .flat_map(|row| row.bands.iter().map(move |band| (row, band)));
    let mut table = table_of(bands, |(row, _)| row.series)
        .column("low", "Band from", Unit::Units, |(_, band)| band.low)
        .decimals(3)
        .column("high", "Band to", Unit::Units, |(_, band)| band.high)
        .decimals(3)
        .column(
            "whole_height",
            "Whole height in it",
            Unit::Units,
            |(_, band)| band.wholes.first().copied(),
        );
    if rows.iter().any(|row| row.tested.is_some()) {
        table = table
            .column("height", "Tested height", Unit::Units, |(row, _)| {
                Some(row.tested.as_ref()?.height)
            })
            .decimals(2)
            .column(
                "overbounces",
                &verdict_heading(rows),
                Unit::None,
                |(row, _)| row.tested.as_ref()?.overbounces,
            )
            .column(
                "nearest_safe",
                "Nearest safe height",
                Unit::Units,
                |(row, _)| row.tested.as_ref()?.nearest_safe,
            )
            .column(
                "nearest_safe_all",
                "Nearest height safe in every series",
                Unit::Units,
                |(row, _)| row.tested.as_ref()?.nearest_safe_all,
            );
    }
    if rows.iter().any(|row| row.luck.is_some()) {
        table = with_luck(table, rows);
    }
    let speed = Unit::UnitsPerSecond;
    table
        .column(
            "bounce_up",
            "Band's bounce from rest, upward",
            speed,
            |(_, band)| band.bounce.upward,
        )
        .column(
            "bounce_forward",
            "Band's bounce from a run, forward",
            speed,
            |(_, band)| band.bounce.forward,
        )
        .finish()
}

/// It stands beside each band, and must not be read as being about that band.
fn verdict_heading(rows: &[Row]) -> String {
    let mut heights = rows
        .iter()
        .filter_map(|row| Some(row.tested.as_ref()?.height));
    match heights
        .next()
        .filter(|&first| heights.all(|height| height == first))
    {
        Some(height) => format!("A drop of {} overbounces", prose(height, 3)),
        None => "The tested height overbounces".into(),
    }
}

fn with_luck<'a>(table: Bands<'a>, rows: &[Row]) -> Bands<'a> {
    let table = table
        .column("phases", "Phases of the clock", Unit::None, |(row, _)| {
            Some(row.luck.as_ref()?.phases)
        })
        .column(
            "wholes_in_any_phase",
            "Whole heights that overbounce in any",
            Unit::None,
            |(row, _)| Some(row.luck.as_ref()?.wholes.len()),
        );
    if rows.iter().all(|row| row.tested.is_none()) {
        return table;
    }
    table
        .column(
            "overbounce_phases",
            "Phases in which the tested height overbounces",
            Unit::None,
            |(row, _)| row.tested.as_ref()?.unlucky_phases,
        )
        .column(
            "overbounce_share",
            "Their share",
            Unit::Percent,
            |(row, _)| row.percent(),
        )
}
