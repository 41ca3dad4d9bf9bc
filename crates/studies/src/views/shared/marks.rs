//! The usual marks.

use hangtime_figure::{Fill, Ink, Line, Mark, Point, Stroke};

use crate::settings::Series;

/// A missing y breaks the line that the point is in.
pub fn point(x: f64, y: impl Into<Option<f64>>) -> Point {
    [x as f32, y.into().map_or(f32::NAN, |y| y as f32)]
}

/// A series' main curve, named only in the legend.
pub fn curve(series: &Series, points: Vec<Point>) -> Line {
    Line::new(&series.label, series.ink(), Stroke::Main, points)
}

/// The same with its name beside it.
pub fn named_curve(series: &Series, points: Vec<Point>) -> Mark {
    Mark::Line(Line {
        named: true,
        ..curve(series, points)
    })
}

pub fn line(label: &str, ink: Ink, stroke: Stroke, points: Vec<Point>) -> Mark {
    Mark::Line(Line::new(label, ink, stroke, points))
}

pub fn label(ink: Ink, at: Point, text: impl Into<String>) -> Mark {
    Mark::Label {
        ink,
        at,
        text: text.into(),
    }
}

/// "125 fps: 48.53", at a point of that series.
pub fn value_label(series: &Series, at: Point, value: &str) -> Mark {
    label(series.ink(), at, format!("{}: {value}", series.label))
}

pub fn dot(ink: Ink, at: Point) -> Mark {
    label(ink, at, "")
}

pub fn rect(ink: Ink, fill: Fill, x: [f32; 2], y: [f32; 2]) -> Mark {
    Mark::Rect {
        ink,
        fill,
        x,
        y,
        label: String::new(),
    }
}
