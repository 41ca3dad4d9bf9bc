//! The usual marks.

use hangtime_figure::{Fill, Formula, Ink, Line, Mark, Panel, Point, Stroke};
use hangtime_links::Series;

/// Curves that differ by no more than this share of their size look alike.
const ALIKE: f32 = 0.015;

/// A missing y breaks the line that the point is in.
pub fn point(x: f64, y: impl Into<Option<f64>>) -> Point {
    [x as f32, y.into().map_or(f32::NAN, |y| y as f32)]
}

/// A series' main curve, for a [`value_label`] to name.
pub fn curve(series: &Series, points: Vec<Point>) -> Line {
    Line::new(&series.label, series.ink(), Stroke::Main, points)
}

/// A series' curve, with its name beside it.
pub fn named_curve(series: &Series, points: Vec<Point>) -> Mark {
    named_line(&series.label, series.ink(), Stroke::Main, points)
}

pub fn line(label: &str, ink: Ink, stroke: Stroke, points: Vec<Point>) -> Mark {
    Mark::Line(Line::new(label, ink, stroke, points))
}

/// A line with its name beside it.
pub fn named_line(label: &str, ink: Ink, stroke: Stroke, points: Vec<Point>) -> Mark {
    Mark::Line(Line {
        named: true,
        ..Line::new(label, ink, stroke, points)
    })
}

/// Series often share a floor or a reference line, which is drawn only once.
pub fn add_distinct(panel: &mut Panel, marks: impl IntoIterator<Item = Mark>) {
    for mark in marks {
        if !panel.marks.contains(&mark) {
            panel.marks.push(mark);
        }
    }
}

/// Makes the axes fit these points, as dots and labels don't. It is a band of no height, and shows nothing.
pub fn room_for(points: &[Point]) -> Mark {
    Mark::Band {
        ink: Ink::Guide,
        points: points.iter().map(|&[x, y]| [x, y, y]).collect(),
        label: String::new(),
    }
}

/// The formula of a series' curve, if it has one.
type FormulaOf = fn(&Series, &[Point]) -> Option<Formula>;

/// Adds the first curve without rounding that doesn't lie on one of `drawn`, thin and grey. More would
/// be clutter, so where the series' differ, its name says whose it is. It is called a formula
/// only if it has one.
pub fn add_unrounded(
    panel: &mut Panel,
    unrounded: &[(&Series, Vec<Point>)],
    drawn: &[Mark],
    formula_of: FormulaOf,
) {
    let is_drawn = |points: &[Point]| {
        let is_like =
            |mark: &Mark| matches!(mark, Mark::Line(line) if are_alike(&line.points, points));
        drawn.iter().any(is_like)
    };
    let apart = unrounded.iter().find(|(_, points)| !is_drawn(points));
    let (series, points) = apart.unwrap_or(&unrounded[0]);
    let whose = match unrounded.iter().all(|(_, other)| are_alike(points, other)) {
        true => String::new(),
        false => format!(" for {}", series.label),
    };
    panel.formula = formula_of(series, points);
    if apart.is_some() {
        let name = if panel.formula.is_some() {
            "formula"
        } else {
            "without rounding"
        };
        panel.marks.push(Mark::Line(Line::reference(
            &format!("{name}{whose}"),
            points.clone(),
        )));
    }
}

/// Whether two curves with the same x could be drawn as one.
pub fn are_alike(one: &[Point], other: &[Point]) -> bool {
    let size = one.iter().map(|[_, y]| y.abs()).fold(0.0, f32::max);
    let is_apart = |(a, b): (&Point, &Point)| (a[1] - b[1]).abs() > ALIKE * size;
    // At a corner, curves that are all but the same can differ for a point or two.
    one.len() == other.len()
        && one.iter().zip(other).filter(|&pair| is_apart(pair)).count() * 20 <= one.len()
}

pub fn arrow(ink: Ink, from: Point, to: Point, label: impl Into<String>) -> Mark {
    Mark::Arrow {
        ink,
        from,
        to,
        label: label.into(),
    }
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
    named_rect("", ink, fill, x, y)
}

pub fn named_rect(label: &str, ink: Ink, fill: Fill, x: [f32; 2], y: [f32; 2]) -> Mark {
    Mark::Rect {
        ink,
        fill,
        x,
        y,
        label: label.into(),
    }
}
