use hangtime_figure::number::prose;
use hangtime_lab::{JumpKind, Mend, Shift, TooLarge, Worth};
use hangtime_links::Series;
use hangtime_links::common::{CIRCLE, MAP, PILOT, Piloting};
use hangtime_map::{Item, Map};

use super::finding::{Finding, ItemWays, Jump, Lack};
use super::is_comparison;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::in_map::{other_format, tell_of_limits};
use crate::views::shared::list::{LIST, List};
use crate::views::shared::naming::Naming;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, grouped, listed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    said: &[&MAP],
    ..Subjects::of("The jumps that only some make")
};

/// Of more items than this, the rest are only counted.
const MAX_NAMED_ITEMS: usize = 2;

pub(super) fn title(question: &Question, map: &Map, list: List) -> String {
    match list {
        List::Items => format!("Who can get to each item in {}?", map.name),
        _ if Naming::of(&question.series).is_by_rate => {
            format!("Which jumps in {} depend on the frame rate?", map.name)
        }
        _ => format!("Which jumps in {} do only some make?", map.name),
    }
}

pub(super) fn subject(map: &Map, list: List) -> String {
    match list {
        List::Items => format!(
            "The easiest way that was found to each item of {},",
            map.name
        ),
        _ => format!(
            "The jumps of {} for which a way was found for only some players,",
            map.name
        ),
    }
}

pub(super) fn of_lack(question: &Question, map: &Map, lack: Lack) -> Wording {
    let clause = match lack {
        Lack::Format(series) => other_format(series),
        Lack::Size([one, other]) => format!(
            "the players of {} and {} differ in size, so survey each game by itself",
            one.game_name(),
            other.game_name()
        ),
        Lack::Spawn => format!("{} has no spawn point to start a survey from", map.name),
        Lack::TooLarge(TooLarge) => format!(
            "{} has more ground than a survey's limit of {} million square units",
            map.name,
            prose(TooLarge::MAX_AREA / 1e6, 0)
        ),
    };
    Prose::about(question, SUBJECTS.said).answer_for_any_rate(&clause)
}

pub(super) fn wording(question: &Question, map: &Map, finding: &Finding) -> Wording {
    let mut prose = Prose::about(question, SUBJECTS.said);
    let naming = prose.naming;
    let is_about_items = question.get(&LIST) == List::Items;
    let clause = match &finding.jumps[..] {
        jumps if !finding.is_whole && (jumps.is_empty() || is_about_items) => {
            let clause = format!("the survey of {} has nothing to show so far", map.name);
            return prose.answer_for_any_rate(&clause);
        }
        _ if is_about_items && finding.items.is_empty() => {
            return prose.answer_for_any_rate(&format!("{} has no items", map.name));
        }
        _ if is_about_items => about_items(naming, map, finding),
        _ if !is_comparison(question, map) => format!(
            "a survey of {} needs a different series to compare this with",
            map.name
        ),
        [] => format!(
            "{} found in {}{}",
            match naming.is_by_rate {
                true => "no jump that depends on the frame rate was",
                false => "the same jumps were",
            },
            map.name,
            naming.after(&Vec::from_iter(naming.all))
        ),
        jumps @ [first, ..] => format!(
            "{} in {} {}{}{} {}",
            counted(jumps.len(), "jump"),
            map.name,
            differs(naming, jumps.len()),
            if finding.is_whole { "" } else { " so far" },
            match jumps {
                [_] => ":",
                _ if first.worth == Worth::Unknown => "; one is",
                _ => "; the one that matters most is",
            },
            about_jump(naming, first),
        ),
    };
    if !is_about_items {
        tell_of_jumps(&mut prose, finding);
        // An item that is picked up in the air has no leap, and so no row.
        let has_a_row = finding.jumps.iter().any(|jump| !jump.items.is_empty());
        if let Some(first) = finding.unfair_items().next().filter(|_| !has_a_row) {
            prose.caveat(&format!(
                "but no way to {} was found {}",
                name_of(&first.item),
                naming.who(&first.shut_out())
            ));
        }
    }
    if finding.is_whole {
        tell_of_items(&mut prose, finding, is_about_items);
        tell_of_method(&mut prose, finding);
    }
    tell_of_limits(&mut prose, map, &question.series);
    prose.answer(&clause)
}

/// "125 and 333 fps", or the series' labels.
pub(super) fn whose(naming: Naming, some: &[&Series]) -> String {
    match naming.who(some).strip_prefix("at ") {
        Some(rates) if naming.is_by_rate => rates.into(),
        _ => listed(some.iter().map(|series| series.label.clone())),
    }
}

