//! The sentence: who finishes, and what parts them.

mod details;
mod take_offs;

use hangtime_figure::number::prose;
use hangtime_lab::{Failure, IncidentKind, Obstacle};
use hangtime_links::{Series, SettingRef};

use super::finding::{
    Comparison, Highlight, Quantity, means_of_finishing, shortfalls_at_one_ledge,
};
use super::measure::{Row, Run, runs};
use super::settings::{BURST, CEILING, FINISH, GROUND, JUMP_AT, SHOT_YAW, WATER};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::human;
use crate::views::shared::naming::games;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::weapons::{FIRE_AT, PITCH, WEAPON};
use crate::views::shared::words::{amount, grouped, span, speed};
use crate::views::view::Subjects;

pub(super) use details::note_of_idle_paving;
pub(super) use take_offs::{offer_of_take_off, stretches};

/// The picture shows these, and a sentence would be lost in them.
const SHOWN: &[SettingRef] = &[
    &GROUND, &CEILING, &WATER, &FINISH, &JUMP_AT, &FIRE_AT, &WEAPON, &PITCH, &SHOT_YAW, &BURST,
];

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[("speed", "The speed along a drawn course")],
    said: &[&GROUND],
    ..Subjects::of("A run over a drawn course")
};

/// A sentence has room for this many ways of failing.
const MAX_FAILURES: usize = 2;

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    if runs(rows).next().is_none() {
        let games = games(&question.series);
        return Wording::plain(format!(
            "Hangtime doesn't know the weapons of {games}, so it can't run a course that has shots"
        ));
    }
    let said = Vec::from_iter(SHOWN.iter().copied().chain(human::said(&question.series)));
    let mut text = Prose::about(question, &said);
    let answer = match rows.iter().all(Row::finishes) {
        _ if runs(rows).any(|(_, run)| run.tries.is_some()) => of_tries(&mut text, rows),
        true => comparison(&text, rows),
        false => verdict(&mut text, rows),
    };
    for (row, run) in runs(rows) {
        take_offs::tell(&mut text, row, run);
    }
    details::tell(&mut text, rows);
    let made = runs(rows).filter_map(|(_, run)| run.tries_made());
    human::tell(&mut text, &question.series, made);
    text.answer(&answer)
}

/// Where any series is human, and so has a share of tries in place of a yes or a no.
fn of_tries<'a>(text: &mut Prose<'a>, rows: &[Row<'a>]) -> String {
    for (row, run) in runs(rows) {
        let Some(tries) = &run.tries else { continue };
        if tries.finished > 0 {
            let (seconds, speeds) = (span(tries.seconds, 2), span(tries.speeds, 0));
            text.detail_of(
                row.series,
                &format!("the tries that finish take {seconds} s, and end at {speeds} units/s"),
            );
        }
        if let Some(verb) = failure(run) {
            text.detail_of(
                row.series,
                &format!("in the try that is shown, the player {verb}"),
            );
        }
        let start = speed(run.own.track.speed(0), 0);
        text.detail_of(row.series, &format!("every try starts at {start}, runs straight on the ground and jumps at the same places"));
    }
    let lead = format!("{} finishes", human::who(text.naming.all));
    text.naming.join(rows.iter().map(|row| match &row.run {
        None => Part::clause("the weapons aren't known, so there is no run"),
        Some(run) if let Some(made) = run.tries_made() => human::share(&lead, made),
        Some(run) => Part::Clause(format!(
            "the player {}",
            failure(run).unwrap_or("finishes".into())
        )),
    }))
}

/// Of runs that all finish.
fn comparison(text: &Prose, rows: &[Row]) -> String {
    let all: Vec<_> = runs(rows).map(|(_, run)| run).collect();
    let Comparison {
        highlight,
        has_it,
        quantity,
    } = Comparison::of(&all);
    let (lead, decimals, unit) = match quantity {
        Quantity::Speed => ("the player finishes with", 0, " units/s"),
        Quantity::Apex => ("the player finishes, and rises", 1, " units"),
        Quantity::Time => ("the player finishes in", 2, " s"),
        Quantity::Damage => ("the player finishes, and loses", 0, " health"),
    };
    let part = |run: &&Run| {
        let value = quantity.of(run);
        Part::amount(lead, value, prose(value, decimals), unit)
    };
    let results = text.naming.join(all.iter().map(part));
    let those = rows.iter().filter(|row| has_it[row.series.index]);
    let those: Vec<_> = those.map(|row| row.series).collect();
    match highlight.map(noun) {
        None => results,
        Some(noun) if those.len() == rows.len() => format!("{results}, after {noun}"),
        Some(noun) => format!(
            "{results}: there is {noun} only {}",
            text.naming.who(&those)
        ),
    }
}

