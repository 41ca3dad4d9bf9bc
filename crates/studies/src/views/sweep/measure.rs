use std::ops::RangeInclusive;

use hangtime_figure::{Columns, HeadedTable, Unit};
use hangtime_lab::{Jump, RoundedAir, Setup, SmoothAir, Until, Work};

use super::settings::{MEASURE, Measure};
use crate::settings::{Choice, Series};
use crate::views::question::Question;
use crate::views::shared::numbers::{Tier, tiers, whole_numbers_around};
use crate::views::shared::seeds::{SeedForecast, Spread, seeds_of};
use crate::views::shared::table::table_of;
use crate::views::shared::words::speed;

pub(super) struct Sweep<'a> {
    pub measure: Measure,
    pub curves: Vec<Curve<'a>>,
}

pub(super) struct Curve<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    /// For each whole frame rate, from the lowest. One at either end may be out of range.
    pub readings: Vec<Reading>,
    range: RangeInclusive<f64>,
    pub spread: Spread,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub fps: f64,
    pub value: Option<f64>,
    /// For gain: the mean that rounding leaves of it.
    pub textbook: Option<f64>,
}

/// Which of how many passes over the rates this is, for showing progress.
struct Pass<'a> {
    index: usize,
    count: usize,
    /// For a series' first pass.
    forecast: Option<SeedForecast<'a>>,
}

impl Measure {
    pub fn unit(self) -> Unit {
        match self {
            Self::Apex | Self::Distance | Self::Ledge => Unit::Units,
            Self::AirTime => Unit::Milliseconds,
            Self::Gain | Self::GainMean => Unit::Gain,
        }
    }

    /// A gain means little without the speed that it is at.
    pub fn heading(self, question: &Question) -> String {
        let at = |series: &Series| series.setup().start_speed;
        let first = at(&question.series[0]);
        if self == Self::GainMean && question.series.iter().all(|series| at(series) == first) {
            format!("{} at {}", self.label(), speed(first, 1))
        } else {
            self.label().into()
        }
    }

    pub fn is_of_strafing(self) -> bool {
        self.unit() == Unit::Gain
    }

    /// How many a sentence or a label gives.
    pub fn decimals(self) -> usize {
        match self {
            Self::Apex => 2,
            Self::Distance | Self::Gain | Self::GainMean => 1,
            Self::AirTime | Self::Ledge => 0,
        }
    }
}

impl Reading {
    pub fn plotted(&self) -> Option<f64> {
        self.textbook.or(self.value)
    }
}

impl Curve<'_> {
    /// The readings in the link's range.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &Reading> + Clone {
        self.readings
            .iter()
            .filter(|reading| self.range.contains(&reading.fps))
    }

    /// Those readings, best first.
    pub fn ranking(&self, measure: Measure) -> Vec<Tier<&Reading>> {
        tiers(self.rows(), measure.decimals(), |reading| reading.plotted())
    }

    /// The step of `pmove_fixed`, if that makes the jump the same at every rate. A strafe is aimed
    /// once a frame, so its gain still varies.
    pub fn fixed_step_ms(&self, measure: Measure) -> Option<u32> {
        self.setup
            .rules
            .fixed_step_ms()
            .filter(|_| !measure.is_of_strafing())
    }
}

impl<'a> Sweep<'a> {
    pub async fn measure(question: &'a Question) -> Self {
        let measure = question.get(&MEASURE);
        let rates: Vec<_> = whole_numbers_around(question.range()).collect();
        let count = question.series.len();
        let mut curves = Vec::new();
        for series in &question.series {
            let setup = series.setup();
            let pass = Pass {
                index: series.index,
                count,
                forecast: has_band(&setup, measure)
                    .then(|| SeedForecast::of(setup, &question.work)),
            };
            let readings = read_all(measure, &setup, &rates, pass, &question.work).await;
            curves.push(Curve {
                series,
                setup,
                range: question.range(),
                readings,
                spread: Spread::at(rates.iter().map(|&fps| fps as f32)),
            });
        }
        Self { measure, curves }
    }

    pub fn seed_count(&self) -> usize {
        self.curves
            .iter()
            .flat_map(|curve| other_runs(curve.setup, self.measure))
            .count()
    }

