use hangtime_figure::number::prose;
use hangtime_links::common::{CIRCLE, GAIT, KEYS, LEDGE, PILOT, START_SPEED, TURN_RATE};
use hangtime_links::{Series, SettingRef};

use super::by_ledge::Gaps;
use super::finding::Finding;
use super::grade::Grade;
use super::measure::{Reach, Row};
use super::settings::{BY_LEDGE, GAP};
use super::strips::{MAX_TRIED_FPS, MIN_TRIED_FPS};
use super::technique;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::rates::Rates;
use crate::views::shared::words::{amount, listed, shared, speed};
use crate::views::shared::{human, optimal, words};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("The reach of a jump between platforms"),
    panels: &[
        (
            "tries",
            "The share of a regular player's tries that cross each gap",
        ),
        (
            "rates",
            "The frame rates at which a jump between platforms lands",
        ),
    ],
    said: &[&BY_LEDGE],
    ..Subjects::of("A jump from one platform to another")
};

/// More ranges of frame rate than this are left to the table.
const MAX_LISTED: usize = 8;

pub(super) fn title_by_ledge(all: &[Series]) -> String {
    format!("How wide a gap is crossed by {}?", technique::of_all(all))
}

/// What a row's own run tries, to follow "at".
pub(super) fn attempt(row: &Row) -> String {
    let gap = format!("a gap of {}", prose(row.task.gap, 3));
    match row.task.ledge {
        0.0 => gap,
        ledge => format!("{gap} and a ledge of {}", prose(ledge, 3)),
    }
}

pub(super) fn wording(question: &Question, reach: &Reach) -> Wording {
    let rows = &reach.rows;
    if rows.iter().any(|row| row.tries.is_some()) {
        return of_tries(question, rows);
    }
    let technique = shared(question.series.iter().map(technique::of));
    let mut said: Vec<SettingRef> = vec![&GAP, &LEDGE, &BY_LEDGE];
    if technique.is_some() {
        said.extend([
            &PILOT as SettingRef,
            &TURN_RATE,
            &CIRCLE,
            &KEYS,
            &GAIT,
            &START_SPEED,
        ]);
    }
    let mut text = Prose::about(question, &said);
    let who = technique.unwrap_or("a player".into());
    let is_by_ledge = question.get(&BY_LEDGE);
    let answer = match is_by_ledge {
        true => widest_gaps(&text, rows, &who),
        false => verdict(&mut text, rows, &who),
    };
    if rows.len() > 1 {
        span(&mut text, rows);
    }
    if !is_by_ledge {
        rates(&mut text, reach);
    }
    optimal::tell(&mut text, rows.iter().map(|row| (row.series, row.method)));
    let is_yes = !is_by_ledge
        && rows
            .iter()
            .all(|row| row.is_reachable && luck(row).is_none());
    text.answer_after(if is_yes { "yes: " } else { "" }, &answer)
}

/// Where any series is human, and so has a share of tries in place of a yes or a no.
fn of_tries<'a>(question: &'a Question, rows: &[Row<'a>]) -> Wording {
    let mut said: Vec<SettingRef> = vec![&GAP, &LEDGE];
    said.extend(human::said(&question.series));
    let mut text = Prose::about(question, &said);
    let lead = format!("{} crosses {}", human::who(&question.series), the_gap(rows));
    let answer = text
        .naming
        .join(rows.iter().map(|row| match row.tries_made() {
            Some(made) => human::share(&lead, made),
            None if row.is_reachable => Part::clause("it is crossed"),
            None => Part::clause("it is not crossed"),
        }));
    for row in rows {
        let Some(tries) = &row.tries else {
            text.detail_of(row.series, &margin(Finding::of(row)));
            continue;
        };
        text.caveat("every try has its best take-off");
        if let Some(band) = tries.band() {
            let band = words::span(band, 0);
            text.detail_of(
                row.series,
                &format!("the widest gaps of the tries are {band} units"),
            );
        }
        let start = speed(row.task.setup.runway.start_speed, 0);
        let how = if row.task.circle {
            ", as from that player's usual circle jump"
        } else {
            ""
        };
        text.detail_of(
            row.series,
            &format!("each try takes off at {start}{how}, and nobody times every take-off as well"),
        );
    }
    for row in rows {
        if let Some(grade) = row.grade {
            text.detail_of(
                row.series,
                &format!("for a faultless player, {}", grade.clause()),
            );
        }
        particulars(&mut text, row, false);
    }
    human::tell(
        &mut text,
        &question.series,
        rows.iter().filter_map(Row::tries_made),
    );
    optimal::tell(&mut text, rows.iter().map(|row| (row.series, row.method)));
    text.answer(&answer)
}

