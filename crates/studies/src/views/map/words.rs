use std::sync::Arc;

use hangtime_figure::number::prose;
use hangtime_lab::PadArrival;
use hangtime_links::Series;
use hangtime_links::common::MAP;
use hangtime_map::{ItemKind, Map};

use super::measure::Pad;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::in_map::{other_format, tell_of_limits};
use crate::views::shared::list::{LIST, List};
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::scenery::is_void;
use crate::views::shared::words::{counted, grouped, listed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    said: &[&MAP],
    ..Subjects::of("A map's floors")
};

/// Of more pads than this, a detail gives only the number.
const MAX_NAMED_PADS: usize = 8;

pub(super) fn title(map: &Map, list: List) -> String {
    match (list, &*map.entities.title) {
        (List::Pads, _) => format!("Where do the jump pads of {} land?", map.name),
        (_, title) if title.is_empty() || title.eq_ignore_ascii_case(&map.name) => map.name.clone(),
        (_, title) => format!("{title} ({})", map.name),
    }
}

pub(super) fn subject(map: &Map, list: List) -> String {
    match list {
        List::Pads => format!(
            "Where the jump pads of {} throw a player who holds no keys,",
            map.name
        ),
        List::Items => format!("The items of {}, as they come to rest", map.name),
        _ => format!("The floors, items and jump pads of {}", map.name),
    }
}

/// `pads` is empty until they have been flown.
pub(super) fn wording(question: &Question, map: &Arc<Map>, pads: &[Pad]) -> Wording {
    let all = &question.series;
    let mut prose = Prose::about(question, SUBJECTS.said);
    let count = Pad::indexes(map).count();
    let is_about_pads = question.get(&LIST) == List::Pads;
    for series in all.iter().filter(|_| !pads.is_empty()) {
        match (missed(series, pads), lack(series)) {
            (_, Some(lack)) if !is_about_pads => prose.detail(&lack),
            (missed, None) if !missed.is_empty() => prose.detail_of(series, &misses(&missed)),
            _ => {}
        }
    }
    if is_about_pads {
        tell_of_upright_pads(&mut prose, pads);
    } else if let Some(void) = map
        .floors()
        .iter()
        .filter(|floor| is_void(map, floor))
        .map(|it| it.bounds().max.z)
        .reduce(f32::max)
    {
        prose.detail(&format!(
            "the void under it, from z = {} down, is deadly",
            self::prose(void.into(), 0)
        ));
    }
    tell_of_limits(&mut prose, map, all);
    let clause = match question.get(&LIST) {
        List::Pads if count == 0 => format!("{} has no jump pads", map.name),
        List::Pads if pads.is_empty() => format!(
            "{} has {}, which are being flown",
            map.name,
            counted(count, "jump pad")
        ),
        List::Pads
            if all
                .iter()
                .all(|it| lack(it).is_none() && missed(it, pads).is_empty()) =>
        {
            format!(
                "with no keys held, no jump pad in {} usually misses its platform{}",
                map.name,
                prose.naming.after(&Vec::from_iter(all))
            )
        }
        List::Pads => {
            let lead = "a player with no keys usually misses the platform";
            let part = |series| match lack(series) {
                Some(lack) => Part::Clause(lack),
                None => {
                    let missed = missed(series, pads).len();
                    let number = if missed == 0 {
                        "none".into()
                    } else {
                        counted(missed, "pad")
                    };
                    Part::amount(lead, missed as f64, format!("from {number}"), "")
                }
            };
            format!(
                "{} has {}, and {}",
                map.name,
                counted(count, "jump pad"),
                prose.naming.join(all.iter().map(part))
            )
        }
        List::Items => items(map),
        _ => contents(map, count),
    };
    if is_about_pads {
        prose.answer(&clause)
    } else {
        prose.answer_for_any_rate(&clause)
    }
}

/// Why a series has no flights.
fn lack(series: &Series) -> Option<String> {
    match series.profile() {
        profile if !profile.moves_in_maps() => Some(other_format(series)),
        profile if !profile.has_launches() => {
            Some(format!("the pads of {} are not known", series.game_name()))
        }
        _ => None,
    }
}

/// The numbers of the pads whose platforms a series misses.
fn missed(series: &Series, pads: &[Pad]) -> Vec<usize> {
    let is_missed = |pad: &&Pad| {
        pad.throws
            .iter()
            .any(|throw| throw.series.index == series.index && throw.misses())
    };
    pads.iter()
        .filter(is_missed)
        .map(|pad| pad.number)
        .collect()
}

fn misses(numbers: &[usize]) -> String {
    format!(
        "a player who holds no keys usually misses the platform from {}",
        named(numbers)
    )
}

/// "pads 2 and 5", or "12 pads".
fn named(numbers: &[usize]) -> String {
    match numbers.len() {
        1 => format!("pad {}", numbers[0]),
        2..=MAX_NAMED_PADS => format!("pads {}", listed(numbers.iter().map(usize::to_string))),
        count => counted(count, "pad"),
    }
}

fn tell_of_upright_pads(prose: &mut Prose, pads: &[Pad]) {
    let numbers = |is_meant: &dyn Fn(&Pad) -> bool| {
        Vec::from_iter(
            pads.iter()
                .filter(|pad| is_meant(pad))
                .map(|pad| pad.number),
        )
    };
    let returns = |pad: &Pad| {
        !pad.throws.is_empty()
            && pad
                .throws
                .iter()
                .all(|it| it.usual().arrival == PadArrival::SamePad)
    };
    let upright = numbers(&returns);
    if !upright.is_empty() {
        prose.detail(&format!(
            "from {} a player must steer, or fall back on it",
            named(&upright)
        ));
    }
    let untouched = numbers(&|pad| pad.throws.is_empty());
    if !untouched.is_empty() && untouched.len() < pads.len() {
        prose.detail(&format!(
            "no room was found for a player on {}",
            named(&untouched)
        ));
    }
}

fn contents(map: &Map, pads: usize) -> String {
    let entities = &map.entities;
    let counts = [
        (entities.spawns.len(), "spawn point"),
        (entities.items.len(), "item"),
        (pads, "jump pad"),
        (entities.triggers.len() - pads, "teleporter"),
    ];
    let had = counts.into_iter().filter(|(count, _)| *count > 0);
    match listed(had.map(|(count, noun)| counted(count, noun))) {
        nothing if nothing.is_empty() => format!("{} has no spawn points or items", map.name),
        some => format!("{} has {some}", map.name),
    }
}

fn items(map: &Map) -> String {
    let items = &map.entities.items;
    let mut kinds = grouped(items.iter().map(|item| (item.kind, ())));
    kinds.retain(|(kind, _)| matches!(kind, ItemKind::Weapon | ItemKind::Powerup));
    let noun = |kind| {
        if kind == ItemKind::Weapon {
            "weapon"
        } else {
            "powerup"
        }
    };
    let among = listed(
        kinds
            .iter()
            .map(|(kind, all)| counted(all.len(), noun(*kind))),
    );
    let comma = if among.is_empty() { "" } else { ", with " };
    format!(
        "{} has {}{comma}{among}",
        map.name,
        counted(items.len(), "item")
    )
}
