use hangtime_figure::number::prose;
use hangtime_lab::Ending;
use hangtime_links::Series;

use super::by_ledge::Gaps;
use super::grade::Grade;
use super::measure::{Reach, Row};
use super::strips::{MAX_TRIED_FPS, MIN_TRIED_FPS};
use super::technique;
use crate::views::shared::optimal;
use crate::views::shared::prose::Prose;
use crate::views::shared::rates::Rates;
use crate::views::shared::words::{amount, circumstances, listed};

pub(super) const WHY: &[&str] = &[
    "A gap can be wider than the jump is long. The player is a box 30 units wide in Quake III, \
     and needs only a sliver of it on each platform.",
    "Quake III and Quake II also step up 18 units in mid-air, just as on stairs. You can arrive \
     below the far platform and still end up on it. Quake Live steps up 22. It and CPM can \
     step while you are still rising, where Quake III waits until you fall.",
    "Every yes here is a run that was stepped to a landing, with the game's own collision. A no \
     only means that this pilot didn't make it: strafing, or a circle jump, goes further. Drag \
     the corner of the far platform to try another.",
    "The grade is the easiest way across that was found, whichever pilot and keys you chose. Strafing and \
     circle jumps are flown better than a hand can, so leave players some room. Nothing here tries a \
     weapon, a wall, a ramp or an earlier hop, and those can cross a gap that is graded as beyond reach.",
    "The player's box never turns, so it is longer across its corners, and rounding favours some \
     directions. Both make a gap at 45° easier than the same gap along an axis.",
    optimal::WHY,
];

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

pub(super) fn sentence(all: &[Series], reach: &Reach) -> String {
    let mut text = Prose::about(all);
    let rows = &reach.rows;
    if reach.by_ledge.is_some() {
        text.say(&format!(
            "the table has the widest gap to each ledge that is crossed by {}, {}",
            technique::of_all(all),
            circumstances(all)
        ));
    } else {
        verdicts(&mut text, rows);
        grades(&mut text, rows);
    }
    if rows.len() > 1 {
        span(&mut text, rows);
    } else if let Some(gap) = rows[0].widest_gap.filter(|_| reach.by_ledge.is_some()) {
        text.say(&format!(
            "to the ledge drawn, that is {}",
            amount(gap, 0, "unit")
        ));
    }
    if let [strip] = &reach.strips[..]
        && let Some(rates) = strip.rates.as_ref().filter(|_| reach.by_ledge.is_none())
        && !strip.has_stand_in()
    {
        // It rules out every faster cap, and may have been carried here from another view.
        let vsync = match strip.series.clock().vsync {
            0.0 => String::new(),
            rate => format!(" and vsync at {rate} Hz"),
        };
        text.say(&format!("with this pilot{vsync}, {}", frame_rates(rates)));
    }
    optimal::tell(&mut text, rows.iter().map(|row| (row.series, row.method)));
    if reach.strips.iter().any(|strip| strip.has_stand_in()) {
        text.say("too many frame rates differ to search each, so those listed are the best yaw's");
    }
    text.finish()
}

fn verdicts(text: &mut Prose, rows: &[Row]) {
    for (index, row) in rows.iter().enumerate() {
        let follows_a_miss = rows[..index].last().is_some_and(falls_short);
        let how = if row.steps_while_rising {
            ", stepping onto it while still rising"
        } else {
            ""
        };
        text.answer_for(row.series, &(verdict(row, follows_a_miss) + how));
        if let Some([made, tried]) = row
            .phases
            .filter(|&[made, tried]| (1..tried).contains(&made))
        {
            text.say(&format!(
                "that is down to luck: it is made in {made} of {tried} phases of this uneven clock"
            ));
        }
        text.any_hard_landing(row.series, &row.track);
        text.any_early_ending(row.series, &row.track);
    }
}

fn grades(text: &mut Prose, rows: &[Row]) {
    let clause = |grade: Grade| {
        let some = rows.iter().filter(|row| row.grade == Some(grade));
        let some: Vec<_> = some.map(|row| row.series).collect();
        match some.len() {
            0 => None,
            count if count == rows.len() => Some(grade.clause().into()),
            _ => Some(format!("{} {}", grade.clause(), circumstances(some))),
        }
    };
    let clauses: Vec<String> = Grade::ALL.into_iter().filter_map(clause).collect();
    if !clauses.is_empty() {
        text.say(&format!("grade: {}", clauses.join("; ")));
    }
    if rows.iter().any(|row| row.grade == Some(Grade::Beyond)) {
        text.say("running, strafing and circle jumps were tried with each set of keys, but no weapon, wall or earlier hop");
    }
}

/// What to build for everyone, and for no one.
fn span(text: &mut Prose, rows: &[Row]) {
    let Some(gaps) = Gaps::asked(rows) else {
        return;
    };
    let units = |gap| amount(gap, 0, "unit");
    let technique = technique::of_all(rows.iter().map(|row| row.series));
    match (gaps.widest_for_all(), gaps.narrowest_for_none()) {
        (Some(all), Some(none)) => text.say(&format!(
            "to the ledge drawn, by {technique}, every series makes a gap of up to {}, and none makes {}",
            units(all),
            units(none)
        )),
        (None, Some(none)) => text.say(&format!(
            "to the ledge drawn, by {technique}, no gap is made by every series, and none makes {}",
            units(none)
        )),
        (_, None) => {}
    }
}

fn falls_short(row: &Row) -> bool {
    !row.is_reachable && row.margin().is_some()
}

fn verdict(row: &Row, follows_a_miss: bool) -> String {
    let units = |value: f64| amount(value.abs(), 3, "unit");
    match (row.is_reachable, row.margin()) {
        (true, Some(spare)) if spare > 0.0 => format!("yes, with {} to spare", units(spare)),
        (true, _) => "yes, but only just".into(),
        (false, Some(short)) if follows_a_miss => format!("{} short", units(short)),
        (false, Some(short)) => format!("not with this pilot, {} short", units(short)),
        (false, None) if row.track.ending() == Ending::OutOfTime => {
            "no, since the player never comes down".into()
        }
        (false, None) if row.widest_gap.is_some() => "not with this pilot".into(),
        (false, None) => "not with this pilot, who can't land on this ledge across any gap".into(),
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
