use hangtime_figure::number::prose;
use hangtime_links::Choice;

use super::finding::{Effect, Finding, Landing};
use super::measure::{Luck, Row, fall_of};
use super::settings::{DROP, HEIGHT};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::naming::games;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{amount, listed, shared, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("The heights of drop that overbounce"),
    panels: &[
        ("side", "A drop onto a level floor"),
        (
            "fall",
            "The speed of the fall from each height that overbounces",
        ),
        ("height", "The height during a drop"),
        ("speed", "The speed during a drop"),
    ],
    ..Subjects::of("The heights of drop that overbounce")
};

/// How many heights the details list, shared among the series.
const MAX_NAMED: usize = 40;

/// What a drop that keeps its fall does in one game.
struct Verb {
    one_does: &'static str,
    one_does_not: &'static str,
    many_do: &'static str,
}

fn verb(row: &Row) -> Verb {
    let [one_does, one_does_not, many_do] = match Effect::of(row) {
        Effect::Overbounce => ["overbounces", "does not overbounce", "overbounce"],
        Effect::OverbounceIfMoving => [
            "overbounces a moving player",
            "does not overbounce",
            "overbounce a moving player",
        ],
        Effect::SwallowsJump => [
            "swallows the next jump",
            "does not swallow the next jump",
            "swallow the next jump",
        ],
        Effect::KeepsSpeed => [
            "keeps its downward speed",
            "does not keep its downward speed",
            "keep their downward speed",
        ],
    };
    Verb {
        one_does,
        one_does_not,
        many_do,
    }
}

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let is_tested = rows.iter().all(|row| row.tested.is_some());
    let mut text = match is_tested {
        true => Prose::about(question, &[&HEIGHT, &DROP]),
        false => Prose::about(question, &[&HEIGHT]),
    };
    if rows.iter().all(|row| Finding::of(row) == Finding::Never) {
        let games = games(&question.series);
        return Wording::plain(format!(
            "There is no overbounce in {games}: no landing keeps its fall"
        ));
    }
    let mut answer = match is_tested {
        true => tested(question, &text, rows),
        false => text.naming.join(rows.iter().map(|row| part(question, row))),
    };
    let advice = safe_heights(rows);
    match &advice[..] {
        [only] => answer += &format!("; {only}"),
        all => all.iter().for_each(|advice| text.detail(advice)),
    }
    for row in rows {
        particulars(&mut text, row);
    }
    text.any_shared_clock();
    text.answer(&answer)
}

/// "a fall from 260 units".
fn drop_of(row: &Row) -> String {
    let height = row.tested.as_ref().map_or(0.0, |tested| tested.height);
    format!(
        "a {} from {}",
        row.series.get(&DROP).word(),
        amount(height, 3, "unit")
    )
}

fn tested(question: &Question, text: &Prose, rows: &[Row]) -> String {
    let clause = |row: &Row| format!("{} {}", drop_of(row), verdict(row));
    if rows.len() > 1 && shared(rows.iter().map(|row| row.series.setup())).is_some() {
        // The drops are all that sets the series apart.
        return listed(rows.iter().map(clause));
    }
    let is_safe = |row: &&Row| {
        row.tested
            .as_ref()
            .is_some_and(|it| it.overbounces == Some(false))
    };
    let (safe, others): (Vec<_>, Vec<_>) = rows.iter().partition(is_safe);
    let who = |rows: &[&Row]| {
        text.naming
            .who(&Vec::from_iter(rows.iter().map(|row| row.series)))
    };
    let is_one_drop = shared(rows.iter().map(drop_of)).is_some();
    match shared(others.iter().map(|row| clause(row))) {
        Some(clause) if is_one_drop && !safe.is_empty() => {
            format!("{clause} {}, but not {}", who(&others), who(&safe))
        }
        _ => text.naming.join(rows.iter().map(|row| part(question, row))),
    }
}

fn part(question: &Question, row: &Row) -> Part {
    let range = format!(
        "from {} to {}",
        prose(question.min, 2),
        amount(question.max, 2, "unit")
    );
    let verb = verb(row);
    match Finding::of(row) {
        Finding::Never => Part::clause("there is no overbounce"),
        Finding::Tested { .. } => Part::Clause(format!("{} {}", drop_of(row), verdict(row))),
        Finding::Heights { has_any: false, .. } => {
            Part::Clause(format!("no drop {range} {}", verb.one_does))
        }
        Finding::Heights { wholes, .. } if wholes.is_empty() => Part::Clause(format!(
            "some drops {range} {}, but none of a whole height",
            verb.many_do
        )),
        Finding::Heights { wholes, .. } => {
            let count = wholes.len() as f64;
            let does = if count == 1.0 {
                verb.one_does
            } else {
                verb.many_do
            };
            let when = if row.luck.is_some() { " at times" } else { "" };
            let lead = format!("of the whole-number drops {range},");
            Part::amount(&lead, count, prose(count, 0), &format!(" {does}{when}"))
        }
    }
}

