use hangtime_figure::number::prose;
use hangtime_figure::{Ink, Line, Mark, Stroke};

use super::measure::{Curve, Reading, Sweep};
use super::peaks::peaks;
use super::settings::Measure;
use crate::settings::Choice;
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::axes::{axis, fps_axis, gain_axis, zoomable};
use crate::views::shared::ideal::ideal_apex;
use crate::views::shared::marks::{curve, label, line, point};

/// How many peaks are labelled, shared among the series.
const PEAKS: usize = 4;

pub(super) fn staircases(question: &Question, sweep: &Sweep) -> Chart {
    let measure = sweep.measure;
    let y_axis = if measure == Measure::Gain {
        gain_axis()
    } else {
        axis(measure.label(), measure.unit())
    };
    let mut panel = zoomable(fps_axis().logarithmic(), y_axis);
    for Curve { series, spread, .. } in &sweep.curves {
        panel.marks.extend(spread.band(series));
    }
    // Series under different rules have different ones.
    let ideals = sweep
        .curves
        .iter()
        .filter_map(|curve| ideal_apex(&curve.setup));
    for ideal in ideals.filter(|_| measure == Measure::Apex) {
        let ends = vec![point(question.min, ideal), point(question.max, ideal)];
        let guide = line("ideal arc", Ink::Guide, Stroke::Dotted, ends);
        if !panel.marks.contains(&guide) {
            panel.marks.push(guide);
        }
    }
    for swept in &sweep.curves {
        let Curve {
            series, readings, ..
        } = swept;
        let points = |y: fn(&Reading) -> Option<f64>| {
            readings
                .iter()
                .map(|reading| point(reading.fps, y(reading)))
                .collect()
        };
        if measure == Measure::Gain {
            let name = format!("{}, no rounding", series.label);
            let unrounded = points(|reading| reading.value);
            panel
                .marks
                .push(line(&name, series.ink(), Stroke::Dotted, unrounded));
        }
        panel.marks.push(Mark::Line(Line {
            named: !question.is_single(),
            ..curve(series, points(Reading::plotted))
        }));
        for peak in peaks(swept, measure, (PEAKS / sweep.curves.len()).max(1)) {
            let value = prose(peak.value, measure.decimals());
            let text = format!("{} fps: {value}", peak.fps);
            panel
                .marks
                .push(label(series.ink(), point(peak.fps, peak.value), text));
        }
    }
    Chart::new("measure", panel)
}
