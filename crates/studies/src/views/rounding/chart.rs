use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Line, Mark, Panel, Point, Unit};

use super::measure::{RoundedJump, Step};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, time_axis, zoomable};
use crate::views::shared::marks::{curve, point, value_label};
use crate::views::shared::words::signed;

/// The curves end close together, so each axis runs this much further, to make room for their names.
const ROOM_FOR_NAMES: f64 = 1.25;

fn time_with_room(jumps: &[RoundedJump]) -> Axis {
    let end =
        |jump: &RoundedJump| Some(jump.track.seconds(jump.in_free_fall().next_back()?.number));
    let latest = jumps.iter().filter_map(end).reduce(f64::max);
    Axis {
        max: latest.map(|seconds| seconds * ROOM_FOR_NAMES),
        ..time_axis()
    }
}

pub(super) fn speeds(jumps: &[RoundedJump]) -> Chart {
    let steps = jumps.iter().flat_map(RoundedJump::in_free_fall);
    let lowest = steps.map(|step| step.upward).fold(0.0, f64::min);
    let y_axis = Axis {
        min: (lowest < 0.0).then_some(lowest * ROOM_FOR_NAMES.powi(2)),
        ..axis("Upward speed", Unit::UnitsPerSecond)
    };
    let mut panel = zoomable(time_with_room(jumps), y_axis);
    panel.height = 0.85;
    panel.marks.extend(exact(jumps));
    for jump in jumps {
        let gravity =
            |step: &Step| format!("gravity {}", prose(step.gravity.unwrap_or_default(), 0));
        panel
            .marks
            .extend(named_at_its_end(jump, |step| step.upward, &gravity));
    }
    Chart::of_tracks("speed", panel, |track, step| {
        [track.seconds(step) as f32, track.body(step).velocity.z]
    })
}

pub(super) fn errors(jumps: &[RoundedJump]) -> Chart {
    let fixed = jumps
        .iter()
        .filter(|jump| jump.setup.rules.has_fixed_physics());
    let cause = match fixed.count() {
        0 => "rounding",
        count if count == jumps.len() => "fixed physics",
        _ => "rounding or fixed physics",
    };
    let y_axis = axis(
        &format!("Upward speed that {cause} has added so far"),
        Unit::UnitsPerSecond,
    );
    let mut panel = Panel {
        height: 0.5,
        ..zoomable(time_with_room(jumps), y_axis)
    };
    for jump in jumps {
        let sum = |step: &Step| signed(step.error_sum, 1);
        panel
            .marks
            .extend(named_at_its_end(jump, |step| step.error_sum, &sum));
    }
    Chart::new("error", panel)
}

/// The longest jump without its errors, once for each gravity, where there are any errors.
fn exact(jumps: &[RoundedJump]) -> Vec<Mark> {
    let mut lines: Vec<Line> = Vec::new();
    for jump in jumps
        .iter()
        .filter(|jump| jump.steps.iter().any(|step| step.error != 0.0))
    {
        let name = format!("exact: gravity {}", prose(jump.setup.gravity(), 0));
        let mut points = points(jump, |step| step.upward - step.error_sum);
        // It ends at about the speed that the jump lands with.
        let lowest = jump
            .steps
            .iter()
            .map(|step| step.upward as f32)
            .fold(0.0, f32::min);
        points.retain(|&[_, speed]| speed >= lowest);
        let end = |points: &[Point]| points.last().map(|[x, _]| *x);
        match lines.iter_mut().find(|line| line.label == name) {
            Some(known) if end(&known.points) < end(&points) => known.points = points,
            Some(_) => {}
            None => lines.push(Line::reference(&name, points)),
        }
    }
    lines.into_iter().map(Mark::Line).collect()
}

fn named_at_its_end(
    jump: &RoundedJump,
    y: fn(&Step) -> f64,
    value: &dyn Fn(&Step) -> String,
) -> Vec<Mark> {
    let points = points(jump, y);
    let end = points.last().zip(jump.in_free_fall().next_back());
    let name = end.map(|(&at, step)| value_label(jump.series, at, &value(step)));
    [Mark::Line(curve(jump.series, points))]
        .into_iter()
        .chain(name)
        .collect()
}

fn points(jump: &RoundedJump, y: fn(&Step) -> f64) -> Vec<Point> {
    let at = |step: &Step| point(jump.track.seconds(step.number), y(step));
    jump.in_free_fall().map(at).collect()
}
