use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Formula, Ink, Line, Mark, Panel, Point, Stroke, Unit};
use hangtime_links::Series;

use super::measure::{Curve, Row};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, gain_axis, speed_axis, zoomable};
use crate::views::shared::formulas::{AirPush, gives, step_seconds};
use crate::views::shared::marks::{add_unrounded, are_alike, dot, label, named_curve, point};

/// Below this share of the run speed Quake gains thousands a second, which would flatten the rest.
const MIN_FITTED_SHARE: f64 = 0.5;

pub(super) fn gains<'a>(curves: &[Curve<'a>], shows_spread: bool) -> Chart {
    let mut marks = Vec::new();
    if let [first, _, ..] = curves {
        let quoted = first.quoted();
        marks.push(Mark::Line(Line::upright(&speed_of(quoted), quoted.speed)));
    }
    if shows_spread {
        marks.extend(curves.iter().map(band));
    }
    let means: Vec<_> = curves.iter().map(mean_curve).collect();
    let mut panel = Panel {
        marks,
        ..zoomable(speed_axis(), y_axis(curves, shows_spread))
    };
    let unrounded = |curve: &Curve<'a>| (curve.series, points(curve, |row| Some(row.gain)));
    add_unrounded(
        &mut panel,
        &Vec::from_iter(curves.iter().map(unrounded)),
        &means,
        gain_formula,
    );
    panel.marks.extend(means);
    for curve in curves {
        let quoted = curve.quoted();
        let Some(mean) = quoted.mean() else { continue };
        let at = point(quoted.speed, mean);
        panel.marks.push(match curves {
            [_] => label(
                curve.series.ink(),
                at,
                format!("{} at {}", prose(mean, 0), speed_of(quoted)),
            ),
            _ => dot(curve.series.ink(), at),
        });
    }
    Chart::new("gain", panel)
}

fn gain_formula(series: &Series, line: &[Point]) -> Option<Formula> {
    let setup = series.setup();
    let (push, seconds) = (AirPush::of(&setup)?, step_seconds(&setup));
    gives(line, &|speed| push.gain(speed, seconds))
        .then(|| push.gain_formula(series, None, Some(seconds)))
}

fn angle_formula(curve: &Curve) -> Option<Formula> {
    let (push, seconds) = (AirPush::of(&curve.setup)?, step_seconds(&curve.setup));
    // At rest every angle is the best.
    let mut line = points(curve, |row| row.degrees);
    line.retain(|&[speed, _]| speed > 0.0);
    gives(&line, &|speed| push.degrees(speed, seconds))
        .then(|| push.angle_formula(curve.series, seconds))
}

/// Where there is no mean to be had, the formula stands in for it, and a note says so.
fn mean_curve(curve: &Curve) -> Mark {
    let points = match &curve.sketch[..] {
        [] => points(curve, |row| row.mean().or(Some(row.gain))),
        sketch => sketch
            .iter()
            .map(|&(speed, mean)| point(speed, mean))
            .collect(),
    };
    named_curve(curve.series, points)
}

fn y_axis(curves: &[Curve], shows_spread: bool) -> Axis {
    let mut low = 0.0_f64;
    let mut high = 0.0_f64;
    for curve in curves {
        let fastest = curve.rows[curve.rows.len() - 1].speed;
        let slowest = MIN_FITTED_SHARE * f64::from(curve.setup.rules.run_speed());
        let matters = |speed: f64| speed >= slowest || fastest <= 2.0 * slowest;
        let mut gains = curve.sketch.clone();
        for row in &curve.rows {
            gains.push((row.speed, row.gain));
            gains.extend(row.mean().map(|mean| (row.speed, mean)));
            for best in row.best.iter().filter(|_| shows_spread) {
                gains.extend([(row.speed, best.least), (row.speed, best.greatest)]);
            }
        }
        for (_, gain) in gains.into_iter().filter(|&(speed, _)| matters(speed)) {
            low = low.min(gain);
            high = high.max(gain);
        }
    }
    if high <= 0.0 {
        return gain_axis();
    }
    // A coarse top holds still when the sketch gives way to the whole curve.
    let stride = if high > 100.0 { 50.0 } else { high / 10.0 };
    gain_axis().spanning(low * 1.1, (high * 1.05 / stride).ceil() * stride)
}

fn band(curve: &Curve) -> Mark {
    let span =
        |row: &Row| Some([row.speed, row.best?.least, row.best?.greatest].map(|part| part as f32));
    Mark::Band {
        ink: curve.series.ink(),
        points: curve.rows.iter().filter_map(span).collect(),
        label: "range over directions of travel".into(),
    }
}

/// The frame rate hardly moves it, so curves that all look alike are drawn as one.
pub(super) fn angles(curves: &[Curve]) -> Chart {
    let angles_of = |curve| points(curve, |row| row.degrees);
    let first = &curves[0];
    let are_all_alike = curves
        .iter()
        .all(|curve| are_alike(&angles_of(first), &angles_of(curve)));
    let mut marks: Vec<_> = match curves {
        [_, _, ..] if are_all_alike => vec![Mark::Line(Line {
            named: true,
            ..Line::new(
                "the same for all",
                Ink::Guide,
                Stroke::Main,
                angles_of(first),
            )
        })],
        _ => curves
            .iter()
            .map(|curve| named_curve(curve.series, angles_of(curve)))
            .collect(),
    };
    let quoted = first.quoted();
    if let Some(degrees) = quoted.degrees.filter(|_| are_all_alike) {
        let ink = if curves.len() == 1 {
            first.series.ink()
        } else {
            Ink::Guide
        };
        let text = format!("{}° at {}", prose(degrees, 0), speed_of(quoted));
        marks.push(label(ink, point(quoted.speed, degrees), text));
    }
    let y_axis = axis(
        "Best angle between the keys' push and the motion",
        Unit::Degrees,
    );
    let panel = Panel {
        height: 0.45,
        formula: angle_formula(first),
        marks,
        ..zoomable(speed_axis(), y_axis.spanning(0.0, 100.0))
    };
    Chart::new("angle", panel)
}

fn speed_of(row: &Row) -> String {
    speed_axis().with_unit(&prose(row.speed, 0))
}

fn points(curve: &Curve, y: fn(&Row) -> Option<f64>) -> Vec<Point> {
    curve
        .rows
        .iter()
        .map(|row| point(row.speed, y(row)))
        .collect()
}