/// "a 272-unit gap to a ledge 64 up", or less where the series differ.
fn the_gap(rows: &[Row]) -> String {
    let gap = shared(rows.iter().map(|row| row.task.gap));
    gap.map_or("the gap".into(), a_gap_of) + &to_the_ledge(rows)
}

fn units(value: f64) -> String {
    amount(value, 3, "unit")
}

/// "a 272-unit gap", or "an 80-unit gap".
fn a_gap_of(width: f64) -> String {
    let number = prose(width, 3);
    let spoken_first = number.split([',', '.']).next();
    let is_vowel = number.starts_with('8') || matches!(spoken_first, Some("11" | "18"));
    format!("{} {number}-unit gap", if is_vowel { "an" } else { "a" })
}

/// " to a ledge 64 up", or nothing if the ledge is level or differs between the series.
fn to_the_ledge(rows: &[Row]) -> String {
    match shared(rows.iter().map(|row| row.task.ledge)) {
        None | Some(0.0) => String::new(),
        Some(ledge) => {
            let way = if ledge > 0.0 { "up" } else { "down" };
            format!(" to a ledge {} {way}", prose(ledge.abs(), 3))
        }
    }
}

fn widest_gaps(text: &Prose, rows: &[Row], who: &str) -> String {
    let ledge = match to_the_ledge(rows) {
        _ if rows.iter().all(|row| row.task.ledge == 0.0) => " on the level".into(),
        ledge => ledge,
    };
    let lead = format!("the widest gap that {who} can cross{ledge} is");
    text.naming
        .join(rows.iter().map(|row| match row.widest_gap {
            Some(gap) => Part::amount(&lead, gap, prose(gap, 0), " units"),
            None => Part::Clause(format!("{who} can cross no gap{ledge}")),
        }))
}

fn verdict<'a>(text: &mut Prose<'a>, rows: &[Row<'a>], who: &str) -> String {
    let gap = the_gap(rows);
    let those = |is_made| -> Vec<_> {
        let some = rows.iter().filter(|row| row.is_reachable == is_made);
        some.map(|row| row.series).collect()
    };
    let [made, missed] = [true, false].map(those);
    let naming = text.naming;
    let mut answer = match (made.is_empty(), missed.is_empty()) {
        (true, _) => format!("{who} can't cross {gap}{}", naming.after(&missed)),
        (_, true) => format!("{who} can cross {gap}{}", naming.after(&made)),
        _ => format!(
            "{who} can cross {gap} {}, but not {}",
            naming.who(&made),
            naming.who(&missed)
        ),
    };
    let grade = shared(rows.iter().map(|row| row.grade)).flatten();
    let answering_grade = grade.filter(|_| made.is_empty());
    if let Some(grade) = answering_grade {
        // A grade sheds the link's handicaps, so the same technique can be what makes it.
        let is_same = rows.iter().any(|row| grade == Grade::of_pilot(row.task));
        let aside = if is_same {
            "with the usual settings, "
        } else {
            ""
        };
        answer += &format!(": {aside}{}", grade.clause());
    }
    for row in rows {
        match Finding::of(row) {
            Finding::Made { spare } if rows.len() == 1 => {
                answer += &format!(", {}", to_spare(spare))
            }
            finding => text.detail_of(row.series, &margin(finding)),
        }
    }
    for row in rows {
        particulars(text, row, answering_grade.is_none());
    }
    answer
}

