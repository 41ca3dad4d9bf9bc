//! No curve may hide another. Those that coincide are said to, and a tangle becomes small multiples.

use hangtime_figure::{Figure, Ink, Mark, Panel, PanelKind};

use super::overlap::{Curves, Group, Likeness};
use crate::views::{listed, room_for};

/// A tangle has so many distinct curves, and they cross so often.
const MIN_TANGLED_CURVES: usize = 4;
const MIN_CROSSINGS: usize = 12;
/// A small multiple's height, 1 being that of an ordinary chart.
const MULTIPLE_HEIGHT: f32 = 0.48;

pub(super) fn apply(figure: &mut Figure) {
    // An author who has shaped the one plot keeps it, and a marker knows its panel by number.
    let may_split = figure.aspect.is_none() && figure.markers.is_empty();
    for mut panel in std::mem::take(&mut figure.panels) {
        // What lies on what in a map changes as it is turned.
        if panel.kind == PanelKind::Map {
            figure.panels.push(panel);
            continue;
        }
        let curves = Curves::of(&panel);
        let distinct = curves.groups(Likeness::Nearly);
        if may_split && is_tangled(&panel, &curves, &distinct) {
            let multiple = |group: &Group| multiple(&panel, &curves, group);
            figure.panels.extend(distinct.iter().map(multiple));
        } else {
            let overlaps = remark(&curves, distinct);
            if !panel.remark.is_empty() && !overlaps.is_empty() {
                panel.remark += ". ";
            }
            panel.remark += &overlaps;
            figure.panels.push(panel);
        }
    }
}

/// Curves along which something moves must stay together, for the race to be seen.
fn is_tangled(panel: &Panel, curves: &Curves, distinct: &[Group]) -> bool {
    let is_plain_chart =
        panel.kind == PanelKind::Chart && panel.movers.is_empty() && !panel.has_handle();
    let with_later = |(index, (one, _)): (usize, &Group)| {
        let later = distinct[index + 1..].iter();
        later
            .map(|(other, _)| curves.crossings(one[0], other[0]))
            .sum::<usize>()
    };
    is_plain_chart
        && distinct.len() >= MIN_TANGLED_CURVES
        && distinct.iter().enumerate().map(with_later).sum::<usize>() >= MIN_CROSSINGS
}

/// The panel with only some of its curves, on the scale of them all.
fn multiple(panel: &Panel, curves: &Curves, group: &Group) -> Panel {
    let is_own = |ink| group.0.iter().any(|&index| curves.lines[index].ink == ink);
    let mut small = panel.clone();
    small.marks.retain(|mark| match mark.ink() {
        Some(ink @ Ink::Series(_)) => is_own(ink),
        _ => true,
    });
    for mark in &mut small.marks {
        if let Mark::Line(line) = mark {
            line.named &= !is_own(line.ink);
        }
    }
    small.marks.push(room_for(&curves.corners));
    small.height = panel.height.min(MULTIPLE_HEIGHT);
    small.multiple = Some(clause(curves, group));
    small
}

/// Of a curve that coincides wholly with one, it is not said that it partly does with another.
fn remark(curves: &Curves, distinct: Vec<Group>) -> String {
    let is_several = |(members, _): &Group| members.len() > 1;
    let (mut told, alone): (Vec<_>, Vec<_>) = distinct.into_iter().partition(is_several);
    let are_alone = |(members, _): &Group| {
        members
            .iter()
            .all(|member| alone.iter().any(|(only, _)| only[0] == *member))
    };
    told.extend(
        curves
            .groups(Likeness::Partly)
            .into_iter()
            .filter(is_several)
            .filter(are_alone),
    );
    Vec::from_iter(told.iter().map(|group| clause(curves, group))).join("; ")
}

/// "Quake III and CPM coincide", or a lone curve's name.
fn clause(curves: &Curves, (members, likeness): &Group) -> String {
    let names = listed(
        members
            .iter()
            .map(|&index| curves.lines[index].label.clone()),
    );
    match likeness {
        _ if members.len() == 1 => names,
        Likeness::Exactly => names + " coincide",
        Likeness::Nearly => names + " nearly coincide",
        Likeness::Partly => names + " partly coincide",
    }
}
