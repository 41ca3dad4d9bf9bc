use hangtime_core::KeptFall;
use hangtime_figure::number::prose;

use super::measure::{Row, Tested};
use super::settings::DROP;
use crate::settings::Choice;
use crate::views::question::Question;
use crate::views::shared::words::{clock_sentence, counted, early_ending, listed};

pub(super) const WHY: &[&str] = &[
    "You count as on the ground when the floor is within a quarter of a unit. If a step of a \
     fall happens to end in that sliver, you are grounded without having struck anything, and \
     still have all your downward speed.",
    "The next step turns your velocity along the floor and keeps its length. Standing still, you \
     are thrown back up as fast as you fell. Moving, the whole fall becomes forward speed.",
    "Where the steps of a fall end depends on the frame rate and on gravity, so each has its own \
     set of heights. Mappers move a floor by a unit to add or remove one.",
];

/// How many heights the sentence lists, shared among the series.
const MOST_NAMED: usize = 40;

/// What a drop that keeps its fall does in one game.
struct Verb {
    one_does: &'static str,
    one_does_not: &'static str,
    many_do: &'static str,
}

fn verb(kept_fall: KeptFall) -> Option<Verb> {
    match kept_fall {
        KeptFall::Impossible => None,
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
    let mut sentences = Vec::new();
    for row in rows {
        sentences.push(result(question, row));
        sentences.extend(fell_short(row));
    }
    sentences.join(" ")
}

fn result(question: &Question, row: &Row) -> String {
    let series = row.series;
    let Some(verb) = verb(series.profile().kept_fall) else {
        let game = series.profile().label;
        return format!("{game} has no overbounce: only striking the floor grounds a player.");
    };
    let subject = if question.is_single() {
        clock_sentence(series.clock())
    } else {
        format!("{}:", series.label)
    };
    let result = match &row.tested {
        Some(tested) => one_height(row, tested, &verb),
        None => all_heights(question, row, &verb),
    };
    format!("{subject} {result}")
}

fn one_height(row: &Row, tested: &Tested, verb: &Verb) -> String {
    let drop = row.series.get(&DROP).word();
    let height = prose(tested.height, 3);
    let does = if tested.overbounces {
        verb.one_does
    } else {
        verb.one_does_not
    };
    let mut text = format!("A {drop} from {height} units {does}.");
    if let Some(safe) = tested.nearest_safe.filter(|_| tested.overbounces) {
        text += &format!(
            " The nearest whole height that doesn't is {}.",
            prose(safe, 0)
        );
    }
    text
}

fn all_heights(question: &Question, row: &Row, verb: &Verb) -> String {
    let wholes = row.wholes();
    let mut text = format!(
        "From {} to {} units, drops of {} {}",
        prose(question.min, 2),
        prose(question.max, 2),
        counted(wholes.len(), "whole height"),
        verb.many_do
    );
    if (1..=MOST_NAMED / question.series.len()).contains(&wholes.len()) {
        text += ": ";
        text += &listed(wholes.into_iter().map(|whole| prose(whole, 0)));
    }
    text + "."
}

fn fell_short(row: &Row) -> Option<String> {
    let fallen = prose(row.survey.fell_short()?, 0);
    let ending = early_ending(&row.survey.free_fall)?;
    Some(format!("The fall {ending}, having dropped {fallen} units."))
}
