//! From an axis' values to layout pixels, and its ticks.

use hangtime_figure::{Axis, Mark, Panel, Rule, number};

/// No axis is wider than this, or narrower than this share of its ends, or it would have no ticks.
const MAX_SPAN: f64 = 1e12;
const MIN_SPAN_SHARE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Scale {
    pub min: f64,
    pub max: f64,
    pub log: bool,
    /// The pixels of `min` and `max`.
    pub from: f64,
    pub to: f64,
}

impl Scale {
    /// An axis' own ends, and for the rest the ends of `data` with this share to spare.
    pub fn fitting(axis: &Axis, data: [f64; 2], spare: [f64; 2]) -> Self {
        let [low, high] = if data[0] <= data[1] { data } else { [0.0, 1.0] };
        let given = |end: Option<f64>| end.filter(|end| end.is_finite());
        let span = given(axis.max).unwrap_or(high) - given(axis.min).unwrap_or(low);
        let mut min = given(axis.min)
            .unwrap_or(if low.abs() < span * 0.004 {
                0.0
            } else {
                low - span * spare[0]
            })
            .clamp(-MAX_SPAN, MAX_SPAN);
        let mut max = given(axis.max)
            .unwrap_or(high + span * spare[1])
            .clamp(-MAX_SPAN, MAX_SPAN);
        let narrowest = (min.abs().max(max.abs()) * MIN_SPAN_SHARE).max(1e-6);
        if max - min < narrowest {
            let room = (min.abs() * 0.05).max(1.0);
            (min, max) = match (given(axis.min), given(axis.max)) {
                (Some(_), Some(_)) => (min, min + narrowest),
                (Some(_), None) => (min, min + room),
                (None, Some(_)) => (max - room, max),
                (None, None) => (min - room, min + room),
            };
        }
        Self {
            min,
            max,
            log: axis.log && min > 0.0,
            from: 0.0,
            to: 1.0,
        }
    }

    pub fn of_rows(count: usize) -> Self {
        Self::fitting(
            &Axis::default().spanning(0.0, count as f64),
            [0.0; 2],
            [0.0; 2],
        )
    }

    /// With its ends at these pixels.
    pub fn between(self, from: f64, to: f64) -> Self {
        Self { from, to, ..self }
    }

    #[inline(always)]
    pub fn pixel(&self, value: f64) -> f64 {
        let share = if self.log {
            libm::log(value.max(1e-9) / self.min) / libm::log(self.max / self.min) + value * 0.0
        } else {
            (value - self.min) / (self.max - self.min)
        };
        self.from + share * (self.to - self.from)
    }

    pub fn value(&self, pixel: f64) -> f64 {
        let share = (pixel - self.from) / (self.to - self.from);
        if self.log {
            self.min * libm::exp(share * libm::log(self.max / self.min))
        } else {
            self.min + share * (self.max - self.min)
        }
    }

    /// Widened about its middle to this many units a pixel.
    pub fn widened_to(self, units_a_pixel: f64) -> Self {
        let middle = (self.min + self.max) / 2.0;
        let half = units_a_pixel * (self.to - self.from).abs() / 2.0;
        Self {
            min: middle - half,
            max: middle + half,
            ..self
        }
    }

    pub fn units_a_pixel(&self) -> f64 {
        (self.max - self.min) / (self.to - self.from).abs()
    }