/// "lower it by 2".
pub(super) fn change(mend: Mend) -> String {
    match mend.shift {
        Shift::Lower => format!("lower it by {}", mend.units),
        Shift::Nearer => format!("bring it {} nearer", mend.units),
        Shift::Further => format!("move it {} further away", mend.units),
    }
}

/// "lower it by 2, and 60 fps makes it too".
pub(super) fn mend(naming: Naming, jump: &Jump) -> Option<String> {
    let change = change(jump.verdict.mend?);
    let verb = if jump.losers.len() == 1 {
        "makes"
    } else {
        "make"
    };
    Some(format!(
        "{change}, and {} {verb} it too",
        whose(naming, &jump.losers)
    ))
}

/// What a jump leads to, for its row.
pub(super) fn gain(jump: &Jump) -> String {
    let near = jump
        .landmark
        .map_or(String::new(), |item| format!(", near {}", name_of(&item)));
    match jump.worth {
        Worth::Items(_) => named(&jump.items),
        Worth::Life(_) => format!("a safe landing{near}"),
        Worth::WayOut => format!("the only way out{near}"),
        Worth::ShortCut { .. } => format!(
            "a short cut of {} s{near}",
            jump.seconds_saved().unwrap_or(0.0)
        ),
        Worth::Platform => format!("its platform{near}"),
        Worth::Place => format!("a new place{near}"),
        Worth::Nothing => format!("nothing new{near}"),
        Worth::Unknown => format!("not known yet{near}"),
    }
}

fn differs(naming: Naming, count: usize) -> &'static str {
    match (naming.is_by_rate, count) {
        (true, 1) => "depends on the frame rate",
        (true, _) => "depend on the frame rate",
        (false, 1) => "is open to only some players",
        (false, _) => "are open to only some players",
    }
}

/// "a 64-unit ledge to the red armour, with no plain run found at 60 fps".
fn about_jump(naming: Naming, jump: &Jump) -> String {
    let what = match jump.verdict.kind {
        JumpKind::Gap => "a gap".into(),
        JumpKind::Ledge => format!("a ledge of {}", prose(jump.verdict.rise.into(), 0)),
        JumpKind::Pad | JumpKind::SteeredPad => "a pad".into(),
    };
    let gain = match (&jump.worth, jump.landmark) {
        (Worth::Items(_), _) => format!(" to {}", named(&jump.items)),
        (Worth::WayOut, _) => " that is the only way out of a dead end".into(),
        (Worth::ShortCut { .. }, _) => format!(
            " that saves about {}",
            counted(jump.seconds_saved().unwrap_or(0.0) as usize, "second")
        ),
        (_, Some(item)) => format!(" near {}", name_of(&item)),
        (_, None) => String::new(),
    };
    let [made, missed] = [&jump.makers, &jump.losers].map(|some| naming.who(some));
    let outcome = match jump.verdict.kind {
        _ if let Worth::Life(dying) = &jump.worth => {
            let whose = naming.who(&Vec::from_iter(dying.iter().map(|&it| &naming.all[it])));
            let others = if naming.is_by_rate {
                String::new()
            } else {
                format!(", but not {made}")
            };
            format!("which kills a player who holds no keys {whose}{others}")
        }
        JumpKind::Pad if naming.is_by_rate => format!("which misses {missed} with no keys held"),
        JumpKind::Pad => format!("where a player who holds no keys lands {made} and not {missed}"),
        _ if !naming.is_by_rate => format!("where a way was found {made} and none {missed}"),
        JumpKind::Gap | JumpKind::Ledge if jump.losers.iter().all(|it| is_plain(it)) => {
            format!("with no plain run found {missed}")
        }
        _ => format!("with no way found {missed}"),
    };
    format!("{what}{gain}, {outcome}")
}

fn about_items(naming: Naming, map: &Map, finding: &Finding) -> String {
    let unfair = Vec::from_iter(finding.unfair_items());
    let (name, all) = (&map.name, counted(finding.items.len(), "item"));
    let found = finding
        .items
        .iter()
        .filter(|it| it.shut_out().is_empty())
        .count();
    match unfair[..] {
        [] => format!(
            "a way was found to {found} of the {all} in {name}{}",
            naming.after(&Vec::from_iter(naming.all))
        ),
        [first, ..] => format!(
            "{} of the {all} in {name} {} open to only some players: {}",
            unfair.len(),
            if unfair.len() == 1 { "is" } else { "are" },
            about_item(naming, first)
        ),
    }
}

fn about_item(naming: Naming, ways: &ItemWays) -> String {
    let item = name_of(&ways.item);
    let [let_in, shut_out] = [ways.let_in(), ways.shut_out()].map(|some| naming.who(&some));
    match naming.is_by_rate {
        true => format!("no way was found to {item} {shut_out}"),
        false => format!("a way to {item} was found {let_in}, and none {shut_out}"),
    }
}

