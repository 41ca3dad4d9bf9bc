use hangtime_figure::number::prose;
use hangtime_figure::{Note, Offer};
use hangtime_lab::{Ends, Unfit};
use hangtime_links::common::{CIRCLE, GAIT, KEYS, MAP, PILOT, Piloting, SPRINT};
use hangtime_links::{SettingType, Value};
use hangtime_map::Map;

use super::measure::{Lack, Row};
use super::settings::{FROM, TO};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::grade::Grade;
use crate::views::shared::human;
use crate::views::shared::in_map::{other_format, tell_of_limits};
use crate::views::shared::naming::Naming;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, grouped, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    said: &[&MAP, &FROM, &TO],
    ..Subjects::of("A leap")
};

/// A rise or a drop of no more than a step goes without saying.
const STEP: f32 = 18.5;

pub(super) fn subject(map: &Map, rows: &[Row]) -> String {
    format!(
        "A player's tries at {} in {},",
        the_leap(rows).replacen("this", "one", 1),
        map.name
    )
}

pub(super) fn wording(question: &Question, map: &Map, rows: &[Row]) -> Wording {
    let mut said = SUBJECTS.said.to_vec();
    if rows.iter().any(Row::coasts) {
        said.push(&KEYS);
    }
    if rows
        .iter()
        .any(|row| row.tries.is_some() && !row.is_a_walk())
    {
        said.extend(human::said(&question.series));
    }
    let mut prose = Prose::about(question, &said);
    let outcome = |row: &Row| match (&row.ends, row.grade) {
        (Err(lack), _) => Outcome::Lack(lack_in_words(*lack, row, map)),
        (_, Some(Grade::Plain)) if row.is_a_walk() => Outcome::Walk,
        (_, Some(Grade::Plain)) if row.coasts() => Outcome::Coasted,
        (_, Some(Grade::Plain)) if row.is_from_a_pad() => Outcome::Steered,
        (_, Some(grade)) => Outcome::Graded(grade),
        (_, None) => Outcome::Unsettled(row.landed().is_some()),
    };
    let mut groups = grouped(rows.iter().map(|row| (outcome(row), row.series)));
    groups.sort_by(|(one, _), (other, _)| one.cmp(other));
    let clause = |(index, (outcome, whose)): (usize, &(Outcome, Vec<_>))| match (index, outcome) {
        (_, Outcome::Lack(lack)) => lack.clone(),
        (0, _) => {
            let leap = format!("{} in {}", the_leap(rows), map.name);
            outcome.clause().replacen("it", &leap, 1) + &prose.naming.after(whose)
        }
        _ => prose.naming.before(whose, outcome.clause()),
    };
    let clause = groups
        .iter()
        .enumerate()
        .map(clause)
        .collect::<Vec<_>>()
        .join("; ");
    if rows.iter().all(|row| row.ends.is_err()) {
        return prose.answer_for_any_rate(&clause);
    }
    for row in rows.iter().filter(|row| row.ends.is_ok()) {
        tell_of(row, &mut prose);
    }
    tell_of_limits(&mut prose, map, &question.series);
    human::tell(
        &mut prose,
        &question.series,
        rows.iter().filter_map(Row::tries_made),
    );
    if rows
        .iter()
        .all(|row| row.tries.is_none() || row.is_a_walk())
    {
        return prose.answer(&clause);
    }
    // A human has a share of tries, and the grade goes to the details.
    prose.detail(&format!("for a faultless player, {clause}"));
    let lead = format!(
        "{} makes {} in {}",
        human::who(&question.series),
        the_leap(rows),
        map.name
    );
    let shares = prose
        .naming
        .join(rows.iter().map(|row| match (&row.ends, row.tries_made()) {
            (Err(lack), _) => Part::Clause(lack_in_words(*lack, row, map)),
            (_, Some(made)) => human::share(&lead, made),
            _ if row.landed().is_some() => Part::clause("it is made"),
            _ => Part::clause("no run lands"),
        }));
    prose.answer(&shares)
}

/// In the order that a sentence has them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Walk,
    Coasted,
    Steered,
    Graded(Grade),
    /// The search goes on, and has or has not landed.
    Unsettled(bool),
    Lack(String),
}

impl Outcome {
    /// Its first "it" is the leap.
    fn clause(&self) -> &'static str {
        match self {
            Self::Walk => "it is only a walk",
            Self::Coasted => "a player who holds no keys makes it",
            Self::Steered => "only steering makes it",
            Self::Graded(Grade::Strafing) => "only strafing makes it",
            Self::Graded(Grade::Circle) => "only a circle jump makes it",
            Self::Graded(Grade::Beyond) => "no way was found to make it",
            Self::Graded(grade) => grade.clause(),
            Self::Unsettled(true) => "it can be made",
            Self::Unsettled(false) | Self::Lack(_) => "no way to make it has been found yet",
        }
    }
}

/// "this 64-unit climb".
fn the_leap(rows: &[Row]) -> String {
    let ends = rows.iter().find_map(|row| row.ends.as_ref().ok());
    match ends.map(|ends| (ends.rise(), rows.iter().any(Row::is_a_walk))) {
        Some((_, true)) => "this route".into(),
        Some(_) if rows.iter().any(Row::is_from_a_pad) => "this pad's flight".into(),
        Some((rise, _)) if rise.abs() > STEP => {
            format!(
                "this {}-unit {}",
                prose(rise.abs().into(), 0),
                if rise > 0.0 { "climb" } else { "drop" }
            )
        }
        _ => "this leap".into(),
    }
}

