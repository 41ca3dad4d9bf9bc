use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{Departure, Fall, Survey, Track};

use super::settings::{DROP, HEIGHT};
use crate::settings::Series;
use crate::views::question::Question;
use crate::views::shared::numbers::{least, whole_numbers};
use crate::views::shared::prose::early_ending;
use crate::views::shared::table::table_of;

/// How far past a tested height to look for one that doesn't overbounce.
const SAFE_SEARCH: f64 = 64.0;
/// How many whole heights on either side of a tested one are shown.
pub(super) const NEARBY: f64 = 5.0;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    /// Why the fall ends before it has dropped as far as the link asks, if it does.
    pub early_ending: Option<String>,
    /// Those that reach into the link's range.
    pub bands: Vec<ShownBand>,
    pub tested: Option<Tested>,
    /// With no lower floor.
    pub free_fall: Track,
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
    /// `None` if the fall ends before it has dropped that far.
    pub overbounces: Option<bool>,
    pub nearest_safe: Option<f64>,
    /// The nearest that is safe in every series.
    pub nearest_safe_all: Option<f64>,
    /// The whole heights around it that the fall reaches, and whether each overbounces.
    pub neighbours: Vec<(f64, bool)>,
    pub track: Track,
}

impl Row<'_> {
    /// Whether this drop is straight down, in a game that bounces only forward.
    pub fn would_need_to_move(&self) -> bool {
        !self.series.profile().bounces_straight_up && self.series.get(&DROP) == Departure::Fall
    }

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
    let heights = question
        .series
        .iter()
        .filter_map(|series| series.get(&HEIGHT));
    let deepest = heights
        .map(|height| height + SAFE_SEARCH)
        .fold(question.max, f64::max);
    let mut surveys = Vec::new();
    for series in &question.series {
        surveys.push(fall_of(series).survey(deepest, work).await);
        work.progress(series.index + 1, question.series.len());
    }
    let mut rows = Vec::new();
    for (series, survey) in question.series.iter().zip(&surveys) {
        let mut tested = None;
        if let Some(height) = series.get(&HEIGHT) {
            tested = Some(Tested {
                height,
                overbounces: overbounces(survey, height),
                nearest_safe: nearest_safe(std::slice::from_ref(survey), height),
                nearest_safe_all: nearest_safe(&surveys, height),
                neighbours: neighbours(survey, height.round()),
                track: fall_of(series).drop(height, work).await,
            });
        }
        let has_fallen_short = survey.fell_short().is_some_and(|fallen| {
            fallen < question.max || tested.as_ref().is_some_and(|tested| fallen < tested.height)
        });
        rows.push(Row {
            series,
            bands: shown_bands(question, survey),
            early_ending: early_ending(&survey.free_fall).filter(|_| has_fallen_short),
            tested,
            free_fall: survey.free_fall.clone(),
        });
    }
    rows
}

fn fall_of(series: &Series) -> Fall {
    Fall::new(&series.setup(), series.get(&DROP))
}

fn overbounces(survey: &Survey, height: f64) -> Option<bool> {
    let is_reached = survey.fell_short().is_none_or(|fallen| height <= fallen);
    is_reached.then(|| survey.covers(height))
}

fn neighbours(survey: &Survey, height: f64) -> Vec<(f64, bool)> {
    let wholes = whole_numbers((height - NEARBY).max(1.0)..=height + NEARBY);
    let verdict = |whole| Some((whole, overbounces(survey, whole)?));
    wholes.filter_map(verdict).collect()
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
fn nearest_safe(surveys: &[Survey], height: f64) -> Option<f64> {
    let nearby = whole_numbers((height - SAFE_SEARCH).max(1.0)..=height + SAFE_SEARCH);
    let safe = nearby.filter(|&whole| {
        surveys
            .iter()
            .all(|survey| overbounces(survey, whole) == Some(false))
    });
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
                row.tested.as_ref()?.overbounces
            })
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
    table.finish()
}
