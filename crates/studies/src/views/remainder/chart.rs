use hangtime_figure::number::{fixed, short};
use hangtime_figure::{Fill, Ink, Mark, Stroke, Unit};

use super::measure::{Apex, Curve, LUCKY_FPS, Rate};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, fps_axis, zoomable};
use crate::views::shared::marks::{label, line, point, rect};

pub(super) fn promised(curves: &[Curve]) -> Chart {
    let errors = curves
        .iter()
        .flat_map(Curve::listed)
        .map(|(_, entry)| entry.error);
    let y_axis = axis(
        "What the table promises: extra upward speed",
        Unit::UnitsPerSecond,
    );
    let mut panel = zoomable(
        fps_axis(),
        y_axis.spanning(0.0, errors.fold(1.0, f64::max) * 1.15),
    );
    panel.height = 0.45;
    for curve in curves {
        let ink = if curves.len() == 1 {
            Ink::Good
        } else {
            curve.series.ink()
        };
        for (rate, entry) in curve.listed() {
            panel.marks.push(bar(ink, rate.fps, entry.error));
            if rate.if_lucky().is_some() {
                let text = format!("{LUCKY_FPS} fps: +{}", fixed(entry.error, 0));
                panel
                    .marks
                    .push(label(Ink::Good, point(rate.fps, entry.error), text));
            }
        }
    }
    Chart::new("promised", panel)
}

pub(super) fn stepped(curves: &[Curve]) -> Chart {
    let y_axis = axis(
        "What a stepped jump does: height over the ideal arc",
        Unit::Units,
    );
    let mut panel = zoomable(fps_axis(), y_axis);
    panel.height = 0.8;
    for curve in curves {
        for (rate, _) in curve.listed() {
            if let Some(apex) = rate.on_ideal.filter(|_| curve.series.index == 0) {
                panel.marks.push(bar(Ink::Bad, rate.fps, apex.extra));
            }
            panel
                .marks
                .extend(lucky_labels(rate, curve.series.ink()).into_iter().flatten());
        }
        panel.marks.extend(clocks(curve, curves.len() == 1));
    }
    Chart::new("stepped", panel)
}

fn bar(ink: Ink, fps: f64, height: f64) -> Mark {
    let x = [fps as f32 - 0.4, fps as f32 + 0.4];
    let y = [height.min(0.0) as f32, height.max(0.0) as f32];
    rect(ink, Fill::Solid, x, y)
}

fn lucky_labels(rate: &Rate, ink: Ink) -> Option<[Mark; 2]> {
    let (on_ideal, on_cap) = rate.if_lucky()?;
    let step = short(rate.cap_step_ms, 2);
    let capped = format!(
        "a cap of {LUCKY_FPS} is really {step} ms: {}",
        signed(on_cap.extra)
    );
    let ideal = format!("a true {LUCKY_FPS} fps: {}", signed(on_ideal.extra));
    Some([
        label(ink, point(rate.fps, on_cap.extra), capped),
        label(Ink::Bad, point(rate.fps, on_ideal.extra), ideal),
    ])
}

fn signed(units: f64) -> String {
    let sign = if units >= 0.005 { "+" } else { "" };
    format!("{sign}{}", fixed(units, 2))
}

/// A line for the table's clock, and one for the game's.
fn clocks(curve: &Curve, is_alone: bool) -> [Mark; 2] {
    let series = curve.series;
    let prefix = if is_alone {
        String::new()
    } else {
        format!("{}, ", series.label)
    };
    let points = |apex: fn(&Rate) -> Option<Apex>| {
        let at = |rate: &Rate| point(rate.fps, apex(rate).map(|apex| apex.extra));
        curve.rates.iter().map(at).collect()
    };
    let ideal_ink = if is_alone { Ink::Bad } else { series.ink() };
    let ideal_name = format!("{prefix}steps of exactly 1/fps, as the table assumes");
    let cap_name = format!("{prefix}the real frame cap");
    [
        line(
            &ideal_name,
            ideal_ink,
            Stroke::Thin,
            points(|rate| rate.on_ideal),
        ),
        line(
            &cap_name,
            series.ink(),
            Stroke::Main,
            points(|rate| rate.on_cap),
        ),
    ]
}
