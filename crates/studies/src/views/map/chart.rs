use std::sync::Arc;

use hangtime_core::Trigger;
use hangtime_figure::{Ink, Model, Path, PinKind, Position, Stroke};
use hangtime_lab::Track;
use hangtime_map::Map;

use super::measure::{Pad, Throw};
use crate::views::answer::Chart;
use crate::views::shared::list::List;
use crate::views::shared::scenery::{feet, middle_of, model_of, panel_of, remark, show_whole};

/// An arc is smooth with a point this often.
const SECONDS_A_POINT: f64 = 0.04;

pub(super) fn overview(map: &Arc<Map>, pads: &[Pad], list: List) -> Chart {
    let mut model = model_of(map);
    show_whole(&mut model, map);
    model.paths.extend(teleports(map));
    add_arcs(
        &mut model,
        pads,
        if list == List::Pads {
            Stroke::Main
        } else {
            Stroke::Thin
        },
    );
    if list == List::Pads {
        tell_of_pads(&mut model, pads);
    } else {
        name_missed_pads(&mut model, pads);
    }
    Chart::new("map", panel_of(model))
}

fn teleports(map: &Map) -> impl Iterator<Item = Path> {
    map.entities
        .triggers
        .iter()
        .filter_map(|(placed, trigger)| match *trigger {
            Trigger::Teleporter { exit, .. } => Some(Path {
                label: String::new(),
                ink: Ink::Series(6),
                stroke: Stroke::Dotted,
                points: vec![middle_of(placed).to_array(), feet(exit)],
            }),
            Trigger::Pad { .. } => None,
        })
}

fn add_arcs(model: &mut Model, pads: &[Pad], stroke: Stroke) {
    for throw in pads.iter().flat_map(|pad| &pad.throws) {
        let ink = throw.series.ink();
        let is_named = model
            .paths
            .iter()
            .any(|path| path.ink == ink && !path.label.is_empty());
        let label = match (is_named, throw.series.index) {
            (true, _) => String::new(),
            (false, 0) => format!("pads at {}", throw.series.label),
            (false, _) => throw.series.label.clone(),
        };
        let points = arc(&throw.usual().track, model);
        model.paths.push(Path {
            label,
            ink,
            stroke,
            points,
        });
    }
}

/// One into the void ends just under the lowest floor.
fn arc(track: &Track, model: &Model) -> Vec<Position> {
    let stride =
        (SECONDS_A_POINT * track.steps() as f64 / track.seconds(track.steps())).max(1.0) as usize;
    let steps = (0..track.steps()).step_by(stride).chain([track.steps()]);
    let mut points: Vec<_> = steps.map(|step| feet(track.body(step).origin)).collect();
    points.truncate(
        points
            .iter()
            .position(|at| at[2] < model.heights[0] - 1.0)
            .map_or(points.len(), |last| last + 1),
    );
    points
}

/// The details tell of these by their numbers.
fn name_missed_pads(model: &mut Model, pads: &[Pad]) {
    let pins = model.pins.iter_mut().filter(|pin| pin.kind == PinKind::Pad);
    for (pin, pad) in pins.zip(pads) {
        pin.label = pad.throws.iter().any(Throw::misses).then_some(Ink::Text);
    }
}

/// The pads are numbered as the table has them, in place of the items' names, and each miss is marked.
fn tell_of_pads(model: &mut Model, pads: &[Pad]) {
    model
        .pins
        .retain(|pin| matches!(pin.kind, PinKind::Pad | PinKind::Teleporter));
    for pin in &mut model.pins {
        pin.label = (pin.kind == PinKind::Pad).then_some(Ink::Text);
    }
    for pad in pads {
        for throw in pad.throws.iter().filter(|throw| throw.misses()) {
            let end = arc(&throw.usual().track, model).pop().unwrap_or_default();
            model.pins.insert(
                0,
                remark(
                    throw.series.ink(),
                    end,
                    format!("miss from pad {}", pad.number),
                ),
            );
        }
    }
}
