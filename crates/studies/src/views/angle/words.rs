use hangtime_figure::number::{fixed, prose};
use hangtime_links::common::KEYS;
use hangtime_links::{AnySetting, Series};

use super::holdings;
use super::measure::{Advice, Row};
use super::settings::CM_PER_TURN;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{gaining, speed};

pub(super) const WHY: &[&str] = &[
    "Your keys and view together make a wish direction. Too near your motion, and you are \
     already at the run speed that way, so there is no push. A little further out you get part \
     of it, then all of it. Past a right angle it brakes you.",
    "The best aim is the first that gets the whole push. Forward and strafe together already push \
     45° to the side, so the crosshair belongs 45° nearer to your motion than the push does. The \
     strip shows what a CGaz HUD does.",
    "Each push turns your motion, and the crosshair must turn with it. The best angle also widens \
     as you speed up, so staying on it takes a faster turn still.",
    "Quake III rounds the result to whole numbers, which turns the curve into a staircase. Its \
     stairs are the snap zones. They are fixed to the map's axes, so they move with your heading.",
    "In CPM the keys matter. A strafe key alone pushes hard at a right angle, so it turns fast and \
     gains little. Forward alone gains what both keys do, and air control then swings your motion \
     toward the crosshair. With forward held, a push past a right angle brakes 2.5 times as hard.",
];

/// A smaller gain would read as none.
const MIN_GAIN: f64 = 0.05;

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::about(all);
    let mut named_mouse = None;
    for row in rows {
        let advice = match row.advice {
            None => Err("there is no push, wherever the player looks"),
            Some(_) if row.best_gain < MIN_GAIN => Err("no aim adds any speed before rounding"),
            Some(advice) => Ok(advice),
        };
        match advice {
            Err(reason) => text.say_of(row.series, reason),
            Ok(advice) if text.is_single() => in_full(&mut text, row, advice),
            Ok(advice) => {
                let turn = turn(row, advice.chasing_turn_rate, named_mouse);
                let clause = format!("aim {}, and {turn} to follow the best aim", aim(advice));
                text.say_of(row.series, &clause);
                named_mouse = row.series.get(&CM_PER_TURN);
            }
        }
    }
    if !text.is_single() && rows.iter().all(|row| row.advice.is_some()) {
        in_common(&mut text, rows);
    }
    if let Some(clause) = holdings::clause(rows) {
        text.say(&clause);
    }
    text.finish()
}

/// An aim means nothing without its speed and keys, and series are named only by what differs.
fn in_common(text: &mut Prose, rows: &[Row]) {
    let phrases = [at_speed, with_keys].into_iter().filter_map(|phrase| {
        let first = phrase(&rows[0]);
        rows.iter().all(|row| phrase(row) == first).then_some(first)
    });
    let shared: Vec<_> = phrases.collect();
    if !shared.is_empty() {
        text.say(&format!("each is {}", shared.join(" ")));
    }
}

fn at_speed(row: &Row) -> String {
    format!("at {}", speed(row.setup.runway.start_speed, 1))
}

fn with_keys(row: &Row) -> String {
    KEYS.own_circumstance(row.series).unwrap_or_default()
}

fn in_full(text: &mut Prose, row: &Row, advice: Advice) {
    text.say(&format!(
        "{} {}, put the crosshair {}, and {} to follow the best aim as your speed grows",
        at_speed(row),
        with_keys(row),
        aim(advice),
        turn(row, advice.chasing_turn_rate, None)
    ));
    if advice.chasing_turn_rate > 1.1 * advice.turn_rate + 1.0 {
        let keeping = prose(advice.turn_rate, 0);
        text.say(&format!(
            "just keeping the crosshair at that angle takes {keeping}°/s"
        ));
    }
    text.say(&format!(
        "the keys then push {}° off your motion, which before rounding {}",
        fixed(row.best_angle.unwrap_or_default(), 2),
        gaining(row.best_gain, 1)
    ));
    if row.rounded_gain.is_some_and(|gain| gain < MIN_GAIN) {
        text.say("but rounding takes all of that away, at any aim near it");
    }
}

/// "5.6° off your motion, into the turn".
fn aim(advice: Advice) -> String {
    let way = if advice.crosshair > 0.0 {
        "into"
    } else {
        "away from"
    };
    match fixed(advice.crosshair.abs(), 1).as_str() {
        "0.0" => "straight along your motion".into(),
        angle => format!("{angle}° off your motion, {way} the turn"),
    }
}

/// "turn at 28°/s (2.4 cm/s of mouse, at 30 cm a turn)". A mouse that was just named is not named again.
fn turn(row: &Row, turn_rate: f64, named_mouse: Option<f64>) -> String {
    let mouse = row.mouse_speed(turn_rate).zip(row.series.get(&CM_PER_TURN));
    let mouse = mouse.map(|(speed, per_turn)| {
        let speed = prose(speed, 1);
        if named_mouse == Some(per_turn) {
            format!(" ({speed} cm/s)")
        } else {
            format!(" ({speed} cm/s of mouse, at {per_turn} cm a turn)")
        }
    });
    format!(
        "turn at {}°/s{}",
        prose(turn_rate, 0),
        mouse.unwrap_or_default()
    )
}
