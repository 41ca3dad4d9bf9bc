use hangtime_figure::number::{prose, short};
use hangtime_figure::{Note, Offer};
use hangtime_lab::{Failure, IncidentKind, Obstacle, TakeOffs};
use hangtime_links::{Series, SettingRef, SettingType};

use super::finding::{
    Comparison, Highlight, Quantity, better_take_offs, means_of_finishing, shortfalls_at_one_ledge,
};
use super::measure::{Luck, Row, Run, runs};
use super::settings::{BURST, CEILING, FINISH, GROUND, JUMP_AT, SHOT_YAW, WATER};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::naming::games;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::weapons::{FIRE_AT, PITCH, WEAPON};
use crate::views::shared::words::{amount, grouped, listed, shared, speed};
use crate::views::view::Subjects;

/// The picture shows these, and a sentence would be lost in them.
const SHOWN: &[SettingRef] = &[
    &GROUND, &CEILING, &WATER, &FINISH, &JUMP_AT, &FIRE_AT, &WEAPON, &PITCH, &SHOT_YAW, &BURST,
];

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[("speed", "The speed along a drawn course")],
    said: &[&GROUND],
    ..Subjects::of("A run over a drawn course")
};

/// A sentence has room for this many ways of failing, and a detail for this many stretches of take-offs.
const MAX_FAILURES: usize = 2;
const MAX_STRETCHES: usize = 4;
/// Of more series than this, what the table has too is left to it.
const MAX_DETAILED_SERIES: usize = 3;
/// What a player has, without armour or a bonus.
const FULL_HEALTH: u32 = 100;

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    if runs(rows).next().is_none() {
        let games = games(&question.series);
        return Wording::plain(format!(
            "Hangtime doesn't know the weapons of {games}, so it can't run a course that has shots"
        ));
    }
    let mut text = Prose::about(question, SHOWN);
    let answer = match rows.iter().all(Row::finishes) {
        true => comparison(&text, rows),
        false => verdict(&mut text, rows),
    };
    for (row, run) in runs(rows) {
        luck(&mut text, row.series, run);
        harm(&mut text, row.series, run);
        text.any_early_ending(row.series, &run.own.track);
        start(&mut text, row, run);
    }
    for (row, run) in runs(rows) {
        take_offs(&mut text, row, run);
    }
    let unknown = runs(rows).filter(|(_, run)| run.damage.is_none());
    let unknown: Vec<_> = unknown.map(|(row, _)| row.series.clone()).collect();
    if !unknown.is_empty() {
        text.detail(&format!(
            "what hurts a player in {} isn't known here, so no damage is given",
            games(&unknown)
        ));
    }
    text.answer(&answer)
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
        Highlight::Wall => "a collision",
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
            "the player {verb}, and doesn't finish{}",
            naming.after(whose)
        ),
        (true, [_, _]) => format!("no run finishes: {}", each("the player ")),
        (true, _) => format!("no run finishes{}", naming.after(&failers)),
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
        Failure::Rests | Failure::CutShort if bounces_in_place(run) => {
            format!(
                "overbounces straight up {}",
                at(track.progress(track.steps()))
            )
        }
        Failure::Rests => format!("comes to rest {}", at(track.progress(track.steps()))),
        Failure::Killed => "is killed by a landing".into(),
        Failure::CutShort => "is still on the way when the run ends".into(),
    })
}

fn bounces_in_place(run: &Run) -> bool {
    let mut bounces = run
        .incidents
        .iter()
        .filter(|it| it.kind == IncidentKind::Overbounce);
    bounces
        .next_back()
        .is_some_and(|last| last.after.level_length() == 0.0)
}

fn luck<'a>(text: &mut Prose<'a>, series: &'a Series, run: &Run) {
    let Some(Luck {
        tried,
        finished,
        speeds,
        apexes,
    }) = run.luck
    else {
        return;
    };
    if (1..tried).contains(&finished) {
        text.caveat_of(
            series,
            &format!("it is down to luck, and {finished} of {tried} phases finish"),
        );
    }
    text.detail("a phase is where among the frames of the server, or of an uneven clock, a run begins, which a player can't choose");
    if series.count > MAX_DETAILED_SERIES {
        return;
    }
    let span = |ends: [f64; 2]| match ends.map(|end| prose(end, 0)) {
        [low, high] if low == high => low,
        [low, high] => format!("{low} to {high}"),
    };
    text.detail_of(series, &match finished {
        0 => format!("none of {tried} phases finishes"),
        _ => format!(
            "over the {finished} phases that finish, the player rises {} units and ends at {} units/s",
            span(apexes),
            span(speeds)
        ),
    });
}

