use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{Chain, Hop, Oddity, Plan, Runner, Setup, Track, Work};

use super::settings::{HOPS, LATE};
use crate::settings::Series;
use crate::settings::common::{CIRCLE, style_of};
use crate::views::question::Question;
use crate::views::shared::projections::speed_by_time;
use crate::views::shared::seeds::{Spread, seeds_of};
use crate::views::shared::table::table_of;

/// Roughly how long a hop lasts, for showing progress.
const HOP_MS: f64 = 700.0;
/// A landing that costs less than this is free.
pub(super) const LEAST_COST: f64 = 0.005;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub chain: Chain,
    pub spread: Spread,
}

pub(super) async fn chains(question: &Question) -> Vec<Row<'_>> {
    let mut stage = Stage::of(question.series.iter(), &question.work);
    let mut rows = Vec::new();
    for series in &question.series {
        let chain = stage.fly(series, &series.setup()).await;
        let spread = Spread::along(&chain.track, speed_by_time);
        rows.push(Row {
            series,
            chain,
            spread,
        });
    }
    rows
}

pub(super) fn has_seeds(rows: &[Row]) -> bool {
    each_seed(rows).next().is_some()
}

pub(super) async fn add_seeds(rows: &mut [Row<'_>], work: &Work) {
    let mut stage = Stage::of(each_seed(rows), work);
    for row in rows {
        for setup in seeds_of(row.series.setup()) {
            let chain = stage.fly(row.series, &setup).await;
            row.spread.add_track(&chain.track, speed_by_time);
        }
    }
}

/// Each series, once for each of its seeds.
fn each_seed<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a Series> {
    rows.iter()
        .flat_map(|row| seeds_of(row.series.setup()).map(|_| row.series))
}

/// Several chains that report their progress as one.
struct Stage<'a> {
    done_ms: f64,
    total_ms: f64,
    work: &'a Work,
}

impl<'a> Stage<'a> {
    fn of<'s>(chains: impl Iterator<Item = &'s Series>, work: &'a Work) -> Self {
        Self {
            done_ms: 0.0,
            total_ms: chains.map(expected_ms).sum(),
            work,
        }
    }

    async fn fly(&mut self, series: &Series, setup: &Setup) -> Chain {
        let mut plan = Plan::new(style_of(series), series.get(&HOPS));
        plan.late = series.get(&LATE);
        plan.circle = series.get(&CIRCLE);
        let expected = expected_ms(series);
        let progress = |ms: f64| {
            let done = self.done_ms + ms.min(expected);
            self.work.progress(done as usize, self.total_ms as usize);
        };
        let chain = Chain::fly(setup, &plan, self.work, &progress).await;
        self.done_ms += expected;
        chain
    }
}

fn expected_ms(series: &Series) -> f64 {
    (series.get(&HOPS) as f64 * HOP_MS).min(Runner::LONGEST_MS)
}

/// As the `note` column has it.
pub(super) fn oddity_name(oddity: Oddity) -> &'static str {
    match oddity {
        Oddity::Overbounce => "overbounce",
        Oddity::Swallowed => "swallowed",
        Oddity::LandingTimer => "landing timer",
    }
}

/// A row of the table.
pub(super) struct HopRow<'a> {
    series: &'a Series,
    track: &'a Track,
    pub number: usize,
    pub hop: &'a Hop,
}

impl Row<'_> {
    pub fn hops(&self) -> impl DoubleEndedIterator<Item = HopRow<'_>> {
        self.chain
            .hops
            .iter()
            .enumerate()
            .map(|(index, hop)| HopRow {
                series: self.series,
                track: &self.chain.track,
                number: index + 1,
                hop,
            })
    }
}

impl HopRow<'_> {
    pub fn landing_speed(&self) -> Option<f64> {
        Some(self.track.speed(self.hop.landing_step?))
    }

    /// The first hop has no landing before it.
    pub fn landing_cost(&self) -> Option<f64> {
        (self.number > 1).then_some(self.hop.landing_cost)
    }

    fn distance(&self) -> Option<f64> {
        let from = self.track.body(self.hop.takeoff_step - 1).origin;
        let to = self.track.body(self.hop.landing_step?).origin;
        Some((to - from).level_length())
    }

    fn cost_percent(&self) -> Option<f64> {
        Some(100.0 * self.landing_cost()? / self.track.speed(self.hop.grounded_step))
    }
}

pub(super) fn table(rows: &[Row]) -> HeadedTable {
    let hops = rows.iter().flat_map(Row::hops);
    let speed = Unit::UnitsPerSecond;
    table_of(hops, |row| row.series)
        .column("hop", "Hop", Unit::None, |row| row.number)
        .column("takeoff_speed", "Take-off speed", speed, |row| {
            row.track.speed(row.hop.takeoff_step)
        })
        .decimals(2)
        .column(
            "landing_speed",
            "Landing speed",
            speed,
            HopRow::landing_speed,
        )
        .decimals(2)
        .column("distance", "Distance", Unit::Units, HopRow::distance)
        .decimals(1)
        .column(
            "landing_cost",
            "Lost on the ground",
            speed,
            HopRow::landing_cost,
        )
        .decimals(2)
        .column(
            "cost_percent",
            "Share lost",
            Unit::Percent,
            HopRow::cost_percent,
        )
        .decimals(2)
        .column("note", "Note", Unit::None, |row| {
            row.hop.oddity.map(oddity_name)
        })
        .finish()
}
