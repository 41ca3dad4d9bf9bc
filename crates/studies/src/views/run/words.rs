use hangtime_figure::number::prose;
use hangtime_lab::{Endurance, Sprint};

use super::finding::{Finding, Start, Stop};
use super::measure::Row;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::mishaps::is_too_steep;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("The top speed on the ground, and the times to start and to stop,"),
    panels: &[
        (
            "endurance",
            "The speed of a sprint until the stamina is spent",
        ),
        ("stamina", "The stamina during a sprint and a rest"),
    ],
    ..Subjects::of("The speed of a player who starts and stops on the ground")
};

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let mut text = Prose::about(question, &[]);
    let naming = text.naming;
    let is_single = text.is_single();
    let mut parts = Vec::new();
    for row in rows {
        let series = row.series;
        parts.push(match Finding::of(row) {
            // Several whole stories would not fit in one sentence, so their stops are details.
            Finding::Settles {
                speed: top,
                start: Start::Speeds { ms },
                stop,
            } if !is_single => {
                if let Some(stop) = stopping(stop) {
                    text.detail_of(series, &format!("the player {stop}"));
                }
                let reached = format!("{} in {}", speed(top, 0), seconds(ms));
                Part::amount("the player reaches", ms, reached, "")
            }
            finding => Part::Clause(in_full(finding, &row.sprint)),
        });
        if is_too_steep(&series.setup(), &row.sprint.track) {
            text.caveat_of(series, "the slope is too steep to stand on");
        }
        text.any_early_ending(series, &row.sprint.track);
    }
    for row in rows {
        stamina(row).inspect(|clause| text.detail_of(row.series, clause));
    }
    if let [row] = rows {
        steps(row).inspect(|clause| text.detail(clause));
    }
    text.any_shared_clock();
    text.answer(&naming.join(parts))
}

fn seconds(ms: f64) -> String {
    format!("{} s", prose(ms / 1000.0, 3))
}

fn in_full(finding: Finding, sprint: &Sprint) -> String {
    let (top, start, stop) = match finding {
        Finding::Settles {
            speed: top,
            start,
            stop,
        } => (speed(top, 2), start, stop),
        Finding::Unsettled { is_rising } => return unsettled(sprint, is_rising),
        Finding::NeverMoves => return "the player never moves".into(),
    };
    let going = match start {
        Start::Speeds { ms } => format!("reaches {top} in {}", seconds(ms)),
        Start::Slows { ms } => format!("slows to {top} in {}", seconds(ms)),
        Start::Holds => format!("holds {top}"),
        Start::Coasts => format!("coasts from {top}"),
    };
    match stopping(stop) {
        Some(stopping) => format!("the player {going}, and {stopping}"),
        None => format!("the player {going}"),
    }
}

fn stopping(stop: Stop) -> Option<String> {
    match stop {
        Stop::After { ms } => Some(format!("stops in {}", seconds(ms))),
        Stop::Never => Some("never stops".into()),
        Stop::Unseen => None,
    }
}

fn steps(row: &Row) -> Option<String> {
    let sprint = row.settled()?;
    let [start, stop] = [sprint.steps_to_top(), row.moving()?.steps_to_stop()?];
    Some(format!(
        "that is {} to top speed, and {stop} to a stop",
        counted(start, "step")
    ))
}

fn stamina(row: &Row) -> Option<String> {
    let endurance = row.endurance.as_ref()?;
    let refill = refill(endurance);
    Some(format!(
        "stamina lasts {} s, leaves a speed of {} once spent, and {refill}",
        prose(endurance.sprint_ms() / 1000.0, 2),
        speed(row.tired_speed()?, 0)
    ))
}

pub(super) fn refill(endurance: &Endurance) -> String {
    match endurance.refill_ms() {
        Some(ms) => format!("refills in {} s", prose(ms / 1000.0, 1)),
        None => "never refills".into(),
    }
}

fn unsettled(sprint: &Sprint, is_rising: bool) -> String {
    let way = if is_rising { "rising" } else { "falling" };
    let when = if sprint.track.ms(sprint.track.steps()) < Sprint::MAX_HOLD_MS {
        "at the end".into()
    } else {
        format!("after {} s", Sprint::MAX_HOLD_MS / 1000.0)
    };
    format!("the speed is still {way} {when}, so no top speed was found")
}
