//! A table with a row for each run of caps, and every measure.

use hangtime_figure::{Table, Unit};
use hangtime_lab::Work;
use hangtime_links::Choice;

use super::caps::Caps;
use super::measure::{Curve, Sweep};
use super::reading::{Reader, Reading, with_measure};
use super::settings::{MEASURE, Measure, ROWS, Rows};
use super::trial::with_trials;
use crate::views::question::Question;
use crate::views::shared::numbers::greatest;
use crate::views::shared::table::table_of;

const OF_A_JUMP: [Measure; 3] = [Measure::Apex, Measure::Ledge, Measure::Distance];

#[derive(Clone)]
pub(super) struct Band {
    /// The index of its series.
    curve: usize,
    caps: Caps,
    /// The measures that have been read so far.
    readings: Vec<(Measure, Reading)>,
}

impl Band {
    fn reading(&self, measure: Measure) -> Option<Reading> {
        let (_, reading) = self.readings.iter().find(|(read, _)| *read == measure)?;
        Some(*reading)
    }

    fn value(&self, measure: Measure) -> Option<f64> {
        self.reading(measure)?.value
    }
}

/// From the slowest of each curve, with only the measure that it has.
pub(super) fn of(sweep: &Sweep) -> Vec<Band> {
    let mut bands = Vec::new();
    for curve in &sweep.curves {
        bands.extend(curve.runs.iter().map(|&caps| Band {
            curve: curve.series.index,
            caps,
            readings: vec![(sweep.measure, curve.reading_at(caps.high))],
        }));
    }
    bands
}

pub(super) async fn read_the_rest(bands: &mut [Band], sweep: &Sweep<'_>, work: &Work) {
    let reader = |curve: &Curve| Reader::new(&curve.setup, work);
    let mut readers: Vec<_> = sweep.curves.iter().map(reader).collect();
    let count = bands.len();
    work.expect_parts(count);
    // A frame of a second or so is split into many steps, and would mislead the estimate if it led.
    for (index, band) in bands.iter_mut().rev().enumerate() {
        let setup = sweep.curves[band.curve].setup.at_fps(band.caps.high);
        for measure in Measure::all().filter(|&measure| measure != sweep.measure) {
            let reading = readers[band.curve].read(measure, &setup).await;
            band.readings.push((measure, reading));
        }
        work.progress(index + 1, count);
    }
}

/// The bands that jump better than every slower one in some way, since a machine that holds a cap
/// can hold those too; the one that strafes best; and the one that is advised.
/// The display's own rate is there to compare with, since it is what any high cap gives.
pub(super) fn worth_typing(all: &[Band], sweep: &Sweep) -> Vec<Band> {
    let mut worthy = Vec::new();
    for bands in all.chunk_by(|a, b| a.curve == b.curve) {
        let curve = &sweep.curves[bands[0].curve];
        let are_all_too_slow = !bands.iter().any(|band| band.caps.is_played());
        let strafing = best_for_strafing(curve, bands);
        let mut records = [None; OF_A_JUMP.len()];
        for band in bands {
            let clock = curve.setup.clock().at_fps(band.caps.high);
            let is_chosen = [strafing, curve.advised()].contains(&Some(band.caps));
            let mut is_worthy = is_chosen || clock.waits_for_display();
            for (measure, record) in OF_A_JUMP.into_iter().zip(&mut records) {
                let scale = f64::from(10_u32.pow(measure.decimals() as u32));
                let shown = band.value(measure).map(|value| (value * scale).round());
                if shown > *record {
                    *record = shown;
                    is_worthy = true;
                }
            }
            if is_worthy && (band.caps.is_played() || are_all_too_slow) {
                worthy.push(band.clone());
            }
        }
    }
    worthy
}

/// By a chain of hops where one was tried, and otherwise by the best gain.
fn best_for_strafing(curve: &Curve, bands: &[Band]) -> Option<Caps> {
    match curve.hops() {
        Some(hops) => curve.advice_by(hops)?.caps(),
        None => Some(
            greatest(bands, |band| band.value(Measure::GainMean))?
                .0
                .caps,
        ),
    }
}

/// The short table keeps to what a player chooses a cap by, and the measure of the chart.
pub(super) fn table(question: &Question, sweep: &Sweep, bands: &[Band]) -> Table {
    let curve = |band: &Band| &sweep.curves[band.curve];
    let mut table = table_of(bands, |band| curve(band).series)
        .column("cap", "Cap to type", Unit::None, |band| band.caps.to_type)
        .column("fps_low", "Caps from", Unit::None, |band| band.caps.low)
        .column("fps_high", "Caps to", Unit::None, |band| band.caps.high)
        .column("step_ms", "Step", Unit::Milliseconds, |band| {
            curve(band).setup.clock().at_fps(band.caps.high).step_ms()
        })
        .decimals(2);
    let is_short = question.get(&ROWS) == Rows::Best;
    let others = [Measure::AirTime, Measure::Gain].into_iter();
    let others = others.filter(|&other| !is_short || other == question.get(&MEASURE));
    for measure in OF_A_JUMP
        .into_iter()
        .chain([Measure::GainMean])
        .chain(others)
    {
        table = with_measure(table, question, measure, |band| band.reading(measure));
    }
    with_trials(table, sweep.trials(), |band| {
        (&curve(band).trials, band.caps.high)
    })
    .marking(|band| curve(band).advised() == Some(band.caps))
    .advising_by(
        ["series", "cap"]
            .into_iter()
            .chain(sweep.deciding_columns()),
    )
    .finish()
}
