use hangtime_core::Snap;
use hangtime_figure::{Table, Unit};
use hangtime_lab::{OverHeadings, RoundedAir, Setup, SmoothAir, Work};
use hangtime_links::Series;

use super::settings::SPEED_SPACING;
use crate::views::question::Question;
use crate::views::shared::numbers::{samples, whole_numbers_around};
use crate::views::shared::table::table_of;

/// How many speeds stand for all in an estimate of the work.
const SAMPLED_SPEEDS: usize = 12;
/// How many a sketch has, besides the two ends.
const SKETCHED_SPEEDS: usize = 14;
const QUOTED_SPEEDS: [f64; 2] = [500.0, 320.0];

pub(super) struct Curve<'a> {
    pub series: &'a Series,
    pub setup: Setup,
    /// An estimate of the mean gain at a few speeds, to draw until the rows have theirs.
    pub sketch: Vec<(f64, f64)>,
    /// At the same speeds in every curve. At least one is in range.
    pub rows: Vec<Row>,
    rounded: RoundedAir<'a>,
}

#[derive(Default)]
pub(super) struct Row {
    pub speed: f64,
    /// One that is not is only there for the chart, to take its curve to the edge.
    pub is_in_range: bool,
    pub degrees: Option<f64>,
    pub gain: f64,
    // The rest are with rounding, and come later.
    pub on_heading: Option<f64>,
    pub textbook: Option<f64>,
    pub best: Option<OverHeadings>,
}

impl Row {
    pub fn mean(&self) -> Option<f64> {
        Some(self.best?.mean)
    }
}

impl Curve<'_> {
    pub fn rounds(&self) -> bool {
        self.setup.rules.rounding() != Snap::None
    }

    /// The row that the sentence quotes: at a speed that articles do, or else in the middle.
    pub fn quoted(&self) -> &Row {
        let in_range: Vec<_> = self.rows.iter().filter(|row| row.is_in_range).collect();
        let at = |speed: &f64| in_range.iter().find(|row| row.speed == *speed);
        QUOTED_SPEEDS
            .iter()
            .find_map(at)
            .unwrap_or(&in_range[in_range.len() / 2])
    }
}

fn speeds(question: &Question) -> Vec<f64> {
    let multiples = question.min / SPEED_SPACING..=question.max / SPEED_SPACING;
    whole_numbers_around(multiples)
        .map(|multiple| multiple * SPEED_SPACING)
        .collect()
}

/// Tries a few speeds, so that too much work is refused before any of it is done.
pub(super) async fn foresee(question: &Question) {
    let work = &question.work;
    let speeds = speeds(question);
    let mut steps = 0;
    for series in &question.series {
        let mut rounded = RoundedAir::new(&series.setup(), work);
        for (&speed, count) in samples(&speeds, SAMPLED_SPEEDS) {
            steps += rounded.foresee(speed) * count;
            work.foresee(steps);
            work.pause().await;
        }
    }
}

pub(super) async fn without_rounding(question: &Question) -> Vec<Curve<'_>> {
    let work = &question.work;
    let mut curves = Vec::new();
    for series in &question.series {
        let setup = series.setup();
        let mut smooth = SmoothAir::new(&setup, work);
        let mut rows = Vec::new();
        for speed in speeds(question) {
            let best = smooth.best(speed);
            rows.push(Row {
                speed,
                is_in_range: question.range().contains(&speed),
                degrees: best.angle.map(f64::to_degrees),
                gain: best.gain,
                ..Row::default()
            });
            work.pause().await;
        }
        let mut curve = Curve {
            series,
            setup,
            sketch: Vec::new(),
            rows,
            rounded: RoundedAir::new(&setup, work),
        };
        // Without rounding, the formula is the better sketch.
        if curve.rounds() {
            curve.sketch = sketch(&curve.rows, &mut curve.rounded).await;
        }
        curves.push(curve);
    }
    curves
}

async fn sketch(rows: &[Row], rounded: &mut RoundedAir<'_>) -> Vec<(f64, f64)> {
    let spread = rows.iter().step_by(rows.len().div_ceil(SKETCHED_SPEEDS));
    let mut sketch = Vec::new();
    for row in spread.chain(rows.last()) {
        let best = rounded.sketch_over_headings(row.speed).await;
        sketch.extend(best.map(|best| (row.speed, best.mean)));
    }
    sketch
}

/// Gives the rows their gains at the game's own yaws, with any rounding.
pub(super) async fn complete(mut curves: Vec<&mut Curve<'_>>, work: &Work) {
    let count = curves.first().map_or(0, |curve| curve.rows.len());
    // Low speeds can cost far more than the rest, and would skew the estimate if they came first.
    for index in (0..count).rev() {
        for Curve {
            setup,
            rows,
            rounded,
            ..
        } in &mut curves
        {
            let row = &mut rows[index];
            row.on_heading = Some(rounded.best(row.speed, setup.heading));
            row.textbook = Some(rounded.textbook_mean(row.speed));
            row.best = rounded.best_over_headings(row.speed).await;
            work.pause().await;
        }
        work.progress(count - index, count);
    }
    curves.iter_mut().for_each(|curve| curve.sketch.clear());
}

pub(super) fn table(curves: &[Curve]) -> Table {
    let rows = curves
        .iter()
        .flat_map(|curve| curve.rows.iter().map(|row| (curve.series, row)))
        .filter(|(_, row)| row.is_in_range);
    table_of(rows, |(series, _)| series)
        .column("at_speed", "Speed", Unit::UnitsPerSecond, |(_, row)| {
            row.speed
        })
        .column("angle", "Best angle", Unit::Degrees, |(_, row)| row.degrees)
        .decimals(2)
        .column("gain", "Gain by the formula", Unit::Gain, |(_, row)| {
            row.gain
        })
        .decimals(1)
        .column(
            "gain_heading",
            "Best gain on this heading",
            Unit::Gain,
            |(_, row)| row.on_heading,
        )
        .decimals(1)
        .column(
            "gain_textbook",
            "Gain at the textbook angle",
            Unit::Gain,
            |(_, row)| row.textbook,
        )
        .decimals(1)
        .column(
            "gain_min",
            "Best gain on the worst heading",
            Unit::Gain,
            |(_, row)| Some(row.best?.least),
        )
        .decimals(1)
        .column(
            "gain_max",
            "Best gain on the best heading",
            Unit::Gain,
            |(_, row)| Some(row.best?.greatest),
        )
        .decimals(1)
        .column(
            "gain_mean",
            "Best gain, on average",
            Unit::Gain,
            |(_, row)| row.mean(),
        )
        .decimals(1)
        .finish()
}
