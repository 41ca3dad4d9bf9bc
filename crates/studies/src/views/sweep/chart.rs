use hangtime_figure::number::prose;
use hangtime_figure::{Formula, Ink, Line, Mark, Point, Unit};
use hangtime_links::Series;

use super::advice::Advice;
use super::measure::{Curve, Sweep};
use super::peaks::{Peak, peaks};
use super::reading::Reading;
use super::settings::Measure;
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::axes::{axis, fps_axis, zoomable};
use crate::views::shared::formulas::{AirPush, gives, ideal_height, step_seconds};
use crate::views::shared::ideal::ideal_apex;
use crate::views::shared::marks::{add_distinct, add_unrounded, curve, label, point};
use crate::views::shared::words::shared;

/// How many peaks are labelled: the best of a curve that is alone, or else the top of each.
const PEAKS: usize = 3;
const IDEAL: &str = "ideal height";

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
    // Among many curves, nobody could tell whose each of several ideal heights is.
    let ideals = sweep.curves.iter().map(|curve| ideal_apex(&curve.setup));
    let has_ideal =
        measure == Measure::Apex && (sweep.curves.len() <= PEAKS || shared(ideals).is_some());
    let rules_of = |curve| rules(question, curve, has_ideal);
    add_distinct(&mut panel, sweep.curves.iter().flat_map(rules_of));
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
        add_unrounded(
            &mut panel,
            &Vec::from_iter(formulas),
            &staircases,
            gain_formula,
        );
    } else if panel.lines().any(|line| line.label == IDEAL) {
        let formulas = sweep
            .curves
            .iter()
            .map(|curve| ideal_height(Some(&curve.setup)));
        panel.formula = Some(shared(formulas).unwrap_or_else(|| ideal_height(None)));
    }
    panel.marks.extend(staircases);
    let count = match sweep.curves.len() {
        1 => PEAKS,
        2..=PEAKS => 1,
        _ => 0,
    };
    for curve in &sweep.curves {
        panel.marks.extend(labels(curve, measure, count));
    }
    Chart::new("measure", panel)
}

fn gain_formula(series: &Series, line: &[Point]) -> Option<Formula> {
    let setup = series.setup();
    let (push, speed) = (AirPush::of(&setup)?, setup.runway.start_speed);
    let gain_at = |fps| push.gain(speed, step_seconds(&setup.at_fps(fps)));
    gives(line, &gain_at).then(|| push.gain_formula(series, Some(speed), None))
}

/// The ideal arc's height, and the display's rate.
fn rules(question: &Question, curve: &Curve, has_ideal: bool) -> Vec<Mark> {
    let ideal = ideal_apex(&curve.setup).filter(|_| has_ideal);
    let ideal = ideal.map(|apex| Line::level(IDEAL, apex));
    let rate = curve.setup.clock().vsync;
    let display = question
        .range()
        .contains(&rate)
        .then(|| Line::upright(&format!("{rate} Hz display"), rate));
    ideal.into_iter().chain(display).map(Mark::Line).collect()
}

/// Where the advised cap is not the top of the curve, it stands out and the peaks step back.
fn labels(curve: &Curve, measure: Measure, count: usize) -> Vec<Mark> {
    let peaks = peaks(curve, measure, count);
    let cap_of = |peak: &Peak| curve.cap_for(peak.fps);
    let advised = curve.advised().map(|caps| caps.to_type);
    let aside = advised.filter(|&cap| peaks.first().is_some_and(|top| cap_of(top) != cap));
    let mut marks = Vec::new();
    let mut ink = curve.series.ink();
    if let Some(cap) = aside {
        let (word, cap) = match curve.advice {
            Some(Advice::Keep(_)) => ("usual", curve.series.profile().limiter.default_fps),
            _ => ("advised", cap),
        };
        let at = point(cap, curve.reading_at(cap).plotted());
        marks.push(label(ink, at, format!("{word}: {cap} fps")));
        ink = Ink::Guide;
    }
    for peak in peaks.iter().filter(|peak| Some(cap_of(peak)) != aside) {
        let cap = cap_of(peak);
        let text = format!("{cap} fps: {}", prose(peak.value, measure.decimals()));
        marks.push(label(ink, point(cap, peak.value), text));
    }
    marks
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
