use hangtime_figure::{Table, Unit};
use hangtime_lab::{Clock, ClockKind, Jump, Setup, Until, Work};
use hangtime_links::Series;

use crate::views::question::Question;
use crate::views::shared::ideal::ideal_apex;
use crate::views::shared::numbers::{samples, whole_numbers_around};
use crate::views::shared::table::table_of;

/// How many rates stand for all in an estimate of the work.
const SAMPLED_RATES: usize = 12;
/// The one recommended rate that works.
pub(super) const LUCKY_FPS: f64 = 120.0;

pub(super) struct Curve<'a> {
    pub series: &'a Series,
    /// For each whole frame rate.
    pub rates: Vec<Rate>,
}

pub(super) struct Rate {
    pub fps: f64,
    /// On the clock that the table assumes.
    pub on_ideal: Option<Apex>,
    /// With this rate as the game's cap.
    pub on_cap: Option<Apex>,
    pub cap_step_ms: f64,
    /// `None` if the table doesn't list this rate, or it is only there to take a curve to the edge.
    pub entry: Option<Entry>,
}

#[derive(Clone, Copy)]
pub(super) struct Apex {
    pub height: f64,
    /// How far that is over the ideal arc.
    pub extra: f64,
}

/// The classic table's own columns, rounded as it prints them.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    remainder: f64,
    frames: f64,
    pub error: f64,
}

impl Curve<'_> {
    /// The rates that the table lists.
    pub fn listed(&self) -> impl Iterator<Item = (&Rate, Entry)> {
        self.rates
            .iter()
            .filter_map(|rate| Some((rate, rate.entry?)))
    }
}

impl Rate {
    /// Its apexes on the ideal clock and under the cap, if it is the lucky rate and has both.
    pub fn if_lucky(&self) -> Option<(Apex, Apex)> {
        self.on_ideal
            .zip(self.on_cap)
            .filter(|_| self.fps == LUCKY_FPS)
    }
}

/// Tries a few rates, so that too much work is refused before any of it is done.
pub(super) async fn foresee(question: &Question) {
    let work = &question.work;
    let rates: Vec<_> = whole_numbers_around(question.range()).collect();
    let mut steps = 0;
    for series in &question.series {
        for (&fps, count) in samples(&rates, SAMPLED_RATES) {
            let ideal = Clock::new(series.game, ClockKind::Ideal, fps);
            let before = work.spent();
            apex(&series.setup().with_clock(ideal), work).await;
            steps += (work.spent() - before) * count;
            work.foresee(steps);
        }
    }
}

pub(super) async fn curves(question: &Question) -> Vec<Curve<'_>> {
    let work = &question.work;
    let mut curves = Vec::new();
    for series in &question.series {
        let setup = series.setup();
        let mut rates: Vec<Rate> = Vec::new();
        for fps in whole_numbers_around(question.range()) {
            let ideal = Clock::new(series.game, ClockKind::Ideal, fps);
            let cap = Clock::new(series.game, ClockKind::Cap, fps);
            let on_cap = match rates.last() {
                Some(last) if cap.is_same_at(last.fps) => last.on_cap,
                _ => apex(&setup.with_clock(cap), work).await,
            };
            rates.push(Rate {
                fps,
                on_ideal: apex(&setup.with_clock(ideal), work).await,
                on_cap,
                cap_step_ms: cap.step_ms(),
                entry: classic_entry(&setup, fps).filter(|_| question.range().contains(&fps)),
            });
        }
        curves.push(Curve { series, rates });
    }
    curves
}

async fn apex(setup: &Setup, work: &Work) -> Option<Apex> {
    let height = Jump::fly(setup, Until::Apex, work).await.apex()?;
    let extra = height - ideal_apex(setup).unwrap_or_default();
    Some(Apex { height, extra })
}

fn classic_entry(setup: &Setup, fps: f64) -> Option<Entry> {
    let remainder = (setup.gravity() / fps).fract();
    let frames = (2.0 * f64::from(setup.rules.jump_velocity) * fps / setup.gravity()).floor();
    let printed = |value: f64| (value * 100.0).round() / 100.0;
    (remainder > 0.5).then(|| Entry {
        remainder: printed(remainder),
        frames,
        error: printed((1.0 - remainder) * frames),
    })
}

pub(super) fn table(curves: &[Curve]) -> Table {
    struct Row<'a> {
        series: &'a Series,
        rate: &'a Rate,
        entry: Entry,
    }
    let rows = curves.iter().flat_map(|curve| {
        let series = curve.series;
        curve.listed().map(move |(rate, entry)| Row {
            series,
            rate,
            entry,
        })
    });
    table_of(rows, |row| row.series)
        .column("fps", "Frame rate", Unit::Fps, |row| row.rate.fps)
        .column("remainder", "Remainder", Unit::UnitsPerSecond, |row| {
            row.entry.remainder
        })
        .decimals(2)
        .column("frames", "Frames", Unit::None, |row| row.entry.frames)
        .column("error", "Promised gain", Unit::UnitsPerSecond, |row| {
            row.entry.error
        })
        .decimals(2)
        .column(
            "apex_ideal",
            "Height on the table's clock",
            Unit::Units,
            |row| Some(row.rate.on_ideal?.height),
        )
        .decimals(2)
        .column("apex_cap", "Height at that cap", Unit::Units, |row| {
            Some(row.rate.on_cap?.height)
        })
        .decimals(2)
        .finish()
}
