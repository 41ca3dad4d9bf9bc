//! The motion points along x, and the side that is strafed to is up.

use hangtime_figure::number::{fixed, prose};
use hangtime_figure::{Framing, Ink, Line, Mark, Panel, Point, Stroke, Unit};
use hangtime_lab::AirStep;
use hangtime_links::Series;

use super::measure::{Row, VISIBLE, apart, control_turn, length};
use super::settings::WISH_ANGLE;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, zoomable};
use crate::views::shared::marks::{arrow, label, line, point};

/// The wish is only a direction, so it is drawn long enough to cross its limit and to be dragged.
const WISH_LENGTH: f64 = 1.3;
const VELOCITY: Ink = Ink::Series(0);
const WISH: Ink = Ink::Series(1);
const AIR_CONTROL: Ink = Ink::Series(3);
const ROUNDING: Ink = Ink::Series(2);

/// A point that is this far along the wish, and this far across it.
fn from_wish(step: &AirStep, along: f64, across: f64) -> [f64; 2] {
    let (sin, cos) = libm::sincos(step.angle);
    [along * cos + across * sin, along * sin - across * cos]
}

fn at([x, y]: [f64; 2]) -> Point {
    point(x, y)
}

fn steps<'a>(rows: &'a [Row]) -> impl Iterator<Item = (&'a Series, &'a AirStep)> {
    rows.iter()
        .filter_map(|row| Some((row.series, row.step.as_ref()?)))
}

pub(super) fn whole(rows: &[Row]) -> Chart {
    let is_alone = rows.len() == 1;
    let sizes = steps(rows).map(|(_, step)| f64::from(step.push.wish_speed) * WISH_LENGTH);
    let reach = sizes.fold(1.0, f64::max);
    let fastest = steps(rows)
        .map(|(_, step)| step.before[0])
        .fold(reach, f64::max);
    // The axes hold still under a drag, until the wish leaves this half of the circle.
    let is_below = steps(rows).any(|(_, step)| step.angle < 0.0);
    let bottom = if is_below { -1.1 } else { -0.2 };
    let x_axis =
        axis("Along the motion", Unit::UnitsPerSecond).spanning(-0.3 * reach, 1.1 * fastest);
    let y_axis =
        axis("From above: to the side", Unit::UnitsPerSecond).spanning(bottom * reach, 1.1 * reach);
    let mut panel = Panel {
        equal_scale: true,
        still_framing: Some(close_framing(rows, reach)),
        ..zoomable(x_axis, y_axis)
    };
    for (series, step) in steps(rows) {
        let tip = at(from_wish(step, reach, 0.0));
        panel.x.min = panel.x.min.map(|min| min.min(f64::from(tip[0]) * 1.1));
        let angle = fixed(step.angle.to_degrees(), 1);
        let velocity = format!("velocity: {}", prose(step.before[0], 1));
        if is_alone {
            let whose = series.own_label().map_or(String::new(), |own| own + ", ");
            panel.marks.extend(limit(step, Ink::Guide, reach));
            panel.marks.push(arrow(
                VELOCITY,
                [0.0; 2],
                at(step.before),
                whose + &velocity,
            ));
            panel
                .marks
                .push(arrow(WISH, [0.0; 2], tip, format!("wish: {angle}° off")));
            let along = format!("along the wish: {}", prose(step.along, 1));
            panel
                .marks
                .push(label(WISH, at(from_wish(step, step.along, 0.0)), along));
        } else {
            let is_drawn =
                |mark: &Mark| matches!(mark, Mark::Arrow { label, .. } if *label == velocity);
            if !panel.marks.iter().any(is_drawn) {
                panel
                    .marks
                    .push(arrow(Ink::Guide, [0.0; 2], at(step.before), velocity));
            }
            panel.marks.extend(limit(step, series.ink(), reach));
            panel.marks.push(arrow(series.ink(), [0.0; 2], tip, ""));
            panel.marks.push(label(
                series.ink(),
                tip,
                format!("{}: {angle}°", series.label),
            ));
        }
        panel.marks.push(Mark::Handle {
            at: tip,
            settings: [WISH_ANGLE.name.into(), String::new()],
        });
    }
    Chart::new("whole", panel)
}