fn lack_in_words(lack: Lack, row: &Row, map: &Map) -> String {
    let which = |end| ["jump from", "land"][end];
    match lack {
        Lack::Format => other_format(row.series),
        Lack::Place(end) => format!("a leap in {} needs a place to {}", map.name, which(end)),
        Lack::Floor(end, unfit) => format!(
            "the place to {} {}, so choose another",
            which(end),
            match unfit {
                Unfit::Buried => format!("is in a wall or outside {}", map.name),
                Unfit::NoFloor => "has no floor under it that a player can stand on".into(),
                Unfit::Hazard => "is on a pad, in a teleporter or somewhere deadly".into(),
            }
        ),
    }
}

fn tell_of<'a>(row: &Row<'a>, prose: &mut Prose<'a>) {
    let series = row.series;
    match (row.landed(), row.grade) {
        _ if row.tries.is_some() && !row.is_a_walk() => {
            prose.caveat("every try has the best take-off that was found");
            if row.own.is_plain_instead {
                prose.detail_of(series, "the tries don't strafe, since there is no need");
            } else if let Some(run) = row.run().filter(|_| !row.is_from_a_pad()) {
                let start = speed(run.track.speed(run.take_off), 0);
                prose.detail_of(series, &format!("each try takes off at {start}"));
            }
        }
        (None, Some(Grade::Beyond)) if row.is_from_a_pad() => prose.detail_of(
            series,
            &format!(
                "{} missed from this place on the pad, with no keys, steering and strafing",
                counted(row.own.runs() + row.other_runs, "flight")
            ),
        ),
        _ if row.is_from_a_pad() => {}
        (Some(run), _) if !run.jumps() && !row.is_a_walk() => {
            prose.detail_of(series, "the player runs off the edge, with no jump")
        }
        (Some(_), _) if row.own.is_plain_instead => prose.detail_of(
            series,
            "a plain run is shown, since strafing all the way misses",
        ),
        (None, Some(grade)) => {
            if grade <= row.own_grade() {
                prose.caveat_of(series, "not with the technique and keys given");
            }
            if row.has_a_way_round {
                prose.caveat("a longer way gets there on foot");
            } else if row.own.detour.is_some() {
                prose.caveat("a lower way up is beside it");
            } else if row.lands_beside {
                prose.caveat_of(
                    series,
                    "a jump to the floor beside it gets there, with a walk",
                );
            }
            let techniques = match grade {
                Grade::Beyond => " by a plain run, by strafing and by a circle jump",
                _ if row.own_grade() == Grade::Plain => " without strafing",
                _ => " with the technique given",
            };
            let runs = row.own.runs()
                + if grade == Grade::Beyond {
                    row.other_runs
                } else {
                    0
                };
            prose.detail_of(
                series,
                &format!("{} missed{techniques}", counted(runs, "run")),
            );
            prose.detail(&format!(
                "take-offs were tried within {} units of the line and on runs from its start, in directions up to 60° off it, \
                 with no second jump, pad or weapon",
                Ends::REACH
            ));
        }
        _ => {}
    }
}

/// The link in which each series that needs a harder technique has it, and so has its run to show.
pub(super) fn offer_of_technique(question: &Question, rows: &[Row]) -> Option<Note> {
    let is_short = |row: &&Row| {
        row.landed().is_none()
            && row.tries_made() <= Some(0)
            && row.ends.is_ok()
            && row.grade < Some(Grade::Beyond)
    };
    let short: Vec<_> = rows.iter().filter(is_short).collect();
    let whose: Vec<_> = short.iter().map(|row| row.series).collect();
    let link = question.link_with(|query| {
        for row in &short {
            let pilot = if row.grade == Some(Grade::Plain) {
                Piloting::Straight
            } else {
                Piloting::Best
            };
            let index = Some(row.series.index);
            query.put(&PILOT, index, pilot.to_value());
            query.put(
                &CIRCLE,
                index,
                Some(Value::Flag(row.grade == Some(Grade::Circle))),
            );
            for handicap in [&*KEYS, &*GAIT, &*SPRINT] {
                query.put(handicap, index, None);
            }
        }
    });
    let naming = Naming::of(&question.series);
    (!short.is_empty()).then(|| Note {
        text: format!(
            "The run that is shown{} is a miss, but another technique lands.",
            naming.after(&whose)
        ),
        offer: Some(Offer {
            label: "Show that".into(),
            link,
        }),
    })
}

/// The link for the lesser climb that a series which misses has found.
pub(super) fn offer_of_detour(question: &Question, rows: &[Row]) -> Option<Note> {
    let mut missing = rows.iter().filter(|row| row.landed().is_none());
    let (row, places) = missing.find_map(|row| Some((row, row.own.detour?)))?;
    let link = question.link_with(|query| {
        for (setting, place) in [&FROM, &TO].into_iter().zip(places) {
            let in_hundredths = place
                .to_array()
                .map(|part| (f64::from(part) * 100.0).round() / 100.0);
            query.put(setting, None, in_hundredths.to_value());
        }
    });
    let (climb, whose) = (
        prose(f64::from(places[1].z - places[0].z), 0),
        Naming::of(&question.series).after(&[row.series]),
    );
    Some(Note {
        text: format!("A climb of only {climb} units beside this one gets there{whose}."),
        offer: Some(Offer {
            label: "Try that one".into(),
            link,
        }),
    })
}
