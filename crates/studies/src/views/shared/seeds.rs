//! How a curve spreads over the seeds of the human pilot, or of a clock that has jitter or is live.

use hangtime_figure::{Mark, Point};
use hangtime_lab::{Clock, Human, Setup, Track, Work};
use hangtime_links::Series;
use hangtime_links::common::is_human;

use super::projections::points_of;
use crate::views::answer::Projection;

const BAND_SAMPLES: usize = 240;

/// Foresees a series' other seeds from its first, so that too many are refused before any is run.
pub struct SeedForecast<'a> {
    work: &'a Work,
    spent_before: u64,
    seeds: u64,
}

impl<'a> SeedForecast<'a> {
    /// How much of a first seed must be run before it stands for the rest.
    const SAMPLE_STEPS: u64 = 1_000_000;

    /// Make it just before the first seed is run.
    pub fn of(setup: Setup, work: &'a Work) -> Self {
        Self {
            work,
            spent_before: work.spent(),
            seeds: setup.clock().seeds(),
        }
    }

    /// With this much of the first seed done, from 0 to 1.
    pub fn update(&self, fraction: f64) {
        let spent = self.work.spent() - self.spent_before;
        if self.seeds > 0 && spent > Self::SAMPLE_STEPS && fraction > 0.0 {
            self.work
                .foresee((spent as f64 / fraction) as u64 * self.seeds);
        }
    }
}

/// The least and the greatest y at each of some x, gathered one curve at a time.
pub struct Spread {
    /// An x, a low y and a high y. Until there is a y, the low is above the high.
    samples: Vec<[f32; 3]>,
}

impl Spread {
    pub fn at(xs: impl Iterator<Item = f32>) -> Self {
        Self {
            samples: xs.map(|x| [x, f32::MAX, f32::MIN]).collect(),
        }
    }

    /// From 0 to the end of a track.
    pub fn along(track: &Track, projection: Projection) -> Self {
        Self::up_to(projection(track, track.steps())[0])
    }

    pub fn up_to(end: f32) -> Self {
        Self::at((0..=BAND_SAMPLES).map(|index| end * index as f32 / BAND_SAMPLES as f32))
    }

    /// Takes a y, or none, for each x.
    pub fn add(&mut self, ys: impl Iterator<Item = Option<f32>>) {
        for ([_, low, high], y) in self.samples.iter_mut().zip(ys) {
            if let Some(y) = y {
                *low = low.min(y);
                *high = high.max(y);
            }
        }
    }

    /// The projection's x must only grow.
    pub fn add_track(&mut self, track: &Track, projection: Projection) {
        let curve = points_of(track, projection);
        let ys: Vec<_> = self
            .samples
            .iter()
            .map(|&[x, ..]| Some(y_at(&curve, x)))
            .collect();
        self.add(ys.into_iter());
    }

    /// `None` if nothing was added.
    pub fn band(&self, series: &Series) -> Option<Mark> {
        let mut points = self.samples.clone();
        points.retain(|[_, low, high]| low <= high);
        let label = match series.clock().phases() {
            _ if is_human(series) => format!("spread over {} tries", Human::TRIES),
            0 => format!("spread over {} seeds", Clock::JITTER_SEEDS),
            _ => "spread over the clock's phases".into(),
        };
        (!points.is_empty()).then(|| Mark::Band {
            ink: series.ink(),
            points,
            label,
        })
    }
}

/// Past its end, a curve keeps its last y.
fn y_at(curve: &[Point], x: f32) -> f32 {
    let next = curve.partition_point(|point| point[0] <= x);
    let [from_x, from_y] = curve[next.saturating_sub(1)];
    match curve.get(next) {
        Some(&[to_x, to_y]) if to_x > from_x => {
            from_y + (to_y - from_y) * (x - from_x) / (to_x - from_x)
        }
        _ => from_y,
    }
}