fn noun(highlight: Highlight) -> &'static str {
    match highlight {
        Highlight::Blast => "a blast",
        Highlight::Overbounce => "an overbounce",
        Highlight::Skim => "a skim",
        Highlight::Hurt => "a hard landing",
        Highlight::RampJump => "a ramp jump",
        Highlight::DoubleJump => "a double jump",
        Highlight::ChainJump => "a chain jump",
        Highlight::Wall => "a collision on the way",
        Highlight::Launch => "a launch off a ramp",
        Highlight::AirStep => "a step in mid-air",
    }
}

/// Where some run doesn't finish, or can't be run.
fn verdict<'a>(text: &mut Prose<'a>, rows: &[Row<'a>]) -> String {
    let naming = text.naming;
    let those = |is_one: fn(&Row) -> bool| -> Vec<_> {
        let some = rows.iter().filter(|row| is_one(row));
        some.map(|row| row.series).collect()
    };
    for series in those(|row| row.run.is_none()) {
        text.caveat_of(series, "the weapons aren't known, so there is no run");
    }
    let finishers = those(|row| row.finishes());
    let failing = runs(rows).filter_map(|(row, run)| Some((failure(run)?, row.series)));
    let mut failures = grouped(failing);
    let failers: Vec<_> = failures
        .iter()
        .flat_map(|(_, whose)| whose)
        .copied()
        .collect();
    if failures.len() > MAX_FAILURES {
        for (verb, whose) in &failures {
            text.detail(&format!("{}, the player {verb}", naming.who(whose)));
        }
        if let Some([least, most]) = shortfalls_at_one_ledge(rows) {
            failures = vec![(
                format!("hits the ledge {least} to {most} units too low"),
                failers.clone(),
            )];
        }
    }
    let each = |subject: &str| {
        let said = |(index, (verb, whose)): (usize, &(String, Vec<&Series>))| {
            format!(
                "{} {}{verb}",
                naming.who(whose),
                if index == 0 { subject } else { "" }
            )
        };
        Vec::from_iter(failures.iter().enumerate().map(said)).join(", and ")
    };
    let means = means_of_finishing(rows).map(|it| format!(" after {}", noun(it)));
    let finishes = format!(
        "the player finishes {}{}",
        naming.who(&finishers),
        means.unwrap_or_default()
    );
    match (finishers.is_empty(), &failures[..]) {
        (true, [(verb, whose)]) => format!(
            "the player {verb}{}, and doesn't finish",
            naming.after(whose)
        ),
        (true, [_, _]) => format!("no run finishes: {}", each("the player ")),
        (true, _) => format!("the player fails to finish{}", naming.after(&failers)),
        (false, []) => finishes,
        (false, [_] | [_, _]) => format!("{finishes}, but {}", each("")),
        (false, _) => format!("{finishes}, but not {}", naming.who(&failers)),
    }
}

/// What the player does in place of finishing.
fn failure(run: &Run) -> Option<String> {
    let track = &run.own.track;
    let at = |x: f64| format!("at x = {}", prose(x, 0));
    Some(match run.failure? {
        Failure::TooLow { by, .. } => {
            format!("hits the ledge {} too low", amount(by.into(), 0, "unit"))
        }
        Failure::Blocked {
            by: Obstacle::Wall,
            x,
        } => format!("is stopped by the wall {}", at(x)),
        Failure::Blocked {
            by: Obstacle::SteepRamp,
            ..
        } => "can't get up the steep ramp".into(),
        Failure::Blocked {
            by: Obstacle::Ceiling,
            ..
        } => "is stopped by the ceiling".into(),
        Failure::Falls { is_late: true } => "runs off the edge before the jump".into(),
        Failure::Falls { is_late: false } => "falls where there is no ground".into(),
        Failure::Rests | Failure::CutShort if let Some(upward) = bounce_in_place(run) => {
            format!("overbounces straight up at {}", speed(upward, 0))
        }
        Failure::Rests if run.end_speed() < 1.0 => {
            format!("comes to rest {}", at(track.progress(track.steps())))
        }
        Failure::Rests => format!("gets no further than x = {}", prose(run.own.furthest(), 0)),
        Failure::Killed => "is killed by a landing".into(),
        Failure::CutShort => "is still on the way when the run ends".into(),
    })
}

/// The upward speed of its first overbounce, if that has no other.
fn bounce_in_place(run: &Run) -> Option<f64> {
    let bounce = run
        .incidents
        .iter()
        .find(|it| it.kind == IncidentKind::Overbounce)?;
    (bounce.after.level_length() == 0.0).then_some(bounce.after.z.into())
}
