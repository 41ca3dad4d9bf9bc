use hangtime_figure::number::{fixed, prose};
use hangtime_links::AnySetting;
use hangtime_links::common::{KEYS, START_SPEED};

use super::finding::Finding;
use super::holdings;
use super::measure::{Advice, Row};
use super::settings::CM_PER_TURN;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{gaining, shared, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("The best strafing angles and their gains"),
    panels: &[
        (
            "above",
            "A strafing player and the zones of aim, seen from above,",
        ),
        ("zones", "The zones of aim of a strafing player"),
        ("gain", "The gain from strafing at each angle"),
        ("keys", "The best gain from each set of keys"),
        ("turn", "The fastest turn with each set of keys"),
    ],
    ..Subjects::of("The effect of the aim on a strafing player")
};

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let mut text = Prose::about(question, &[&START_SPEED, &KEYS, &CM_PER_TURN]);
    let lead = format!("{}aim", in_common(rows));
    let mut answer = text
        .naming
        .join(rows.iter().map(|row| match Finding::of(row) {
            Finding::Aim { advice, .. } => Part::amount(&lead, advice.crosshair, aim(advice), ""),
            Finding::NoPush => Part::clause("there is no push, wherever the player looks"),
            Finding::NoGain => Part::clause("no aim adds any speed before rounding"),
        }));
    for row in rows {
        let Finding::Aim {
            advice,
            is_rounded_away,
        } = Finding::of(row)
        else {
            continue;
        };
        if is_rounded_away {
            text.caveat_of(row.series, "rounding takes all the gain away");
        }
        let turn = prose(advice.chasing_turn_rate, 0);
        if text.is_single() {
            if turn != "0" {
                answer += &format!(", and keep turning at {turn}°/s");
            }
            in_full(&mut text, row, advice);
        } else {
            let mouse = mouse(row, advice).map_or(String::new(), |mouse| format!(", or {mouse}"));
            text.detail_of(
                row.series,
                &format!("following the best aim takes a turn of {turn}°/s{mouse}"),
            );
        }
    }
    if let Some(clause) = holdings::clause(rows) {
        text.detail(&clause);
    }
    text.answer(&answer)
}

/// An aim means nothing without its speed and keys, and series are named only by what differs.
fn in_common(rows: &[Row]) -> String {
    let at = shared(rows.iter().map(|row| row.setup.runway.start_speed));
    let at = at.map(|at| format!("at {}", speed(at, 1)));
    let keys = shared(rows.iter().map(|row| KEYS.own_circumstance(row.series))).flatten();
    match Vec::from_iter(at.into_iter().chain(keys)).join(" ") {
        common if common.is_empty() => common,
        common => common + ", ",
    }
}

fn in_full(text: &mut Prose, row: &Row, advice: Advice) {
    text.detail(&format!(
        "the aim is the crosshair's angle off your motion; the keys then push {}° off it, which before rounding {}",
        fixed(row.best_angle.unwrap_or_default(), 2),
        gaining(row.best_gain, 1)
    ));
    if let Some(mouse) = mouse(row, advice) {
        text.detail(&format!("that turn is {mouse}"));
    }
    if advice.chasing_turn_rate > 1.1 * advice.turn_rate + 1.0 {
        text.detail(&format!(
            "the turn follows the best aim as your speed grows; just keeping the same angle takes {}°/s",
            prose(advice.turn_rate, 0)
        ));
    }
}

/// "5.6° into the turn".
fn aim(advice: Advice) -> String {
    let way = if advice.crosshair > 0.0 {
        "into"
    } else {
        "away from"
    };
    match fixed(advice.crosshair.abs(), 1).as_str() {
        "0.0" => "straight along the motion".into(),
        angle => format!("{angle}° {way} the turn"),
    }
}

/// "2.4 cm/s of mouse, at 30 cm a turn", if the mouse is known.
fn mouse(row: &Row, advice: Advice) -> Option<String> {
    let speed = prose(row.mouse_speed(advice.chasing_turn_rate)?, 1);
    Some(format!(
        "{speed} cm/s of mouse, at {} cm a turn",
        row.series.get(&CM_PER_TURN)?
    ))
}
