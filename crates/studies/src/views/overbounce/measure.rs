use hangtime_core::Body;
use hangtime_lab::{Bounce, Departure, Fall, KeptFalls, Odds, Track, Work};
use hangtime_links::Series;

use super::settings::{DROP, HEIGHT};
use crate::views::question::Question;
use crate::views::shared::mishaps::early_ending;
use crate::views::shared::numbers::{least, whole_numbers};

/// How far past a tested height to look for one that doesn't overbounce.
const SAFE_SEARCH: f64 = 64.0;
/// How many whole heights on either side of a tested one are shown.
pub(super) const NEARBY: f64 = 5.0;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    /// Why the fall ends before it has dropped as far as the link asks, if it does.
    pub early_ending: Option<String>,
    /// The bands that reach into the link's range.
    pub bands: Vec<ShownBand>,
    pub tested: Option<Tested>,
    /// Where the steps are uneven. The bands are then those of one phase.
    pub luck: Option<Luck>,
    /// With no lower floor.
    pub free_fall: Track,
}

pub(super) struct ShownBand {
    pub low: f64,
    pub high: f64,
    /// The whole heights in both it and the link's range.
    pub wholes: Vec<f64>,
    pub bounce: Bounce,
}

/// What all the phases of a clock do.
pub(super) struct Luck {
    pub phases: usize,
    /// Whether other phases, which were not tried, could overbounce at any height.
    pub is_a_sample: bool,
    /// Each whole height in the link's range that overbounces in any, and in how many.
    pub wholes: Vec<(f64, usize)>,
}

/// What is known of a series' drops.
struct Drops {
    kept_falls: KeptFalls,
    /// How often each whole height bounces, where the steps are uneven.
    odds: Option<Odds>,
}

/// The one drop that the link asks about.
pub(super) struct Tested {
    pub height: f64,
    /// In any phase of the clock. `None` if the fall ends before it has dropped that far.
    pub overbounces: Option<bool>,
    /// In how many phases it does, where the steps are uneven.
    pub unlucky_phases: Option<usize>,
    pub nearest_safe: Option<f64>,
    /// The nearest that is safe in every series.
    pub nearest_safe_all: Option<f64>,
    /// The whole heights around it that the fall reaches, and whether each overbounces.
    pub neighbours: Vec<(f64, bool)>,
    pub track: Track,
    /// What it gives, if it keeps its fall in the link's own phase.
    pub bounce: Option<Bounce>,
}

impl Row<'_> {
    /// Whether this drop is straight down, in a game that bounces only forward.
    pub fn would_need_to_move(&self) -> bool {
        !self.series.profile().bounces_straight_up && self.series.get(&DROP) == Departure::Fall
    }

    /// The share of its clock's phases in which the tested height overbounces.
    pub fn percent(&self) -> Option<f64> {
        let unlucky = self.tested.as_ref()?.unlucky_phases?;
        Some(100.0 * unlucky as f64 / self.luck.as_ref()?.phases as f64)
    }

    /// The whole heights in the link's range that overbounce, in any phase.
    pub fn wholes(&self) -> Vec<f64> {
        if let Some(luck) = &self.luck {
            return luck.wholes.iter().map(|&(whole, _)| whole).collect();
        }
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
    let mut all = Vec::new();
    for series in &question.series {
        let fall = fall_of(series);
        all.push(Drops {
            kept_falls: fall.kept_falls(deepest, work).await,
            odds: fall.odds(deepest.ceil(), work).await,
        });
        work.progress(series.index + 1, question.series.len());
    }
    let mut rows = Vec::new();
    for (series, drops) in question.series.iter().zip(&all) {
        let kept_falls = &drops.kept_falls;
        let tested = match series.get(&HEIGHT) {
            Some(height) => Some(Tested::measure(series, height, &all, work).await),
            None => None,
        };
        let has_fallen_short = kept_falls.fell_short().is_some_and(|fallen| {
            fallen < question.max || tested.as_ref().is_some_and(|tested| fallen < tested.height)
        });
        rows.push(Row {
            series,
            bands: shown_bands(question, kept_falls),
            early_ending: early_ending(&kept_falls.free_fall).filter(|_| has_fallen_short),
            tested,
            luck: drops.luck(question),
            free_fall: kept_falls.free_fall.clone(),
        });
    }
    rows
}

