use std::sync::Arc;

use hangtime_figure::{Ink, Model, Path, Pin, PinKind, Stroke};
use hangtime_map::Map;

use super::finding::{Finding, Jump, landing_of};
use super::words;
use crate::views::answer::Chart;
use crate::views::question::Question;
use crate::views::shared::list::{LIST, List};
use crate::views::shared::naming::Naming;
use crate::views::shared::scenery::{feet, model_with_landmarks, panel_of, show_whole};
use crate::views::shared::words::grouped;

/// An arc is smooth with this many points.
const ARC_POINTS: usize = 24;
/// So many jumps are numbered in the picture. The rest give their numbers under the pointer.
const MAX_NUMBERED: usize = 20;

pub(super) fn overview(question: &Question, map: &Arc<Map>, finding: &Finding) -> Chart {
    let mut model = model_with_landmarks(map);
    let naming = Naming::of(&question.series);
    match question.get(&LIST) {
        List::Items => mark_items(&mut model, naming, finding),
        _ => mark_jumps(&mut model, naming, finding),
    }
    show_whole(&mut model, map);
    Chart::new("map", panel_of(model))
}

/// Jumps that the same series make share an ink: that of the first of those whose own is not yet taken.
fn mark_jumps(model: &mut Model, naming: Naming, finding: &Finding) {
    let mut groups = grouped(finding.jumps.iter().map(|jump| (&jump.verdict.makes, jump)));
    groups.sort_by_key(|(_, jumps)| jumps[0].makers.len());
    let (mut inks, mut pins) = (Vec::new(), Vec::new());
    for (_, jumps) in groups {
        let own = jumps[0].makers.iter().map(|series| series.ink());
        let mut free = own.chain((naming.all.len() as u8..8).map(Ink::Series));
        let ink = free.find(|ink| !inks.contains(ink)).unwrap_or(Ink::Guide);
        inks.push(ink);
        let mut label = format!("only {}", words::whose(naming, &jumps[0].makers));
        for jump in jumps {
            model.paths.push(arc(jump, ink, std::mem::take(&mut label)));
            pins.push((jump.number, pin(jump, ink)));
        }
    }
    pins.sort_by_key(|&(number, _)| number);
    model
        .pins
        .splice(0..0, pins.into_iter().map(|(_, pin)| pin));
}

fn arc(jump: &Jump, ink: Ink, label: String) -> Path {
    let flight = &jump.verdict.flight;
    let some = flight
        .iter()
        .step_by(flight.len().div_ceil(ARC_POINTS).max(1));
    Path {
        label,
        ink,
        stroke: if jump.matters() || jump.number == 1 {
            Stroke::Main
        } else {
            Stroke::Thin
        },
        points: some
            .chain(flight.last())
            .map(|&origin| feet(origin))
            .collect(),
    }
}

fn pin(jump: &Jump, ink: Ink) -> Pin {
    Pin {
        kind: PinKind::Finding(ink),
        at: feet(landing_of(&jump.verdict)),
        name: format!("Jump {}", jump.number),
        brief: jump.number.to_string(),
        label: (jump.number <= MAX_NUMBERED).then_some(ink),
        link: Some(jump.leap_link.clone()),
    }
}

/// Each item that some series has no way to is marked with whose that is.
fn mark_items(model: &mut Model, naming: Naming, finding: &Finding) {
    for ways in finding
        .items
        .iter()
        .rev()
        .filter(|it| !it.shut_out().is_empty())
    {
        let (at, shut_out) = (ways.item.position.to_array(), ways.shut_out());
        let (ink, whose) = match ways.is_unfair() {
            true => (shut_out[shut_out.len() - 1].ink(), naming.after(&shut_out)),
            false => (Ink::Text, String::new()),
        };
        model.pins.retain(|pin| pin.at != at);
        let pin = Pin {
            kind: PinKind::Finding(ink),
            at,
            name: format!("{}: no way found{whose}", ways.item.name),
            brief: ways.item.brief.into(),
            label: Some(ink),
            link: None,
        };
        model.pins.insert(0, pin);
    }
}