    /// Round values about `spacing` pixels apart or more, each with its text.
    pub fn ticks(&self, spacing: f64) -> Vec<(f64, String)> {
        let most = (((self.to - self.from).abs() / spacing) as usize + 1).clamp(3, 12);
        let values = if self.log && self.max / self.min > 5.0 {
            let of = |leads: &[f64]| -> Vec<f64> {
                let decades =
                    std::iter::successors(Some(1e-3), |decade| Some(decade * 10.0)).take(16);
                decades
                    .flat_map(|decade| leads.iter().map(move |lead| lead * decade))
                    .filter(|&value| self.min * 0.9999 <= value && value <= self.max * 1.0001)
                    .collect()
            };
            let choices = [of(&[1.0, 2.0, 3.0, 5.0]), of(&[1.0, 2.0, 5.0])];
            choices
                .into_iter()
                .find(|values| values.len() <= most + 1)
                .unwrap_or_else(|| of(&[1.0]))
        } else {
            round_values(self.min, self.max, most)
        };
        let inside = values.into_iter().filter(|&value| {
            (self.pixel(value) - (self.from + self.to) / 2.0).abs()
                <= (self.to - self.from).abs() / 2.0 + 0.5
        });
        inside
            .map(|value| (value, number::prose(value, 7)))
            .collect()
    }
}

/// At most `most` multiples of 1, 2 or 5 times a power of ten. Plotters' own ticks would add
/// `pow` and `fmod` to the download, and those differ in the last bit between platforms.
fn round_values(min: f64, max: f64, most: usize) -> Vec<f64> {
    let mut decade = 1e-7;
    loop {
        for spacing in [decade, 2.0 * decade, 5.0 * decade] {
            let first = (min / spacing - 1e-6).ceil();
            let last = (max / spacing + 1e-6).floor();
            if last - first < most as f64 || decade > MAX_SPAN {
                return (0..((last - first + 1.0) as usize).min(most))
                    .map(|index| (first + index as f64) * spacing)
                    .collect();
            }
        }
        decade *= 10.0;
    }
}

/// The least and greatest x and y of a panel's marks, among those within its x axis' own ends.
pub(crate) fn extent(panel: &Panel) -> [[f64; 2]; 2] {
    let min_x = panel.x.min.unwrap_or(f64::MIN) as f32;
    let max_x = panel.x.max.unwrap_or(f64::MAX) as f32;
    let mut ends = [[f32::MAX, f32::MIN]; 2];
    let mut include = |x: f32, y: f32| {
        if x.is_finite() && y.is_finite() {
            let [across, up] = &mut ends;
            *across = [
                if x < across[0] { x } else { across[0] },
                if x > across[1] { x } else { across[1] },
            ];
            *up = [
                if y < up[0] { y } else { up[0] },
                if y > up[1] { y } else { up[1] },
            ];
        }
    };
    let in_view = |x: f32| min_x <= x && x <= max_x;
    for mark in &panel.marks {
        match mark {
            Mark::Line(line) if line.as_rule().is_some() => {}
            Mark::Line(line) => {
                let mut previous = [f32::NAN; 2];
                for &[x, y] in &line.points {
                    if in_view(x) {
                        include(x, y);
                    }
                    // A close zoom may hold no point at all, only part of a segment.
                    for edge in [min_x, max_x] {
                        if (previous[0] < edge) != (x < edge) {
                            include(
                                edge,
                                previous[1]
                                    + (y - previous[1]) * (edge - previous[0]) / (x - previous[0]),
                            );
                        }
                    }
                    previous = [x, y];
                }
            }
            Mark::Band { points, .. } => {
                for &[x, low, high] in points.iter().filter(|point| in_view(point[0])) {
                    include(x, low);
                    include(x, high);
                }
            }
            Mark::Arrow { from, to, .. } => [from, to]
                .into_iter()
                .for_each(|end| include(end[0], end[1])),
            Mark::Rect { .. }
            | Mark::Ground(_)
            | Mark::Cells(_)
            | Mark::Label { .. }
            | Mark::Handle { .. } => {}
        }
    }
    for rule in panel.lines().filter_map(|line| line.as_rule()) {
        let ([low, high], value) = match rule {
            Rule::Upright(x) => (&mut ends[0], x),
            Rule::Level(y) => (&mut ends[1], y),
        };
        *low = low.min(value);
        *high = high.max(value);
    }
    ends.map(|pair| pair.map(f64::from))
}
