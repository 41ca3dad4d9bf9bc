use hangtime_figure::{Table, Unit};
use hangtime_lab::{Chain, Hop, Method, Oddity, Plan, Setup, Style, Track, Work};
use hangtime_links::Series;
use hangtime_links::common::{CIRCLE, is_human, is_optimal, style_of};

use super::settings::{HOPS, LATE};
use crate::views::question::Question;
use crate::views::shared::optimal::with_search;
use crate::views::shared::projections::speed_by_time;
use crate::views::shared::seeds::{SeedForecast, Spread};
use crate::views::shared::stamina::{has_stamina, percent};
use crate::views::shared::table::table_of;

/// A landing that costs less than this is free.
pub(super) const MIN_COST: f64 = 0.005;

pub(super) struct Row<'a> {
    pub series: &'a Series,
    pub chain: Chain,
    /// How a perfect run was looked for, once it has been.
    pub method: Option<Method>,
    pub spread: Spread,
    /// For each of a human's hops, the landing speed of each try.
    tried_landings: Vec<Vec<f64>>,
    /// At each step, in a game that has stamina.
    pub staminas: Vec<u32>,
}

pub(super) async fn chains(question: &Question) -> Vec<Row<'_>> {
    let work = &question.work;
    let mut lengths = Vec::new();
    for series in &question.series {
        lengths.push(rehearsed_ms(series, work).await);
    }
    let mut stage = Stage::new(lengths.iter().sum(), work);
    let mut rows = Vec::new();
    for (series, ms) in question.series.iter().zip(lengths) {
        let forecast = (seed_count(series) > 0).then(|| SeedForecast::of(series.setup(), work));
        let chain = stage
            .fly(&series.setup(), &plan_of(series), ms, forecast)
            .await;
        rows.push(Row::new(series, chain, None));
    }
    rows
}

pub(super) async fn optimise(rows: &mut [Row<'_>], work: &Work) {
    let optimal: Vec<_> = rows
        .iter_mut()
        .filter(|row| is_optimal(row.series))
        .collect();
    let count = optimal.len();
    for (index, row) in optimal.into_iter().enumerate() {
        let series = row.series;
        let progress = |share| work.progress_within(index, share, count);
        let mut chain = row.chain.clone();
        let method = chain
            .optimise(&series.setup(), &plan_of(series), work, &progress)
            .await;
        *row = Row::new(series, chain, Some(method));
    }
}

pub(super) fn has_seeds(rows: &[Row]) -> bool {
    rows.iter().any(|row| seed_count(row.series) > 0)
}

pub(super) async fn add_seeds(rows: &mut [Row<'_>], work: &Work) {
    let all_seeds = |row: &Row| length_ms(&row.chain) * seed_count(row.series) as f64;
    let mut stage = Stage::new(rows.iter().map(all_seeds).sum(), work);
    for row in rows {
        for (setup, style) in seeds_of(row.series) {
            let plan = Plan {
                style,
                ..plan_of(row.series)
            };
            let chain = stage.fly(&setup, &plan, length_ms(&row.chain), None).await;
            row.spread.add_track(&chain.track, speed_by_time);
            let landings = chain
                .hops
                .iter()
                .map(|hop| Some(chain.track.speed(hop.landing_step?)));
            for (speeds, speed) in row.tried_landings.iter_mut().zip(landings) {
                speeds.extend(speed);
            }
        }
    }
}

/// A perfect run has none, since a search for each would take minutes.
fn seeds_of(series: &Series) -> Vec<(Setup, Style)> {
    let (setup, style) = (series.setup(), style_of(series));
    match style {
        Style::Human { .. } => setup.human_tries().collect(),
        _ if is_optimal(series) => Vec::new(),
        _ => setup.at_every_seed().map(|setup| (setup, style)).collect(),
    }
}

fn seed_count(series: &Series) -> usize {
    seeds_of(series).len()
}

fn length_ms(chain: &Chain) -> f64 {
    chain.track.ms(chain.track.steps())
}

fn plan_of(series: &Series) -> Plan {
    let mut plan = Plan::new(style_of(series), series.get(&HOPS));
    plan.late = series.get(&LATE);
    plan.circle = series.get(&CIRCLE);
    plan
}

/// How long a costly chain will last, found with a cheap pilot. The others count for nothing.
async fn rehearsed_ms(series: &Series, work: &Work) -> f64 {
    let plan = plan_of(series);
    if plan.style != Style::Best {
        return 0.0;
    }
    let rehearsal = Chain::rehearse(&series.setup(), &plan, work).await;
    work.end_slice().await;
    length_ms(&rehearsal)
}

/// Several chains that report their progress as one.
struct Stage<'a> {
    done_ms: f64,
    total_ms: f64,
    work: &'a Work,
}

impl<'a> Stage<'a> {
    fn new(total_ms: f64, work: &'a Work) -> Self {
        work.begin_stage();
        Self {
            done_ms: 0.0,
            total_ms,
            work,
        }
    }

    async fn fly(
        &mut self,
        setup: &Setup,
        plan: &Plan,
        expected_ms: f64,
        forecast: Option<SeedForecast<'_>>,
    ) -> Chain {
        let progress = |ms: f64| {
            if let Some(forecast) = &forecast {
                forecast.update((ms / expected_ms).min(1.0));
            }
            let done = self.done_ms + ms.min(expected_ms);
            self.work
                .progress(done as usize, self.total_ms.max(1.0) as usize);
        };
        let chain = Chain::fly(setup, plan, self.work, &progress).await;
        self.done_ms += expected_ms;
        chain
    }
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
    staminas: &'a [u32],
    tried_landings: &'a [f64],
    pub number: usize,
    pub hop: &'a Hop,
}

impl<'a> Row<'a> {
    fn new(series: &'a Series, chain: Chain, method: Option<Method>) -> Self {
        Self {
            series,
            method,
            spread: Spread::along(&chain.track, speed_by_time),
            tried_landings: vec![
                Vec::new();
                if is_human(series) {
                    chain.hops.len()
                } else {
                    0
                }
            ],
            staminas: match has_stamina(&series.setup()) {
                true => chain.track.staminas(),
                false => Vec::new(),
            },
            chain,
        }
    }

    pub fn hops(&self) -> impl DoubleEndedIterator<Item = HopRow<'_>> {
        self.chain
            .hops
            .iter()
            .enumerate()
            .map(|(index, hop)| HopRow {
                series: self.series,
                track: &self.chain.track,
                staminas: &self.staminas,
                tried_landings: self.tried_landings.get(index).map_or(&[], Vec::as_slice),
                number: index + 1,
                hop,
            })
    }
}