/// "overbounces", or what the tested drop does instead.
pub(super) fn verdict(row: &Row) -> String {
    let verb = verb(row);
    let Finding::Tested { landing, .. } = Finding::of(row) else {
        return verb.one_does_not.into();
    };
    match landing {
        Landing::Unreached => "never reaches the floor".into(),
        Landing::Safe => verb.one_does_not.into(),
        Landing::KeepsFall => verb.one_does.into(),
        Landing::ByLuck(percent) => format!("{} {}% of the time", verb.one_does, prose(percent, 1)),
    }
}

/// One piece of advice for each height that overbounces in any series.
fn safe_heights(rows: &[Row]) -> Vec<String> {
    if rows
        .iter()
        .flat_map(|row| &row.luck)
        .any(|luck| luck.is_a_sample)
    {
        return vec!["with jitter no height is sure to be safe".into()];
    }
    let mut advice = Vec::new();
    let tested = rows.iter().flat_map(|row| &row.tested);
    for tested in tested.filter(|tested| tested.overbounces == Some(true)) {
        let clause = match tested.nearest_safe_all.map(|safe| prose(safe, 0)) {
            None => "no whole height nearby is safe".into(),
            Some(safe) if rows.len() == 1 => format!("the nearest safe height is {safe}"),
            Some(safe) => {
                format!(
                    "the height nearest to {} that is safe for all is {safe}",
                    prose(tested.height, 3)
                )
            }
        };
        if !advice.contains(&clause) {
            advice.push(clause);
        }
    }
    advice
}

fn particulars<'a>(text: &mut Prose<'a>, row: &Row<'a>) {
    let series = row.series;
    match Finding::of(row) {
        Finding::Never => return,
        Finding::Heights { wholes, .. }
            if (1..=MAX_NAMED / series.count).contains(&wholes.len()) =>
        {
            let heights = listed(wholes.into_iter().map(|whole| prose(whole, 0)));
            text.detail_of(series, &format!("the heights are {heights}"));
        }
        Finding::Heights { .. } | Finding::Tested { .. } => {}
    }
    match Effect::of(row) {
        Effect::Overbounce => {}
        Effect::OverbounceIfMoving => text.detail_of(series, "there is no bounce straight up"),
        Effect::SwallowsJump | Effect::KeepsSpeed => text.detail_of(series, "there is no bounce"),
    }
    if let Some(tested) = &row.tested {
        text.any_hard_landing(series, &tested.track);
    }
    if let Some(gift) = gift(row) {
        text.detail_of(series, &gift);
    }
    if let Some(luck) = &row.luck {
        let count = match row.tested.as_ref().and_then(|tested| tested.unlucky_phases) {
            Some(unlucky) => format!("that happens in {unlucky} of"),
            None => "a height is counted if that happens in any of".into(),
        };
        text.detail_of(series, &format!("{count} {}", phases(luck)));
        text.detail("a phase is where among the uneven steps a fall begins, and the table's bands are those of one");
    }
    if let Some(ending) = &row.early_ending {
        text.caveat_of(series, "deeper drops are not covered");
        text.detail_of(series, &format!("the fall {ending}"));
    }
}

/// The speed that the tested drop's bounce gives, or else that of the highest whole height that has one.
fn gift(row: &Row) -> Option<String> {
    let (whose, bounce) = match &row.tested {
        Some(tested) => ("the bounce".into(), tested.bounce?),
        None => {
            let band = row.bands.iter().rfind(|band| !band.wholes.is_empty())?;
            (
                format!("the bounce from {}", prose(band.wholes[0], 0)),
                band.bounce,
            )
        }
    };
    let run = prose(fall_of(row.series).run_speed().into(), 0);
    let gifts = [
        bounce.upward.map(|up| {
            format!(
                "throws a player who falls straight down back up at {}",
                speed(up, 0)
            )
        }),
        bounce
            .forward
            .map(|on| format!("takes a run of {run} to {}", speed(on, 0))),
    ];
    let gifts: Vec<_> = gifts.into_iter().flatten().collect();
    (!gifts.is_empty()).then(|| format!("with no keys down, {whose} {}", gifts.join(", and ")))
}

fn phases(luck: &Luck) -> String {
    let count = prose(luck.phases as f64, 0);
    match luck.is_a_sample {
        true => format!("the {count} seeds tried"),
        false => format!("the clock's {count} phases"),
    }
}
