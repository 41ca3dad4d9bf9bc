//! A step as a picture.

use hangtime_core::{Profile, Stage, Vec3};
use hangtime_figure::number::{fixed, short};
use hangtime_figure::{Axis, Ink, Line, Mark, Panel, PanelKind, Point, Stroke};
use hangtime_lab::Log;

use super::words::VISIBLE;

pub(super) fn panels(log: &Log, profile: &Profile, step: usize) -> Vec<Panel> {
    let titled = |panel: Option<Panel>, title: &str| {
        let mut panel = panel?;
        panel.y.name = format!("Step {step}: {title} (units/s)");
        Some(panel)
    };
    let panels = [
        titled(from_above(log), "the push, from above"),
        titled(number_line(log, profile.snap_unit), "the rounding"),
    ];
    panels.into_iter().flatten().collect()
}

/// Turned so that the motion points right. The push is magnified, or it would be a speck.
fn from_above(log: &Log) -> Option<Panel> {
    let mut entries = log.entries.iter().rev();
    let (entry, push) = entries.find_map(|entry| Some((entry, entry.push()?)))?;
    let speed = entry.before.level_length() as f32;
    // A swimmer slows for ever, to speeds that are too small to divide by.
    let has_direction = speed.recip().is_finite();
    let along = if has_direction {
        entry.before * speed.recip()
    } else {
        push.direction
    };
    let size = speed.max(push.wish_speed).max(1.0);
    let turned = |vector: Vec3, scale: f32| -> Point {
        let ahead = vector.x * along.x + vector.y * along.y;
        let left = vector.y * along.x - vector.x * along.y;
        [ahead * scale / size, left * scale / size]
    };
    let arrow = |ink, from, to, label| Mark::Arrow {
        ink,
        from,
        to,
        label,
    };

    let tip = turned(entry.before, 1.0);
    let added = entry.after - entry.before;
    let pushed = added.level_length();
    let unchanged = if pushed < VISIBLE { ": no push" } else { "" };
    let label = format!("velocity {}{unchanged}", short(speed.into(), 1));
    let mut arrows = vec![arrow(Ink::Series(0), [0.0; 2], tip, label)];
    if push.direction.level_length() > 0.0 {
        let wish = turned(push.direction, 0.6 * size);
        let angle = libm::atan2(wish[1].into(), wish[0].into()).abs();
        let label = format!("wish, {}° off", short(angle.to_degrees(), 1));
        arrows.push(arrow(Ink::Guide, [0.0; 2], wish, label));
    }
    if pushed >= VISIBLE {
        let full_push = f64::from(push.amount).max(pushed);
        let magnified = (0.3 * f64::from(size) / full_push).round().max(1.0);
        let [x, y] = turned(added, magnified as f32);
        let label = format!("push {} (drawn ×{magnified})", short(pushed, 2));
        arrows.push(arrow(Ink::Series(1), tip, [tip[0] + x, tip[1] + y], label));
    }
    let control = log
        .entries
        .iter()
        .rfind(|entry| entry.air_control().is_some());
    let control = control.filter(|control| control.step == entry.step);
    if let Some(control) = control.filter(|control| control.turn().abs().to_degrees() >= VISIBLE) {
        // Only its direction is to scale.
        let change = control.after - control.before;
        let [x, y] = turned(change, 0.2 * size / change.length());
        let label = format!(
            "air control turns {}°",
            short(control.turn().abs().to_degrees(), 2)
        );
        arrows.push(arrow(Ink::Series(2), tip, [tip[0] + x, tip[1] + y], label));
    }
    Some(around_arrows(arrows))
}

fn around_arrows(marks: Vec<Mark>) -> Panel {
    let mut left = -0.1_f32;
    let mut low = -0.25_f32;
    let mut high = 0.25_f32;
    for mark in &marks {
        if let Mark::Arrow { to: [x, y], .. } = mark {
            left = left.min(x - 0.1);
            low = low.min(y - 0.2);
            high = high.max(y + 0.2);
        }
    }
    let panel = diagram([left.into(), 1.45], [low.into(), high.into()], marks);
    Panel {
        height: 0.5,
        equal_scale: true,
        ..panel
    }
}

/// The component that was rounded, vertical for choice, between its two neighbours.
fn number_line(log: &Log, unit: f32) -> Option<Panel> {
    let entry = log.of(Stage::Rounding).last()?;
    let components = [
        ("upward speed", entry.before.z, entry.after.z),
        ("x speed", entry.before.x, entry.after.x),
        ("y speed", entry.before.y, entry.after.y),
    ];
    let is_rounded = |(_, before, after): &(_, f32, f32)| (before - after).abs() >= VISIBLE as f32;
    let (name, before, after) = components.into_iter().find(is_rounded)?;
    let below = (before / unit).floor() * unit;
    let at = |value: f32| [(value - below) / unit, 0.0];
    let tick = |value: f32| Mark::Label {
        ink: Ink::Guide,
        at: at(value),
        text: short(value.into(), 3),
    };
    let ends = vec![[-0.1, 0.0], [1.1, 0.0]];
    let marks = vec![
        Mark::Line(Line::new("", Ink::Guide, Stroke::Thin, ends)),
        Mark::Arrow {
            ink: Ink::Series(2),
            from: at(before),
            to: at(after),
            label: format!("{name} {} is rounded", fixed(before.into(), 2)),
        },
        tick(below),
        tick(below + unit),
    ];
    Some(Panel {
        height: 0.24,
        ..diagram([-0.25, 1.25], [-1.0, 1.0], marks)
    })
}

fn diagram(x: [f64; 2], y: [f64; 2], marks: Vec<Mark>) -> Panel {
    let axis = |[min, max]: [f64; 2]| Axis::default().spanning(min, max);
    Panel {
        kind: PanelKind::Diagram,
        marks,
        ..Panel::new(axis(x), axis(y))
    }
}