/// Round the arrows, the shadow and the foot of the limit, with room for their labels.
fn close_framing(rows: &[Row], reach: f64) -> Framing {
    let (mut low, mut high) = ([0.0_f64; 2], [0.0_f64; 2]);
    for (_, step) in steps(rows) {
        let on_the_wish = [reach, step.along].map(|along| from_wish(step, along, 0.0));
        for point in on_the_wish.into_iter().chain([step.before]) {
            low = [0, 1].map(|axis| low[axis].min(point[axis]));
            high = [0, 1].map(|axis| high[axis].max(point[axis]));
        }
    }
    let room = 0.12 * (high[0] - low[0]).max(high[1] - low[1]);
    Framing {
        x: [low[0] - 0.5 * room, high[0] + room],
        y: [low[1] - room, high[1] + room],
        height: (Panel::USUAL_ASPECT * (high[1] - low[1] + 2.0 * room)
            / (high[0] - low[0] + 1.5 * room))
            .clamp(0.8, 1.4) as f32,
    }
}

/// The line that no push goes past, and the velocity's shadow on the wish.
fn limit(step: &AirStep, ink: Ink, reach: f64) -> [Mark; 2] {
    let limit = f64::from(step.push.limit);
    let far = 4.0 * reach.max(step.before[0]);
    let ends = [-far, far].map(|across| at(from_wish(step, limit, across)));
    let name = format!("the limit: {} along the wish", prose(limit, 1));
    let shadow = vec![at(step.before), at(from_wish(step, step.along, 0.0))];
    [
        Mark::Line(Line {
            ink,
            ..Line::reference(&name, ends.into())
        }),
        line(
            "",
            if ink == Ink::Guide { WISH } else { ink },
            Stroke::Dotted,
            shadow,
        ),
    ]
}

/// The push is a speck beside the velocity, so this has the velocity's tip at its origin.
pub(super) fn tip(rows: &[Row]) -> Chart {
    let is_alone = rows.len() == 1;
    let mut marks = Vec::new();
    let mut low = [0.0_f64; 2];
    let mut high = [0.0_f64; 2];
    let mut size = 1.0_f64;
    for (series, step) in steps(rows) {
        let change = |to: [f64; 2]| [0, 1].map(|axis| to[axis] - step.before[axis]);
        let [pushed, turned, after] = [step.pushed, step.turned, step.after].map(change);
        for axis in [0, 1] {
            low[axis] = low[axis]
                .min(pushed[axis])
                .min(turned[axis])
                .min(after[axis]);
            high[axis] = high[axis]
                .max(pushed[axis])
                .max(turned[axis])
                .max(after[axis]);
        }
        size = size.max(length(pushed)).max(length(turned));
        let push = format!("push: {}", prose(length(pushed), 2));
        let speed = format!("new speed: {}", prose(length(step.after), 2));
        if !is_alone {
            let gain = prose(length(step.after), 2);
            marks.push(arrow(series.ink(), [0.0; 2], at(pushed), ""));
            marks.push(line(
                "",
                series.ink(),
                Stroke::Dotted,
                vec![at(pushed), at(turned), at(after)],
            ));
            marks.push(label(
                series.ink(),
                at(after),
                format!("{}: {gain}", series.label),
            ));
            continue;
        }
        marks.push(arrow(
            VELOCITY,
            point(-1e3 * size, 0.0),
            [0.0; 2],
            "old velocity",
        ));
        marks.push(match length(pushed) < VISIBLE {
            true => label(WISH, [0.0; 2], "no push"),
            false => arrow(WISH, [0.0; 2], at(pushed), push),
        });
        if let Some(degrees) = control_turn(step) {
            let name = format!("air control: {}°", prose(degrees, 2));
            marks.push(arrow(AIR_CONTROL, at(pushed), at(turned), name));
        } else if length(pushed) < VISIBLE {
            continue;
        }
        let is_rounded = apart(turned, after) >= VISIBLE;
        if is_rounded {
            marks.push(arrow(ROUNDING, at(turned), at(after), ""));
        }
        let (ink, text) = if is_rounded {
            (ROUNDING, format!("rounded, {speed}"))
        } else {
            (WISH, speed)
        };
        marks.push(label(ink, at(after), text));
    }
    let span = |axis: usize| (low[axis] - 0.35 * size, high[axis] + 0.35 * size);
    let [(left, right), (bottom, top)] = [0, 1].map(span);
    let x_axis =
        axis("Change along the motion", Unit::UnitsPerSecond).spanning(left - 0.5 * size, right);
    let y_axis = axis(
        "The velocity's tip, close up: change to the side",
        Unit::UnitsPerSecond,
    );
    let panel = Panel {
        height: 0.55,
        equal_scale: true,
        marks,
        ..Panel::new(x_axis, y_axis.spanning(bottom, top))
    };
    Chart::new("tip", panel)
}