    pub async fn add_seeds(&mut self, work: &Work) {
        let count = self.seed_count();
        let mut index = 0;
        for curve in &mut self.curves {
            let rates: Vec<_> = curve.readings.iter().map(|reading| reading.fps).collect();
            for setup in other_runs(curve.setup, self.measure) {
                let pass = Pass {
                    index,
                    count,
                    forecast: None,
                };
                let readings = read_all(self.measure, &setup, &rates, pass, work).await;
                let ys = readings
                    .iter()
                    .map(|reading| Some(reading.plotted()? as f32));
                curve.spread.add(ys);
                index += 1;
            }
        }
    }

    pub fn table(&self, question: &Question) -> HeadedTable {
        let measure = self.measure;
        let rows = self
            .curves
            .iter()
            .flat_map(|curve| curve.rows().map(move |reading| (curve, reading)));
        let table = table_of(rows, |(curve, _)| curve.series)
            .column("fps", "Frame rate", Unit::Fps, |(_, reading)| reading.fps)
            .column("step_ms", "Step", Unit::Milliseconds, |(curve, reading)| {
                curve.setup.clock().at_fps(reading.fps).step_ms()
            })
            .decimals(2);
        with_measure(table, question, measure, |(_, reading)| Some(**reading)).finish()
    }
}

/// A gain is a mean over many commands, and so the same in every phase of a live clock.
fn has_band(setup: &Setup, measure: Measure) -> bool {
    setup.clock().jitter > 0.0 || !measure.is_of_strafing()
}

fn other_runs(setup: Setup, measure: Measure) -> impl Iterator<Item = Setup> {
    seeds_of(setup).take_while(move |_| has_band(&setup, measure))
}

/// Adds a measure's column, or for `gain` its two.
pub(super) fn with_measure<Row>(
    table: Columns<Row>,
    question: &Question,
    measure: Measure,
    reading: impl Fn(&Row) -> Option<Reading>,
) -> Columns<Row> {
    let value = |row: &Row| reading(row)?.value;
    if measure != Measure::Gain {
        return table
            .column(
                measure.word(),
                &measure.heading(question),
                measure.unit(),
                value,
            )
            .decimals(3);
    }
    let textbook = |row: &Row| reading(row)?.textbook;
    table
        .column("gain", "Gain by the formula", Unit::Gain, value)
        .decimals(3)
        .column(
            "gain_textbook",
            "Gain at the textbook angle",
            Unit::Gain,
            textbook,
        )
        .decimals(3)
}

async fn read_all(
    measure: Measure,
    setup: &Setup,
    rates: &[f64],
    pass: Pass<'_>,
    work: &Work,
) -> Vec<Reading> {
    let mut readings: Vec<Reading> = Vec::new();
    // The costliest rates come first, so that too much work is refused early.
    for &fps in rates.iter().rev() {
        let setup = setup.at_fps(fps);
        let clock = setup.clock();
        readings.push(match readings.last() {
            Some(&last) if clock.is_same_at(last.fps) => Reading { fps, ..last },
            _ => read(measure, &setup, work).await,
        });
        // Where many rates share a reading, the cost so far is known only once all are counted.
        if readings.len() == rates.len() || !clock.is_same_at(fps - 1.0) {
            if let Some(forecast) = &pass.forecast {
                forecast.update(readings.len() as f64 / rates.len() as f64);
            }
            let done = pass.index * rates.len() + readings.len();
            work.progress(done, pass.count * rates.len());
        }
    }
    readings.reverse();
    readings
}

pub(super) async fn read(measure: Measure, setup: &Setup, work: &Work) -> Reading {
    let mut textbook = None;
    let value = match measure {
        Measure::Apex => Jump::fly(setup, Until::Apex, work).await.apex(),
        Measure::AirTime => Jump::fly(setup, Until::Landing, work).await.air_ms(),
        Measure::Distance => Jump::fly(setup, Until::Landing, work).await.distance(),
        Measure::Ledge => {
            let jump = Jump::fly(setup, Until::Apex, work).await;
            jump.ledge(setup, work).await
        }
        Measure::Gain => {
            let mut rounded = RoundedAir::new(setup, work);
            work.pause().await;
            textbook = Some(rounded.textbook_mean(setup.start_speed));
            Some(SmoothAir::new(setup, work).best(setup.start_speed).gain)
        }
        Measure::GainMean => {
            let mut rounded = RoundedAir::new(setup, work);
            let best = rounded.best_over_headings(setup.start_speed).await;
            best.map(|best| best.mean)
        }
    };
    Reading {
        fps: setup.clock().fps,
        value,
        textbook,
    }
}
