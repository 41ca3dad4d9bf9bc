use hangtime_figure::number::{fixed, short};
use hangtime_figure::{Fill, Ink, Mark, Stroke, Unit};

use super::measure::{Curve, LUCKY_FPS, Rate};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, fps_axis, zoomable};
use crate::views::shared::marks::{label, named_line, point, rect};
use crate::views::shared::words::signed;

pub(super) fn promised(curves: &[Curve]) -> Chart {
    let errors = curves
        .iter()
        .flat_map(Curve::listed)
        .map(|(_, entry)| entry.error);
    let y_axis = axis(
        "What the table promises at each rate that it lists: extra upward speed",
        Unit::UnitsPerSecond,
    );
    let mut panel = zoomable(
        fps_axis(),
        y_axis.spanning(0.0, errors.fold(1.0, f64::max) * 1.15),
    );
    panel.height = 0.45;
    // Where the series' bars are the same, the first one's are seen.
    for curve in curves.iter().rev() {
        let ink = bar_ink(curves, curve);
        for (rate, entry) in curve.listed() {
            panel.marks.push(bar(ink, rate.fps, entry.error));
            if rate.if_lucky().is_some() && curve.series.index == 0 {
                let text = format!("{LUCKY_FPS} fps: +{}", fixed(entry.error, 0));
                panel
                    .marks
                    .push(label(ink, point(rate.fps, entry.error), text));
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
    // Bars widen no axis by themselves.
    let rates = curves.iter().flat_map(|curve| &curve.rates);
    let drawn = rates
        .flat_map(|rate| [rate.on_cap, rate.entry.and(rate.on_ideal)])
        .flatten();
    let lowest = drawn.map(|apex| apex.extra).fold(-1.0, f64::min);
    let mut panel = zoomable(fps_axis(), y_axis.starting_at(lowest * 1.1));
    panel.height = 0.8;
    let first = &curves[0];
    for (rate, _) in first.listed() {
        let ink = bar_ink(curves, first);
        panel
            .marks
            .extend(rate.on_ideal.map(|apex| bar(ink, rate.fps, apex.extra)));
        panel.marks.extend(
            lucky_labels(rate, ink, first.series.ink())
                .into_iter()
                .flatten(),
        );
    }
    panel
        .marks
        .extend(curves.iter().map(|curve| capped(curve, curves.len() == 1)));
    Chart::new("stepped", panel)
}

/// The table's rates have one colour in both panels, which is not that of a lone series' curve.
fn bar_ink(curves: &[Curve], curve: &Curve) -> Ink {
    if curves.len() == 1 {
        Ink::Series(1)
    } else {
        curve.series.ink()
    }
}

fn bar(ink: Ink, fps: f64, height: f64) -> Mark {
    let x = [fps as f32 - 0.4, fps as f32 + 0.4];
    let y = [height.min(0.0) as f32, height.max(0.0) as f32];
    rect(ink, Fill::Solid, x, y)
}

fn lucky_labels(rate: &Rate, bar_ink: Ink, ink: Ink) -> Option<[Mark; 2]> {
    let (on_ideal, on_cap) = rate.if_lucky()?;
    let step = short(rate.cap_step_ms, 2);
    let capped = format!(
        "a cap of {LUCKY_FPS} is really {step} ms: {}",
        signed(on_cap.extra, 2)
    );
    let ideal = format!(
        "{LUCKY_FPS} on the table's clock: {}",
        signed(on_ideal.extra, 2)
    );
    Some([
        label(ink, point(rate.fps, on_cap.extra), capped),
        label(bar_ink, point(rate.fps, on_ideal.extra), ideal),
    ])
}

fn capped(curve: &Curve, is_alone: bool) -> Mark {
    let series = curve.series;
    let name = match series.own_label() {
        None if is_alone => "as the game really runs",
        _ => &series.label,
    };
    let at = |rate: &Rate| point(rate.fps, rate.on_cap.map(|apex| apex.extra));
    let points = curve.rates.iter().map(at).collect();
    named_line(name, series.ink(), Stroke::Main, points)
}