fn tell_of_jumps(prose: &mut Prose, finding: &Finding) {
    let count =
        |is_meant: fn(&Jump) -> bool| finding.jumps.iter().filter(|jump| is_meant(jump)).count();
    let shares = [
        (
            count(|it| !it.items.is_empty()),
            "is the only way to an item",
            "are the only way to an item",
        ),
        (
            count(|it| matches!(it.worth, Worth::Life(_))),
            "is a pad that kills some",
            "are pads that kill some",
        ),
        (
            count(|it| it.worth == Worth::WayOut),
            "is the only way out of a dead end",
            "are the only way out of a dead end",
        ),
        (
            count(|it| it.seconds_saved().is_some()),
            "is a short cut",
            "are short cuts",
        ),
        (
            count(|it| it.worth == Worth::Platform),
            "is a pad that some miss",
            "are pads that some miss",
        ),
        (
            count(|it| matches!(it.worth, Worth::Nothing | Worth::Place)),
            "gains little",
            "gain little",
        ),
    ];
    let had = shares.into_iter().filter(|&(count, ..)| count > 0);
    let parts = Vec::from_iter(had.map(|(count, one, several)| {
        format!("{count} {}", if count == 1 { one } else { several })
    }));
    if finding.jumps.len() > 1 && !parts.is_empty() {
        prose.detail(&format!("of those, {}", listed(parts)));
    }
    if let Some(mend) = finding
        .jumps
        .first()
        .and_then(|jump| mend(prose.naming, jump))
    {
        prose.detail(&format!("to mend jump 1, {mend}"));
    }
}

fn tell_of_items<'a>(prose: &mut Prose<'a>, finding: &Finding<'a>, is_about_items: bool) {
    let is_any_plain = prose.naming.all.iter().any(is_plain);
    let needs = format!(
        "{}a mover or a weapon",
        if is_any_plain { "strafing, " } else { "" }
    );
    for series in prose.naming.all {
        let items = |whose: fn(&ItemWays<'a>) -> Vec<&'a Series>| {
            let own = finding
                .items
                .iter()
                .filter(|it| whose(it).iter().any(|it| it.index == series.index));
            Some(Vec::from_iter(own.map(|it| it.item))).filter(|items| !items.is_empty())
        };
        if let Some(items) = items(ItemWays::shut_out) {
            prose.detail_of(
                series,
                &format!(
                    "no way was found to {}, which may need {needs}",
                    named(&items)
                ),
            );
        }
        if let Some(items) = items(ItemWays::carried) {
            prose.detail_of(
                series,
                &format!("the way to {} may need a mover", named(&items)),
            );
        }
    }
    if !is_about_items
        && !finding.items.is_empty()
        && finding.items.iter().all(|it| it.shut_out().is_empty())
    {
        let is_any_carried = finding.items.iter().any(|it| !it.carried().is_empty());
        let other = if is_any_carried { "other " } else { "" };
        prose.detail(&format!("every {other}item is open to every series"));
    }
}

fn tell_of_method(prose: &mut Prose, finding: &Finding) {
    let jumps = finding
        .jumps
        .iter()
        .filter(|jump| matches!(jump.verdict.kind, JumpKind::Gap | JumpKind::Ledge));
    let runs = jumps.flat_map(|jump| {
        jump.losers
            .iter()
            .map(|series| jump.verdict.runs[series.index])
    });
    let tried = runs.min().map_or(String::new(), |runs| {
        format!(
            "a series that fails a jump has missed it in {} or more, and ",
            counted(runs, "run")
        )
    });
    prose.detail(&format!(
        "{tried}weapons and speed from earlier hops were not tried"
    ));
}

fn is_plain(series: &Series) -> bool {
    series.get(&PILOT) == Piloting::Straight && !series.get(&CIRCLE)
}

/// "the red armour, the railgun and 3 other items".
fn named(items: &[Item]) -> String {
    let kinds = grouped(items.iter().map(|item| (item.class, item)));
    let name = |(_, like): &(_, Vec<&Item>)| match like.len() {
        1 => name_of(like[0]),
        count => format!("{} (×{count})", name_of(like[0])),
    };
    let rest = kinds
        .iter()
        .skip(MAX_NAMED_ITEMS)
        .map(|(_, like)| like.len())
        .sum();
    let others = (rest > 0).then(|| counted(rest, "other item"));
    listed(kinds.iter().take(MAX_NAMED_ITEMS).map(name).chain(others))
}

/// "the red armour", or "the BFG".
fn name_of(item: &Item) -> String {
    match item.name.starts_with("BFG") {
        true => format!("the {}", item.name),
        false => format!("the {}", item.name.to_ascii_lowercase()),
    }
}
