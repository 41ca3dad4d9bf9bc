use hangtime_core::Snap;
use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Axis, Line, Mark, Point, Unit};

use super::measure::{Row, Sample};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, gain_axis, zoomable};
use crate::views::shared::marks::{curve, point, value_label};

pub(super) fn gains(rows: &[Row]) -> Chart {
    let mut panel = zoomable(x_axis(rows), y_axis(rows));
    panel.height = 0.7;
    if let [only] = rows {
        panel.marks.extend(stairs(only));
    }
    for row in rows {
        let series = row.series;
        panel.marks.push(Mark::Line(Line {
            named: row.best_angle.is_none(),
            ..curve(series, points(&row.smooth))
        }));
        if let Some(angle) = row.best_angle {
            let text = format!("{}°", fixed(angle, 1));
            panel
                .marks
                .push(value_label(series, point(angle, row.best_gain), &text));
        }
    }
    Chart::new("gain", panel)
}

fn stairs(row: &Row) -> Option<Mark> {
    let name = match row.setup.rules.rounding() {
        Snap::None => "at the angles that the game can send",
        Snap::Nearest | Snap::Truncate => "with rounding",
    };
    (!row.stairs.is_empty()).then(|| Mark::Line(Line::reference(name, points(&row.stairs))))
}

fn points(samples: &[Sample]) -> Vec<Point> {
    samples
        .iter()
        .map(|sample| point(sample.angle, sample.gain))
        .collect()
}

/// It says why its numbers are not those of the strip above.
fn x_axis(rows: &[Row]) -> Axis {
    let keys = rows[0].key_angle();
    let name = if keys > 0.0 && rows.iter().all(|row| row.key_angle() == keys) {
        format!("Push off your motion: crosshair + {}", prose(keys, 1))
    } else {
        "The keys' push off your motion".into()
    };
    axis(&name, Unit::Degrees)
}

/// Braking can be thirty times the best gain, and would flatten it.
fn y_axis(rows: &[Row]) -> Axis {
    let stairs = rows
        .iter()
        .filter(|_| rows.len() == 1)
        .flat_map(|row| &row.stairs)
        .map(|stair| stair.gain);
    let gains = stairs.chain(rows.iter().map(|row| row.best_gain));
    let top = f64::from(gains.map(|gain| gain as f32).fold(0.0, f32::max));
    let mut samples = rows.iter().flat_map(|row| &row.smooth);
    let rounds = rows
        .iter()
        .any(|row| row.setup.rules.rounding() != Snap::None);
    let y_axis = match rounds {
        true => axis("Speed gained before rounding", Unit::Gain),
        false => gain_axis(),
    };
    // A zoom into the braking would otherwise show nothing.
    if top > 0.0 && samples.any(|sample| sample.gain > top * -0.35) {
        y_axis.spanning(top * -0.7, top * 1.35)
    } else {
        y_axis
    }
}
