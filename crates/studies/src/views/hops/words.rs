use hangtime_core::{Snap, Start};
use hangtime_figure::number::prose;
use hangtime_lab::Oddity;
use hangtime_links::Series;
use hangtime_links::common::{PILOT, Piloting, START_SPEED};

use super::measure::{MIN_COST, Row};
use crate::views::shared::optimal;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, listed, speed, why_no_jump};

pub(super) const WHY: &[&str] = &[
    "Friction acts only on the ground, and Quake III, QuakeWorld and Quake II decide on a jump \
     before they apply it. Hop on the first grounded step and you keep all that strafing gave \
     you. Quake applies friction first, so every hop pays, unless the push on the ground makes \
     up for it.",
    "A fall can end a step just above the floor: grounded, but with its downward speed intact. \
     Hop late in Quake III and that speed is turned forward, an overbounce. In QuakeWorld the \
     jump is added to it and swallowed. Quake II starts a timer that refuses the jump.",
    "Rounding favours some directions, so the textbook angle is not the best. The best pilot \
     takes, on every step, the yaw that leaves the most speed after rounding.",
    optimal::WHY,
    "In Quake and QuakeWorld the push that gains most is at a right angle to your motion, and strong \
     enough to swing you round by more than half a turn in one hop. A pilot changes sides only on \
     landing, so its path curls off sideways or backwards. Players change sides in mid-air to hold \
     a course, and gain as much.",
    "The Wolfenstein games allow a jump only every 850 ms. A hop on level ground is over sooner, so \
     you wait on the floor, and friction takes much of what you gained. Each jump also costs an \
     eighth of your stamina, and without stamina the push is weaker.",
];

/// More odd hops than this are left to the table.
const MAX_LISTED: usize = 9;
/// A hop that turns the player by more degrees than this takes the path well off its heading.
const VEERING: f64 = 60.0;

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::with_clock(all);
    match rows {
        [row] => alone(&mut text, row),
        _ => compare(&mut text, rows),
    }
    for row in rows {
        if !row.hops().any(|hop| hop.hop.is_jump) {
            let setup = row.series.setup();
            text.say_of(
                row.series,
                why_no_jump(&setup, &row.chain.track).unwrap_or("the player never jumps"),
            );
            continue;
        }
        if last_landing(row).is_none() {
            text.say_of(row.series, "no hop lands");
        }
        if let Some(oddities) = oddities(row) {
            text.say_of(row.series, &oddities);
        }
        if let Some(holdups) = holdups(row) {
            text.say_of(row.series, &holdups);
        }
        text.any_hard_landing(row.series, &row.chain.track);
        text.any_early_ending(row.series, &row.chain.track);
    }
    veering(&mut text, rows);
    optimal::tell(&mut text, rows.iter().map(|row| (row.series, row.method)));
    text.finish()
}

/// Why a path runs sideways or backwards, if one does.
fn veering(text: &mut Prose, rows: &[Row]) {
    let turn = |row: &Row| {
        let turn = row.hops().next()?.turn().filter(|&turn| turn > VEERING)?;
        let whose = if rows.len() > 1 {
            format!(" {}", row.series.circumstance)
        } else {
            String::new()
        };
        Some(format!("{}°{whose}", prose(turn, 0)))
    };
    let turns = listed(rows.iter().filter_map(turn));
    if !turns.is_empty() {
        text.say(&format!(
            "the pilot steers only for speed, so the path curls away: the first hop alone turns {turns}"
        ));
    }
}

/// The number of the last hop that lands.
fn last_landing(row: &Row) -> Option<usize> {
    let last = row.hops().rfind(|hop| hop.landing_speed().is_some())?;
    Some(last.number)
}

fn landing_speed(row: &Row, number: usize) -> Option<f64> {
    row.hops().nth(number - 1)?.landing_speed()
}

fn alone(text: &mut Prose, row: &Row) {
    let Some(last) = last_landing(row) else {
        return;
    };
    let hops = counted(last, "hop");
    let from = prose(row.series.get(&START_SPEED), 2);
    let to = landing_speed(row, last).unwrap_or_default();
    text.say(&if from == prose(to, 2) {
        format!("after {hops} the speed is still {}", speed(to, 2))
    } else {
        format!(
            "after {hops} the speed has gone from {from} to {}",
            speed(to, 2)
        )
    });
    match row
        .hops()
        .filter_map(|hop| hop.landing_cost())
        .reduce(f64::max)
    {
        None => {}
        Some(cost) if cost < MIN_COST => {
            text.say("no speed is lost between a landing and the next hop")
        }
        Some(cost) => text.say(&format!("the costliest landing loses {}", speed(cost, 2))),
    }
}

/// At the last hop that they all land, since one that leaves the world has fewer.
fn compare(text: &mut Prose, rows: &[Row]) {
    let Some(number) = rows.iter().filter_map(last_landing).min() else {
        return;
    };
    let speeds = rows.iter().filter_map(|row| {
        let landed = speed(landing_speed(row, number)?, 0);
        Some(format!("{landed} {}", row.series.circumstance))
    });
    text.say(&format!("hop {number} lands at {}", listed(speeds)));
    // Without this, a slower chain at 333 fps seems to deny the gain view.
    let ignores_rounding = |row: &Row| {
        row.series.get(&PILOT) == Piloting::Textbook
            && row.series.setup().rules.rounding() != Snap::None
    };
    if rows.iter().all(ignores_rounding) {
        text.say("each holds the textbook angle, which takes no account of rounding");
    }
}

/// What the delay between jumps and the stamina do to a chain.
fn holdups(row: &Row) -> Option<String> {
    let waits = row
        .hops()
        .filter(|hop| hop.hop.was_delayed)
        .filter_map(|hop| hop.ground_ms());
    let wait = waits.reduce(f64::max).map(|ms| {
        format!(
            "the delay between jumps keeps the player on the ground for up to {} ms",
            prose(ms, 0)
        )
    });
    let clauses: Vec<_> = wait.into_iter().chain(exhaustion(row)).collect();
    (!clauses.is_empty()).then(|| clauses.join(", and "))
}

fn exhaustion(row: &Row) -> Option<String> {
    let is_spent = |&stamina: &u32| stamina <= Start::SPENT_STAMINA;
    let step = row.staminas.iter().position(is_spent)?;
    let hop = row
        .hops()
        .find(|hop| hop.hop.landing_step.is_none_or(|landing| step <= landing))?;
    let when = if step < hop.hop.takeoff_step {
        "before"
    } else {
        "in"
    };
    Some(format!("stamina runs out {when} hop {}", hop.number))
}

fn oddities(row: &Row) -> Option<String> {
    let odd: Vec<_> = row.hops().filter(|hop| hop.hop.oddity.is_some()).collect();
    let first = odd.first()?;
    let numbers = listed(odd.iter().map(|hop| hop.number.to_string()));
    let hops = match odd.len() {
        1 => format!("hop {numbers}"),
        2..=MAX_LISTED => format!("hops {numbers}"),
        _ => format!("hop {} and many more", first.number),
    };
    Some(match first.hop.oddity? {
        Oddity::Overbounce => format!("an overbounce comes before {hops}"),
        Oddity::Swallowed => format!("the fall swallows {hops}"),
        Oddity::LandingTimer => format!("the landing timer holds back {hops}"),
    })
}
