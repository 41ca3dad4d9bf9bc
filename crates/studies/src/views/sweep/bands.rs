//! Runs of caps that give the same steps, each with every measure.

use hangtime_figure::{HeadedTable, Unit};
use hangtime_lab::{Clock, Work};

use super::measure::{Curve, Reading, read, with_measure};
use super::settings::{MEASURE, Measure, ROWS, Rows};
use crate::settings::{Choice, Series};
use crate::views::question::Question;
use crate::views::shared::numbers::greatest;
use crate::views::shared::table::table_of;

const OF_A_JUMP: [Measure; 3] = [Measure::Apex, Measure::Ledge, Measure::Distance];
/// Below this nobody plays, however well it jumps.
const SLOWEST_PLAYED: f64 = 40.0;

#[derive(Clone)]
pub(super) struct Band<'a> {
    series: &'a Series,
    low: f64,
    high: f64,
    cap: f64,
    step_ms: f64,
    /// Those that have been read so far.
    readings: Vec<(Measure, Reading)>,
}

impl Band<'_> {
    fn reading(&self, measure: Measure) -> Option<Reading> {
        let (_, reading) = self.readings.iter().find(|(read, _)| *read == measure)?;
        Some(*reading)
    }

    fn value(&self, measure: Measure) -> Option<f64> {
        self.reading(measure)?.value
    }
}

/// From the slowest, with only the measure that the curve has.
pub(super) fn of<'a>(curve: &Curve<'a>, measure: Measure) -> Vec<Band<'a>> {
    let clock = |reading: &Reading| curve.setup.clock().at_fps(reading.fps);
    let readings: Vec<_> = curve.rows().copied().collect();
    let band = |alike: &[Reading]| {
        let fastest = alike[alike.len() - 1];
        Band {
            series: curve.series,
            low: alike[0].fps,
            high: fastest.fps,
            cap: cap_to_type(curve, fastest.fps),
            step_ms: clock(&fastest).step_ms(),
            readings: vec![(measure, fastest)],
        }
    };
    let runs = readings.chunk_by(|a, b| have_same_steps(clock(a), clock(b)));
    runs.map(band).collect()
}

/// Of the curve's caps that give the same frames as this one, the nearest to their true rate.
pub(super) fn cap_to_type(curve: &Curve, fps: f64) -> f64 {
    let mut clock = curve.setup.clock().at_fps(fps);
    clock.jitter = 0.0;
    let real = clock.real_fps();
    let caps = || curve.rows().map(|reading| reading.fps);
    let [lowest, highest] = [caps().next(), caps().next_back()].map(|end| end.unwrap_or(fps));
    let near = [real.round(), real.floor(), real.ceil()].map(|cap| cap.clamp(lowest, highest));
    near.into_iter()
        .find(|&cap| clock.is_same_at(cap))
        .unwrap_or(fps)
}

/// QuakeWorld drops a frame's fraction of a millisecond, so different rates can give one step.
fn have_same_steps(one: Clock, other: Clock) -> bool {
    let are_even = !one.is_uneven() && !other.is_uneven();
    one.is_same_at(other.fps) || (are_even && one.step_ms() == other.step_ms())
}

pub(super) async fn read_the_rest(bands: &mut [Band<'_>], work: &Work) {
    let count = bands.len();
    // A frame of a second or so is split into many steps, and would mislead the estimate if it led.
    for (index, band) in bands.iter_mut().rev().enumerate() {
        let setup = band.series.setup().at_fps(band.high);
        for measure in Measure::all() {
            if band.reading(measure).is_none() {
                band.readings
                    .push((measure, read(measure, &setup, work).await));
            }
        }
        work.progress(index + 1, count);
    }
}

/// Those that jump better than every slower one in some way, since a machine that can hold a cap
/// can hold those too; and the one that strafes best, which is nearly always just the fastest.
/// The display's own rate is there to compare with, since it is what any high cap gives.
pub(super) fn worth_typing<'a>(all: &[Band<'a>]) -> Vec<Band<'a>> {
    let mut worthy = Vec::new();
    for bands in all.chunk_by(|a, b| a.series.index == b.series.index) {
        let is_played = |band: &Band| band.high >= SLOWEST_PLAYED;
        let are_all_too_slow = !bands.iter().any(is_played);
        let strafing = greatest(bands, |band| band.value(Measure::GainMean));
        let mut records = [None; OF_A_JUMP.len()];
        for band in bands {
            let clock = band.series.setup().clock().at_fps(band.high);
            let strafes_best = strafing.is_some_and(|(best, _)| best.low == band.low);
            let mut is_worthy = strafes_best || clock.waits_for_display();
            for (measure, record) in OF_A_JUMP.into_iter().zip(&mut records) {
                let scale = f64::from(10_u32.pow(measure.decimals() as u32));
                let shown = band.value(measure).map(|value| (value * scale).round());
                if shown > *record {
                    *record = shown;
                    is_worthy = true;
                }
            }
            if is_worthy && (is_played(band) || are_all_too_slow) {
                worthy.push(band.clone());
            }
        }
    }
    worthy
}

/// The short table keeps to what a player chooses a cap by, and the measure of the chart.
pub(super) fn table(question: &Question, bands: &[Band]) -> HeadedTable {
    let mut table = table_of(bands, |band| band.series)
        .column("cap", "Cap to type", Unit::None, |band| band.cap)
        .column("fps_low", "Caps from", Unit::None, |band| band.low)
        .column("fps_high", "Caps to", Unit::None, |band| band.high)
        .column("step_ms", "Step", Unit::Milliseconds, |band| band.step_ms)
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
    table.finish()
}
