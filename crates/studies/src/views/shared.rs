//! Pieces that several views are built from.

use std::ops::RangeInclusive;

use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Mark, Panel, Point};

use crate::series::Series;
use crate::sim::Run;

const BAND_SAMPLES: usize = 240;

pub(super) fn zoomable(x: Axis, y: Axis) -> Panel {
    Panel {
        zoomable: true,
        ..Panel::new(x, y)
    }
}

pub(super) fn time_axis() -> Axis {
    Axis::new("Time", "s").starting_at(0.0)
}

pub(super) fn speed_axis() -> Axis {
    Axis::new("Speed", "units/s")
}

pub(super) fn fps_axis() -> Axis {
    Axis::new("Frame rate", "fps").logarithmic()
}

pub(super) fn gain_axis() -> Axis {
    Axis::new("Gain", "units/s per second")
}

pub(super) fn path_panel() -> Panel {
    Panel {
        height: 0.55,
        equal_scale: true,
        ..Panel::new(
            Axis::new("x", "units"),
            Axis::new("Path from above: y", "units"),
        )
    }
}

pub(super) fn point(x: f64, y: Option<f64>) -> Point {
    [x as f32, y.map_or(f32::NAN, |y| y as f32)]
}

pub(super) fn whole_numbers([min, max]: [f64; 2]) -> RangeInclusive<u32> {
    min.ceil() as u32..=max.floor() as u32
}

/// The indices of the greatest and the least value, the first of each on a tie.
pub(super) fn extremes(values: impl Iterator<Item = Option<f64>>) -> Option<[(usize, f64); 2]> {
    let mut present = values
        .enumerate()
        .filter_map(|(index, value)| Some((index, value?)));
    let first = present.next()?;
    Some(present.fold([first; 2], |[high, low], next| {
        [
            if next.1 > high.1 { next } else { high },
            if next.1 < low.1 { next } else { low },
        ]
    }))
}

/// "a, b and c", with semicolons if the items have commas of their own.
pub(super) fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            match items.iter().any(|item| item.contains(", ")) {
                true => format!("{}; and {last}", rest.join("; ")),
                false => format!("{} and {last}", rest.join(", ")),
            }
        }
        _ => items.concat(),
    }
}

/// "3 steps".
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        prose(count as f64, 0),
        if count == 1 { "" } else { "s" }
    )
}

/// " 125 fps ends after…" for a run that was cut short, and otherwise nothing.
pub(super) fn cut_short(series: &Series, run: &Run) -> String {
    run.cut_short()
        .map(|reason| format!(" The run of {} {reason}.", series.label))
        .unwrap_or_default()
}

pub(super) fn seed_band(series: &Series, points: Vec<[f32; 3]>) -> Mark {
    Mark::Band {
        ink: series.ink(),
        points,
        label: "spread over 32 seeds".into(),
    }
}

/// The envelope of curves whose x only grows, gathered one curve at a time.
pub(super) struct Spread(Vec<[f32; 3]>);

impl Spread {
    pub fn along(curve: &[Point]) -> Self {
        let end = curve.last().map_or(0.0, |point| point[0]);
        Self(
            (0..=BAND_SAMPLES)
                .map(|index| [end * index as f32 / BAND_SAMPLES as f32, f32::MAX, f32::MIN])
                .collect(),
        )
    }

    pub fn add(&mut self, curve: &[Point]) {
        for [x, low, high] in &mut self.0 {
            let next = curve.partition_point(|point| point[0] <= *x);
            let y = match (curve[next.saturating_sub(1)], curve.get(next)) {
                (from, Some(to)) if to[0] > from[0] => {
                    from[1] + (to[1] - from[1]) * (*x - from[0]) / (to[0] - from[0])
                }
                (last, _) => last[1],
            };
            (*low, *high) = (low.min(y), high.max(y));
        }
    }

    pub fn mark(self, series: &Series) -> Option<Mark> {
        (self.0[0][1] <= self.0[0][2]).then(|| seed_band(series, self.0))
    }
}
