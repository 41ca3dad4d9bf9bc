use hangtime_figure::number::fixed;
use hangtime_figure::{Axis, Cells, Fill, Ink, Mark, Panel, Point, Stroke, Unit};

use super::measure::{Row, Sample, SnapZones};
use crate::settings::Series;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, gain_axis, zoomable};
use crate::views::shared::marks::{curve, line, point, value_label};

pub(super) fn gains(rows: &[Row], focus: &Row) -> Chart {
    let x_axis = axis("Wish angle off the motion", Unit::Degrees);
    let mut panel = zoomable(x_axis, y_axis(rows));
    panel.marks = zone_tints(focus);
    for row in rows {
        let series = row.series;
        if !row.stairs.is_empty() {
            let name = format!("{}, rounded", series.label);
            panel
                .marks
                .push(line(&name, series.ink(), Stroke::Thin, points(&row.stairs)));
        }
        panel
            .marks
            .push(Mark::Line(curve(series, points(&row.smooth))));
        if let Some(angle) = row.best_angle {
            let text = format!("{}°", fixed(angle, 1));
            panel
                .marks
                .push(value_label(series, point(angle, row.best_gain), &text));
        }
    }
    Chart::new("gain", panel)
}

fn points(samples: &[Sample]) -> Vec<Point> {
    samples
        .iter()
        .map(|sample| point(sample.angle, sample.gain))
        .collect()
}

/// Braking can be thirty times the best gain, and would flatten it.
fn y_axis(rows: &[Row]) -> Axis {
    let stairs = rows
        .iter()
        .flat_map(|row| &row.stairs)
        .map(|stair| stair.gain);
    let gains = stairs.chain(rows.iter().map(|row| row.best_gain));
    let top = f64::from(gains.map(|gain| gain as f32).fold(0.0, f32::max));
    let mut samples = rows.iter().flat_map(|row| &row.smooth);
    // A zoom into the braking would otherwise show nothing.
    if top > 0.0 && samples.any(|sample| sample.gain > top * -0.35) {
        gain_axis().spanning(top * -0.7, top * 1.35)
    } else {
        gain_axis()
    }
}

/// On both sides of the motion.
fn zone_tints(row: &Row) -> Vec<Mark> {
    let edge = |angle: Option<f64>| angle.map_or(180.0, |angle| angle as f32);
    let push = edge(row.push_from);
    let full = edge(row.full_from);
    let loss = edge(row.loss_from);
    let mut marks = Vec::new();
    for (from, to, ink, label) in [
        (0.0, push, Ink::Guide, "no push"),
        (push, full.min(loss), Ink::Middling, "partial"),
        (full, loss, Ink::Good, "full push"),
        (loss, 180.0, Ink::Bad, "loss"),
    ] {
        let tint = |x| Mark::Rect {
            ink,
            fill: Fill::Tint,
            x,
            y: [f32::MIN, f32::MAX],
            label: label.into(),
        };
        if from < to {
            marks.extend([tint([from, to]), tint([-to, -from])]);
        }
    }
    marks
}

pub(super) fn snap_zones(series: &Series, zones: SnapZones) -> Chart {
    let first_view = zones.first_view;
    let last_view = first_view + f64::from(SnapZones::VIEW_SPAN);
    let Axis { name, unit, .. } = gain_axis();
    let cells = Cells {
        name,
        unit,
        x: [first_view as f32, last_view as f32],
        y: [0.0, SnapZones::HEADING_SPAN as f32],
        columns: SnapZones::VIEW_SPAN as usize,
        values: zones.gains.into_iter().map(|gain| gain as f32).collect(),
    };
    let x_axis = axis("View yaw, strafing right", Unit::Degrees).spanning(first_view, last_view);
    let y_name = format!("Snap zones of {}: heading", series.label);
    let y_axis = axis(&y_name, Unit::Degrees).spanning(0.0, SnapZones::HEADING_SPAN);
    let panel = Panel {
        height: 0.6,
        marks: vec![Mark::Cells(cells)],
        ..Panel::new(x_axis, y_axis)
    };
    Chart::new("zones", panel)
}