/// The step that turns a fall into new speed, if one does.
pub(super) fn bounce_step(track: &Track) -> Option<usize> {
    let keeps_its_fall = |body: &Body| body.on_ground && body.velocity.z < 0.0;
    let landing = track.bodies().iter().position(keeps_its_fall)?;
    let [landed, next] = track.bodies()[landing..]
        .first_chunk()?
        .map(|body| body.velocity);
    let is_thrown = next.z > -landed.z / 2.0 || next.level_length() > landed.level_length();
    is_thrown.then_some(landing + 1)
}

pub(super) fn fall_of(series: &Series) -> Fall {
    Fall::new(&series.setup(), series.get(&DROP))
}

impl Tested {
    async fn measure(series: &Series, height: f64, all: &[Drops], work: &Work) -> Self {
        let (fall, drops) = (fall_of(series), &all[series.index]);
        let odds = match height.fract() {
            0.0 => drops.odds.clone(),
            _ => fall.odds(height, work).await,
        };
        Self {
            height,
            overbounces: overbounces(&drops.kept_falls, odds.as_ref(), height),
            unlucky_phases: odds.map(|odds| odds.count(height)),
            nearest_safe: nearest_safe(std::slice::from_ref(drops), height),
            nearest_safe_all: nearest_safe(all, height),
            neighbours: drops.neighbours(height.round()),
            track: fall.drop(height, work).await,
            bounce: drops.kept_falls.band_at(height).map(|band| band.bounce),
        }
    }
}

impl Drops {
    fn whole_overbounces(&self, whole: f64) -> Option<bool> {
        overbounces(&self.kept_falls, self.odds.as_ref(), whole)
    }

    fn is_safe(&self, whole: f64) -> bool {
        let is_a_sample = self.odds.as_ref().is_some_and(Odds::is_a_sample);
        !is_a_sample && self.whole_overbounces(whole) == Some(false)
    }

    fn neighbours(&self, height: f64) -> Vec<(f64, bool)> {
        let wholes = whole_numbers((height - NEARBY).max(1.0)..=height + NEARBY);
        let verdict = |whole| Some((whole, self.whole_overbounces(whole)?));
        wholes.filter_map(verdict).collect()
    }

    fn luck(&self, question: &Question) -> Option<Luck> {
        let odds = self.odds.as_ref()?;
        let counts = whole_numbers(question.range()).map(|whole| (whole, odds.count(whole)));
        Some(Luck {
            phases: odds.phases,
            is_a_sample: odds.is_a_sample(),
            wholes: counts.filter(|&(_, count)| count > 0).collect(),
        })
    }
}

/// In any phase. `odds` must be for this height.
fn overbounces(kept_falls: &KeptFalls, odds: Option<&Odds>, height: f64) -> Option<bool> {
    let is_reached = kept_falls
        .fell_short()
        .is_none_or(|fallen| height <= fallen);
    is_reached.then(|| {
        odds.map_or(kept_falls.band_at(height).is_some(), |odds| {
            odds.count(height) > 0
        })
    })
}

fn shown_bands(question: &Question, kept_falls: &KeptFalls) -> Vec<ShownBand> {
    let mut bands = Vec::new();
    for band in &kept_falls.bands {
        let overlap = band.low.max(question.min)..=band.high.min(question.max);
        if !overlap.is_empty() {
            bands.push(ShownBand {
                low: band.low,
                high: band.high,
                wholes: whole_numbers(overlap).collect(),
                bounce: band.bounce,
            });
        }
    }
    bands
}

/// The lower on a tie.
fn nearest_safe(all: &[Drops], height: f64) -> Option<f64> {
    let nearby = whole_numbers((height - SAFE_SEARCH).max(1.0)..=height + SAFE_SEARCH);
    let safe = nearby.filter(|&whole| all.iter().all(|drops| drops.is_safe(whole)));
    let (nearest, _) = least(safe, |whole| Some((whole - height).abs()))?;
    Some(nearest)
}
