use hangtime_core::KeptFall;
use hangtime_figure::number::prose;
use hangtime_links::{Choice, Series};

use super::measure::{Luck, Row, Tested};
use super::settings::{DROP, HEIGHT};
use crate::views::question::Question;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{amount, listed};

pub(super) const WHY: &[&str] = &[
    "You count as on the ground when the floor is within a quarter of a unit. If a step of a \
     fall happens to end in that sliver, you are grounded without having struck anything, and \
     still have all your downward speed.",
    "The next step turns your velocity along the floor and keeps its length. Standing still, you \
     are thrown back up as fast as you fell. Moving, the whole fall becomes forward speed.",
    "Where the steps of a fall end depends on the frame rate and on gravity, so each has its own \
     set of heights. Mappers move a floor by a unit to add or remove one.",
    "On a live clock, or at a display's rate, steps differ in length, and a fall can begin anywhere in \
     their pattern. A player can't choose that phase, so a height is safe only if it is in all of them.",
    "Quake Live and CPMA have no overbounce. The Wolfenstein games have only the forward one, and \
     there a drop of more than 258 units hurts and stops you dead, or kills.",
];

/// How many heights the sentence lists, shared among the series.
const MAX_NAMED: usize = 40;

/// What a drop that keeps its fall does in one game.
struct Verb {
    one_does: &'static str,
    one_does_not: &'static str,
    many_do: &'static str,
}

fn verb(row: &Row) -> Option<Verb> {
    match row.series.profile().kept_fall {
        KeptFall::Impossible => None,
        KeptFall::Overbounce if row.would_need_to_move() => Some(Verb {
            one_does: "overbounces a moving player",
            one_does_not: "does not overbounce",
            many_do: "overbounce a moving player (there is no bounce straight up)",
        }),
        KeptFall::Overbounce => Some(Verb {
            one_does: "overbounces",
            one_does_not: "does not overbounce",
            many_do: "overbounce",
        }),
        KeptFall::SwallowsJump => Some(Verb {
            one_does: "swallows the next jump",
            one_does_not: "does not swallow the next jump",
            many_do: "swallow the next jump (there is no bounce)",
        }),
        KeptFall::DelaysJump => Some(Verb {
            one_does: "keeps its downward speed",
            one_does_not: "does not keep its downward speed",
            many_do: "keep their downward speed (there is no bounce)",
        }),
    }
}

pub(super) fn sentence(question: &Question, rows: &[Row]) -> String {
    let mut text = Prose::with_clock(&question.series);
    let mut games_without = Vec::new();
    let mut has_counted = false;
    for row in rows {
        let series = row.series;
        if !series.setup().rules.overbounce {
            text.say_of(
                series,
                "there is no overbounce: a landing drops whatever is left of the fall",
            );
        } else if let Some(verb) = verb(row) {
            let clause = match &row.tested {
                Some(tested) => one_height(row, tested),
                None => all_heights(question, row, &verb, &mut has_counted),
            };
            if is_named_by_its_drop(question, series) {
                text.say(&clause);
            } else {
                text.say_of(series, &clause);
            }
            if let Some(tested) = &row.tested {
                text.any_hard_landing(series, &tested.track);
            }
            if let Some(ending) = &row.early_ending {
                text.say(&format!(
                    "that fall {ending}, so deeper drops are not covered"
                ));
            }
        } else if !games_without.contains(&series.game) {
            games_without.push(series.game);
            let game = series.game_name();
            let reason = "only striking the floor grounds a player";
            text.say_naming_game(&format!("{game} has no overbounce: {reason}"));
        }
    }
    suggest(&mut text, rows);
    if rows
        .iter()
        .any(|row| row.luck.is_some() && !row.bands.is_empty())
    {
        text.say("a phase is where among the uneven steps a fall begins, and the table's bands are those of one");
    }
    text.finish()
}

