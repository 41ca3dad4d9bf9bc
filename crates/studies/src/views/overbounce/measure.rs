use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{Fall, Survey, Track};

use super::settings::{DROP, HEIGHT};
use crate::settings::Series;
use crate::views::question::Question;
use crate::views::shared::numbers::{least, whole_numbers};
use crate::views::shared::table::table_of;

/// How far past a tested height to look for one that doesn't overbounce.
const SAFE_SEARCH: f64 = 64.0;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub survey: Survey,
    /// Those that reach into the link's range.
    pub bands: Vec<ShownBand>,
    pub tested: Option<Tested>,
}

pub(super) struct ShownBand {
    pub low: f64,
    pub high: f64,
    /// The whole heights in both it and the link's range.
    pub wholes: Vec<f64>,
}

/// The one drop that the link asks about.
pub(super) struct Tested {
    pub height: f64,
    pub overbounces: bool,
    pub nearest_safe: Option<f64>,
    pub track: Track,
}

impl Row<'_> {
    pub fn wholes(&self) -> Vec<f64> {
        self.bands
            .iter()
            .flat_map(|band| &band.wholes)
            .copied()
            .collect()
    }
}

pub(super) async fn drops(question: &Question) -> Vec<Row<'_>> {
    let work = &question.work;
    let mut rows = Vec::new();
    for series in &question.series {
        let fall = Fall::new(&series.setup(), series.get(&DROP));
        let height = series.get(&HEIGHT);
        let searched = height.map_or(0.0, |height| height + SAFE_SEARCH);
        let survey = fall.survey(question.max.max(searched), work).await;
        work.progress(series.index + 1, question.series.len());
        let mut tested = None;
        if let Some(height) = height {
            tested = Some(Tested {
                height,
                overbounces: survey.covers(height),
                nearest_safe: nearest_safe(&survey, height),
                track: fall.drop(height, work).await,
            });
        }
        rows.push(Row {
            series,
            bands: shown_bands(question, &survey),
            survey,
            tested,
        });
    }
    rows
}

fn shown_bands(question: &Question, survey: &Survey) -> Vec<ShownBand> {
    let mut bands = Vec::new();
    for band in &survey.bands {
        let overlap = band.low.max(question.min)..=band.high.min(question.max);
        if !overlap.is_empty() {
            bands.push(ShownBand {
                low: band.low,
                high: band.high,
                wholes: whole_numbers(overlap).collect(),
            });
        }
    }
    bands
}

/// The lower on a tie.
fn nearest_safe(survey: &Survey, height: f64) -> Option<f64> {
    let nearby = whole_numbers((height - SAFE_SEARCH).max(1.0)..=height + SAFE_SEARCH);
    let safe = nearby.filter(|&whole| !survey.covers(whole));
    let (nearest, _) = least(safe, |whole| Some((whole - height).abs()))?;
    Some(nearest)
}

pub(super) fn table(rows: &[Row]) -> HeadedTable {
    let bands = rows
        .iter()
        .flat_map(|row| row.bands.iter().map(move |band| (row, band)));
    let mut table = table_of(bands, |(row, _)| row.series)
        .column("low", "From", Unit::Units, |(_, band)| band.low)
        .decimals(3)
        .column("high", "To", Unit::Units, |(_, band)| band.high)
        .decimals(3)
        .column("whole_height", "Whole height", Unit::Units, |(_, band)| {
            band.wholes.first().copied()
        });
    if rows.iter().any(|row| row.tested.is_some()) {
        table = table
            .column("height", "Tested height", Unit::Units, |(row, _)| {
                Some(row.tested.as_ref()?.height)
            })
            .decimals(2)
            .column("overbounces", "Overbounces", Unit::None, |(row, _)| {
                Some(row.tested.as_ref()?.overbounces)
            })
            .column(
                "nearest_safe",
                "Nearest safe height",
                Unit::Units,
                |(row, _)| row.tested.as_ref()?.nearest_safe,
            );
    }
    table.finish()
}
