use hangtime_figure::number::fixed;
use hangtime_figure::{Axis, Mark, Point, Stroke};

use super::measure::{Curve, Row};
use crate::settings::common::HEADING;
use crate::views::answer::Chart;
use crate::views::shared::axes::{gain_axis, speed_axis, zoomable};
use crate::views::shared::marks::{label, line, named_curve, point};

pub(super) fn gains(curves: &[Curve]) -> Chart {
    let mut panel = zoomable(speed_axis(), y_axis(curves));
    panel.marks.extend(curves.iter().map(band));
    if let [only] = curves {
        panel.marks.extend(details(only));
    }
    for curve in curves {
        let points = points(curve, |row| Some(row.gain));
        panel.marks.push(named_curve(curve.series, points));
    }
    Chart::new("gain", panel)
}

/// It has room for the band from the start, so that it holds still when that arrives.
fn y_axis(curves: &[Curve]) -> Axis {
    let rows = curves.iter().flat_map(|curve| &curve.rows);
    let gains = rows.clone().map(|row| row.gain);
    let high = gains.clone().fold(0.0, f64::max);
    let low = gains.fold(0.0, f64::min);
    let band_top = rows.filter_map(|row| row.greatest).fold(0.0, f64::max);
    if high > 0.0 {
        gain_axis().spanning(low * 1.1, (high * 1.4).max(band_top * 1.04))
    } else {
        gain_axis()
    }
}

fn band(curve: &Curve) -> Mark {
    let span = |row: &Row| Some([row.speed, row.least?, row.greatest?].map(|part| part as f32));
    Mark::Band {
        ink: curve.series.ink(),
        points: curve.rows.iter().filter_map(span).collect(),
        label: "best with rounding, over all headings".into(),
    }
}

/// What there is room for when a curve is alone.
fn details(curve: &Curve) -> Vec<Mark> {
    let ink = curve.series.ink();
    let heading = curve.series.get(&HEADING);
    let name = format!("best with rounding, at heading {heading}°");
    let mut marks = vec![line(
        &name,
        ink,
        Stroke::Thin,
        points(curve, |row| row.on_heading),
    )];
    for row in curve.rows.iter().filter(|row| row.is_quoted()) {
        let text = format!("{} at {}", fixed(row.gain, 0), row.speed);
        marks.push(label(ink, point(row.speed, row.gain), text));
    }
    marks
}

fn points(curve: &Curve, y: fn(&Row) -> Option<f64>) -> Vec<Point> {
    curve
        .rows
        .iter()
        .map(|row| point(row.speed, y(row)))
        .collect()
}
