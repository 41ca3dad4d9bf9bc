use hangtime_figure::number::prose;
use hangtime_figure::{Line, Mark, Point, Unit};

use super::measure::{Curve, Sweep};
use super::peaks::peaks;
use super::reading::Reading;
use super::settings::Measure;
use super::trial::Test;
use crate::settings::Series;
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::axes::{axis, fps_axis, zoomable};
use crate::views::shared::ideal::ideal_apex;
use crate::views::shared::marks::{add_distinct, curve, formula, label, point};

/// How many peaks are labelled: the best of a curve that is alone, or else the top of each.
const PEAKS: usize = 3;

pub(super) fn staircases(question: &Question, sweep: &Sweep) -> Chart {
    let measure = sweep.measure;
    let y_axis = match measure {
        Measure::Gain => axis("Strafe gain at the textbook angle", measure.unit()),
        _ => axis(&measure.heading(question), measure.unit()),
    };
    let are_caps = |curve: &Curve| curve.setup.clock().kind.is_capped();
    let x_axis = if sweep.curves.iter().all(are_caps) {
        axis("Frame cap", Unit::Fps)
    } else {
        fps_axis()
    };
    let mut panel = zoomable(x_axis.logarithmic(), y_axis);
    for Curve { series, spread, .. } in &sweep.curves {
        panel
            .marks
            .extend(spread.as_ref().and_then(|it| it.band(series)));
    }
    let rules_of = |curve| rules(question, curve, measure);
    add_distinct(&mut panel, sweep.curves.iter().flat_map(rules_of));
    if let [only] = &sweep.curves[..] {
        panel.marks.extend(advised_cap(only, measure));
    }
    // Alone, a curve is named only by its game, which the sentence gives.
    let needs_name = |series: &Series| series.count > 1 || series.own_label().is_some();
    let staircase = |swept: &Curve| {
        Mark::Line(Line {
            named: needs_name(swept.series),
            ..curve(swept.series, points(swept, Reading::plotted))
        })
    };
    let staircases: Vec<_> = sweep.curves.iter().map(staircase).collect();
    if measure == Measure::Gain {
        let curves = sweep.curves.iter();
        let formulas = curves.map(|curve| (curve.series, points(curve, |reading| reading.value)));
        panel
            .marks
            .extend(formula(&Vec::from_iter(formulas), &staircases));
    }
    panel.marks.extend(staircases);
    let count = match sweep.curves.len() {
        1 => PEAKS,
        2..=PEAKS => 1,
        _ => 0,
    };
    for curve in &sweep.curves {
        for peak in peaks(curve, measure, count) {
            let cap = curve.cap_for(peak.fps);
            let text = format!("{cap} fps: {}", prose(peak.value, measure.decimals()));
            let at = point(cap, peak.value);
            panel.marks.push(label(curve.series.ink(), at, text));
        }
    }
    Chart::new("measure", panel)
}

/// The ideal arc's height, and the display's rate.
fn rules(question: &Question, curve: &Curve, measure: Measure) -> Vec<Mark> {
    let ideal = ideal_apex(&curve.setup).filter(|_| measure == Measure::Apex);
    let ideal = ideal.map(|apex| Line::level("ideal height", apex));
    let rate = curve.setup.clock().vsync;
    let display = question
        .range()
        .contains(&rate)
        .then(|| Line::upright(&format!("{rate} Hz display"), rate));
    ideal.into_iter().chain(display).map(Mark::Line).collect()
}

/// Where the advice comes from a trial, the curve's peak needn't show it.
fn advised_cap(curve: &Curve, measure: Measure) -> Option<Mark> {
    let cap = curve.advised()?.to_type;
    let purpose = match curve.judge(measure)?.test {
        Test::Gap => "gaps",
        Test::Hops(_) => "hops",
    };
    let name = format!("advised for {purpose}: {cap}");
    Some(Mark::Line(Line::upright(&name, cap)))
}

fn points(curve: &Curve, y: fn(&Reading) -> Option<f64>) -> Vec<Point> {
    let is_ignored = |fps| curve.setup.clock().at_fps(fps).is_ignored();
    let has_own_rates = !is_ignored(curve.runs[0].low);
    let at = |reading: &Reading| {
        let is_left_out = has_own_rates && is_ignored(reading.fps);
        point(reading.fps, y(reading).filter(|_| !is_left_out))
    };
    curve.readings.iter().map(at).collect()
}