fn harm<'a>(text: &mut Prose<'a>, series: &'a Series, run: &Run) {
    let Some(damage) = run.damage else { return };
    let from_falls: u32 = run.hurtful_landings().map(|it| it.damage).sum();
    if run.failure != Some(Failure::Killed) {
        for (points, cause) in [
            (from_falls, "falling costs"),
            (damage - from_falls, "blasts cost"),
        ] {
            if points > 0 && series.count <= MAX_DETAILED_SERIES {
                text.detail_of(series, &format!("{cause} {points} health, with no armour"));
            }
        }
        if damage >= FULL_HEALTH {
            text.caveat_of(series, "it takes more than 100 health to survive");
        }
    }
    if let Some(drop) = run.free_drop {
        text.detail_of(
            series,
            &format!(
                "a drop of up to {} costs nothing, if it is walked off",
                amount(drop.into(), 0, "unit")
            ),
        );
    }
}

/// A player can stand by a toe on something that is drawn beside x = 0, which would be a surprise.
fn start<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let (track, ground) = (&run.own.track, &row.course.ground);
    let under = ground
        .solids_within([0.0; 2])
        .map(|solid| solid.height_at(0.0));
    let lift = track.height(0) - under.fold(f64::MIN, f64::max);
    if row.course.start_z.is_none() && lift > 2.0 * f64::from(row.series.profile().half_width) {
        text.detail_of(
            row.series,
            "the player's box reaches the higher ground beside x = 0, so they start on that",
        );
    }
}

fn take_offs<'a>(text: &mut Prose<'a>, row: &Row<'a>, run: &Run) {
    let Some(found) = &run.take_offs else { return };
    let jump = sought_jump(row);
    let all = stretches(found);
    text.detail_of(
        row.series,
        &match all.len() {
            0 => format!("no take-off that was tried for {jump} finishes"),
            1..=MAX_STRETCHES => format!("{jump} finishes from x = {}", listed(all)),
            count => format!(
                "{jump} finishes from {count} separate stretches, which are in the table of runs"
            ),
        },
    );
    if found.stride > 1 {
        text.detail_of(
            row.series,
            &format!(
                "only one take-off in {} was tried, and more at each stretch's ends",
                found.stride
            ),
        );
    }
}

/// "the jump", "jump 2" or "a further jump".
fn sought_jump(row: &Row) -> String {
    match (row.sought_jump(), row.course.jumps_at.len()) {
        (_, 0) => "a jump".into(),
        (0, 1) => "the jump".into(),
        (index, count) if index == count => "a further jump".into(),
        (index, _) => format!("jump {}", index + 1),
    }
}

/// Each as "212 to 271", or as one number.
pub(super) fn stretches(found: &TakeOffs) -> Vec<String> {
    let spelled = |[from, to]: [f64; 2]| match from == to {
        true => short(from, 0),
        false => format!("{} to {}", short(from, 0), short(to, 0)),
    };
    found.stretches().into_iter().map(spelled).collect()
}

/// The link with the jump where it keeps the most speed, if that is better than where it is.
pub(super) fn offer_of_take_off(question: &Question, rows: &[Row]) -> Option<Note> {
    let places = better_take_offs(rows)?;
    let link = question.link_with(|query| {
        for (row, place) in rows.iter().zip(&places) {
            let mut jumps = row.course.jumps_at.clone();
            let sought = row.sought_jump();
            if let Some(place) = *place {
                jumps.splice(sought..jumps.len().min(sought + 1), [place]);
            }
            query.put(&JUMP_AT, Some(row.series.index), jumps.to_value());
        }
    });
    let bests = runs(rows).filter_map(|(_, run)| run.take_offs.as_ref()?.best());
    let with = match shared(bests.map(|best| speed(best.arrival.speed, 0))) {
        Some(speed) => format!(", and finishes with {speed}"),
        None => String::new(),
    };
    let (text, label) = match shared(places.iter().flatten()) {
        Some(&x) => (
            format!("A jump at x = {} keeps the most speed{with}.", short(x, 0)),
            "Jump there",
        ),
        None => (
            "The take-off that keeps the most speed differs between the series.".into(),
            "Give each its best",
        ),
    };
    let offer = Some(Offer {
        label: label.into(),
        link,
    });
    Some(Note { text, offer })
}