fn to_spare(spare: f64) -> String {
    match spare {
        0.0 => "but only just".into(),
        _ => format!("with {} to spare", units(spare)),
    }
}

fn margin(finding: Finding) -> String {
    match finding {
        Finding::Made { spare } => format!("it is made, {}", to_spare(spare)),
        Finding::Short { by } => format!("the jump is {} short", units(by)),
        Finding::Missed => "no take-off that was tried lands".into(),
        Finding::TooHigh => "this technique can't land on the ledge across any gap".into(),
        Finding::NeverDown => "the player never comes down".into(),
    }
}

fn particulars<'a>(text: &mut Prose<'a>, row: &Row<'a>, may_say_grade: bool) {
    let series = row.series;
    // A yes that names its technique has said what it takes, unless something easier would do.
    let is_news = |&grade: &Grade| !row.is_reachable || grade != Grade::of_pilot(row.task);
    if let Some(grade) = row.grade.filter(is_news).filter(|_| may_say_grade) {
        text.detail_of(series, grade.clause());
    }
    if row.grade == Some(Grade::Beyond) {
        if !may_say_grade {
            text.caveat("no weapon, wall or earlier hop was tried");
        }
        text.detail(
            "running, strafing and circle jumps were tried with each set of keys, but no weapon, wall or earlier hop",
        );
    }
    if row.steps_while_rising {
        text.detail_of(series, "the player steps onto the ledge while still rising");
    }
    if let Some([made, tried]) = luck(row) {
        text.caveat_of(
            series,
            &format!("it is down to luck, and made in {made} of {tried} phases"),
        );
    }
    text.any_hard_landing(series, &row.track);
    text.any_early_ending(series, &row.track);
}

/// In how many phases of an uneven clock it is made, and of how many, unless that is all or none.
fn luck(row: &Row) -> Option<[usize; 2]> {
    row.phases
        .filter(|&[made, tried]| (1..tried).contains(&made))
}

/// What to build for everyone, and for no one.
fn span(text: &mut Prose, rows: &[Row]) {
    let Some(gaps) = Gaps::asked(rows) else {
        return;
    };
    let Some(none) = gaps.narrowest_for_none().map(units) else {
        return;
    };
    let technique = technique::of_all(rows.iter().map(|row| row.series));
    let all = match gaps.widest_for_all() {
        Some(all) => format!("every series makes a gap of up to {}", units(all)),
        None => "no gap is made by every series".into(),
    };
    text.detail(&format!(
        "to the ledge drawn, by {technique}, {all}, and none makes {none}"
    ));
}

fn rates(text: &mut Prose, reach: &Reach) {
    if reach.strips.iter().any(|strip| strip.has_stand_in()) {
        text.detail(
            "too many frame rates differ to search each, so those listed are the best yaw's",
        );
    } else if let [strip] = &reach.strips[..]
        && let Some(rates) = &strip.rates
    {
        // It rules out every faster cap, and may have been carried here from another view.
        let vsync = match strip.series.clock().vsync {
            0.0 => String::new(),
            rate => format!(" and vsync at {rate} Hz"),
        };
        text.detail(&format!(
            "with this technique{vsync}, {}",
            frame_rates(rates)
        ));
    }
}

fn frame_rates(rates: &[Rates]) -> String {
    match rates.len() {
        0 => format!("no frame rate from {MIN_TRIED_FPS} to {MAX_TRIED_FPS} makes it"),
        1..=MAX_LISTED => {
            let rates = listed(rates.iter().map(Rates::to_string));
            format!("it can be made at {rates} fps")
        }
        _ => "it can be made in many separate ranges of frame rate".into(),
    }
}