/// Whether the series differ only in what [`one_height`] says anyway.
fn is_named_by_its_drop(question: &Question, series: &Series) -> bool {
    let is_alike = |other: &Series| other.setup() == series.setup() && other.get(&HEIGHT).is_some();
    question.series.iter().all(is_alike)
}

fn one_height(row: &Row, tested: &Tested) -> String {
    let drop = row.series.get(&DROP).word();
    let height = amount(tested.height, 3, "unit");
    let count = match (&row.luck, tested.unlucky_phases) {
        _ if tested.overbounces.is_none() => String::new(),
        (Some(luck), Some(0)) => format!(" in any of {}", phases(luck)),
        (Some(luck), Some(unlucky)) => format!(", in {unlucky} of {}", phases(luck)),
        _ => String::new(),
    };
    format!("a {drop} from {height} {}{count}", verdict(row, tested))
}

/// "overbounces", or what it does instead.
pub(super) fn verdict(row: &Row, tested: &Tested) -> String {
    let (verb, overbounces) = match (verb(row), tested.overbounces) {
        (_, None) => return "never reaches the floor".into(),
        (None, _) => return "does not overbounce".into(),
        (Some(verb), Some(overbounces)) => (verb, overbounces),
    };
    match (&row.luck, overbounces) {
        (None, true) => verb.one_does.into(),
        (_, false) => verb.one_does_not.into(),
        (Some(_), true) => {
            let percent = prose(row.percent().unwrap_or_default(), 1);
            format!("{} {percent}% of the time", verb.one_does)
        }
    }
}

fn phases(luck: &Luck) -> String {
    let count = prose(luck.phases as f64, 0);
    match luck.is_a_sample {
        true => format!("the {count} seeds tried"),
        false => format!("the clock's {count} phases"),
    }
}

/// One suggestion for each height that overbounces in any series.
fn suggest(text: &mut Prose, rows: &[Row]) {
    let lucks = || rows.iter().filter_map(|row| row.luck.as_ref());
    if lucks().any(|luck| luck.is_a_sample) {
        return text
            .say("with jitter no two falls have the same steps, so no height is sure to be safe");
    }
    let mut suggested = Vec::new();
    for tested in rows.iter().filter_map(|row| row.tested.as_ref()) {
        if tested.overbounces != Some(true) || suggested.contains(&tested.height) {
            continue;
        }
        suggested.push(tested.height);
        let Some(safe) = tested.nearest_safe_all.map(|safe| prose(safe, 0)) else {
            text.say("no whole height nearby is safe");
            continue;
        };
        text.say(&if text.is_single() && lucks().next().is_some() {
            format!("the nearest whole height that is safe in all of them is {safe}")
        } else if text.is_single() {
            format!("the nearest whole height that doesn't is {safe}")
        } else {
            let height = prose(tested.height, 3);
            format!("the whole height nearest to {height} that is safe in every case is {safe}")
        });
    }
}

/// Only the first count says what is being counted.
fn all_heights(question: &Question, row: &Row, verb: &Verb, has_counted: &mut bool) -> String {
    let wholes = row.wholes();
    let range = format!(
        "from {} to {}",
        prose(question.min, 2),
        amount(question.max, 2, "unit")
    );
    if row.bands.is_empty() && wholes.is_empty() {
        return format!("no drop {range} {}", verb.one_does);
    } else if wholes.is_empty() {
        return format!(
            "some drops {range} {}, but none of a whole height",
            verb.many_do
        );
    }
    let does = if wholes.len() == 1 {
        verb.one_does
    } else {
        verb.many_do
    };
    let count = prose(wholes.len() as f64, 0);
    let mut text = if std::mem::replace(has_counted, true) {
        format!("{count} {does}")
    } else {
        format!("of the whole-number drops {range}, {count} {does}")
    };
    if let Some(luck) = &row.luck {
        text += &format!(" at times, in at least one of {}", phases(luck));
    }
    if wholes.len() <= MAX_NAMED / question.series.len() {
        text += ": ";
        text += &listed(wholes.into_iter().map(|whole| prose(whole, 0)));
    }
    text
}