impl HopRow<'_> {
    pub fn landing_speed(&self) -> Option<f64> {
        Some(self.track.speed(self.landing_step()?))
    }

    /// The least, the mean and the greatest landing speed of a human's tries.
    pub fn band(&self) -> Option<[f64; 3]> {
        let speeds = self.tried_landings.iter().copied();
        let mean = speeds.clone().sum::<f64>() / self.tried_landings.len() as f64;
        Some([
            speeds.clone().reduce(f64::min)?,
            mean,
            speeds.reduce(f64::max)?,
        ])
    }

    /// The first hop has no landing before it.
    pub fn landing_cost(&self) -> Option<f64> {
        (self.number > 1 && self.hop.is_jump).then_some(self.hop.landing_cost)
    }

    /// How far the motion turns in the air, either way, in degrees.
    pub fn turn(&self) -> Option<f64> {
        let turn = self
            .track
            .turn(self.hop.takeoff_step - 1, self.landing_step()?);
        Some(turn.abs().to_degrees())
    }

    /// The time on the ground before it. The first hop has no landing before it.
    pub fn ground_ms(&self) -> Option<f64> {
        let Hop {
            grounded_step,
            takeoff_step,
            ..
        } = *self.hop;
        (self.number > 1).then(|| self.track.ms(takeoff_step - 1) - self.track.ms(grounded_step))
    }

    /// What is left when it lands.
    fn stamina(&self) -> Option<u32> {
        self.staminas.get(self.landing_step()?).copied()
    }

    fn landing_step(&self) -> Option<usize> {
        self.hop.landing_step.filter(|_| self.hop.is_jump)
    }

    fn distance(&self) -> Option<f64> {
        let from = self.track.body(self.hop.takeoff_step - 1).origin;
        let to = self.track.body(self.landing_step()?).origin;
        Some((to - from).level_length())
    }

    fn cost_percent(&self) -> Option<f64> {
        Some(100.0 * self.landing_cost()? / self.track.speed(self.hop.grounded_step))
    }
}

pub(super) fn table(rows: &[Row]) -> Table {
    let hops = rows.iter().flat_map(Row::hops);
    let speed = Unit::UnitsPerSecond;
    let mut table = table_of(hops, |row| row.series)
        .column("hop", "Hop", Unit::None, |row| row.number)
        .column("takeoff_speed", "Take-off speed", speed, |row| {
            row.hop
                .is_jump
                .then(|| row.track.speed(row.hop.takeoff_step))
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
            row.hop
                .oddity
                .map(oddity_name)
                .or(row.hop.was_delayed.then_some("jump delay"))
        })
        .column("turn", "Turned by", Unit::Degrees, HopRow::turn);
    if rows
        .iter()
        .flat_map(Row::hops)
        .any(|row| row.hop.was_delayed)
    {
        table = table.column(
            "ground_ms",
            "Time on the ground",
            Unit::Milliseconds,
            HopRow::ground_ms,
        );
    }
    if rows.iter().any(|row| !row.staminas.is_empty()) {
        table = table.column("stamina", "Stamina left", Unit::Percent, |row| {
            row.stamina().map(percent)
        });
    }
    if rows.iter().any(|row| is_human(row.series)) {
        let columns = [
            ("landing_min", "Slowest try"),
            ("landing_mean", "Mean of the tries"),
            ("landing_max", "Fastest try"),
        ];
        for (place, (name, heading)) in columns.into_iter().enumerate() {
            table = table
                .column(name, heading, speed, |row| Some(row.band()?[place]))
                .decimals(2);
        }
    }
    let is_searched = rows.iter().any(|row| row.method.is_some());
    with_search(table, is_searched, |row| rows[row.series.index].method).finish()
}
