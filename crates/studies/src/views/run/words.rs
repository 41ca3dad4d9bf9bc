use hangtime_figure::number::prose;
use hangtime_lab::{Ending, Endurance, Sprint};
use hangtime_links::Series;

use super::measure::Row;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{counted, is_too_steep, speed};

pub(super) const WHY: &[&str] = &[
    "On the ground, each step first takes a share of your speed as friction, then pushes you \
     along your keys up to the run speed. The push is the stronger, so a run settles at exactly \
     that speed.",
    "Let go and only friction is left. Below the stop speed it no longer fades, so you come to a \
     clean halt.",
    "Slick ground and knockback turn friction off, and in Quake III weaken the push tenfold. \
     Beside a drop, Quake doubles it.",
    "The Wolfenstein games run at 256, or sprint at 352 while stamina lasts. Stamina is counted in \
     whole numbers, so the time that it takes to come back depends on the frame rate.",
];

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::with_clock(all);
    for row in rows {
        let clause = match row.moving() {
            Some(sprint) => start_and_stop(sprint, text.is_single()),
            None => "the player never moves".into(),
        };
        text.say_of(row.series, &clause);
        if let Some(clause) = stamina(row) {
            text.say(&clause);
        }
        if is_too_steep(&row.series.setup(), &row.sprint.track) {
            text.say("that slope is too steep to stand on");
        }
        text.any_early_ending(row.series, &row.sprint.track);
    }
    text.finish()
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

fn start_and_stop(sprint: &Sprint, in_steps: bool) -> String {
    let duration = |steps: usize, ms: f64| {
        if in_steps {
            format!("{} ({} s)", counted(steps, "step"), prose(ms / 1000.0, 3))
        } else {
            format!("{} s", prose(ms / 1000.0, 3))
        }
    };
    let track = &sprint.track;
    let top = speed(sprint.top_speed, 2);
    let start = duration(sprint.steps_to_top(), sprint.ms_to_top());
    let is_faster = sprint.top_speed >= track.speed(0);
    let going = if !sprint.settles {
        return unsettled(sprint, is_faster);
    } else if sprint.release_step == 0 && sprint.top_step == 0 {
        format!("coasts from {top}")
    } else if sprint.top_step == 0 {
        format!("holds {top}")
    } else if is_faster {
        format!("reaches {top} in {start}")
    } else {
        format!("slows to {top} in {start}")
    };
    let stopping = match sprint.steps_to_stop().zip(sprint.ms_to_stop()) {
        Some((steps, ms)) => format!(", and stops in {}", duration(steps, ms)),
        None if track.ending() == Ending::Finished => ", and never stops".into(),
        None => String::new(),
    };
    format!("the player {going}{stopping}")
}

fn unsettled(sprint: &Sprint, is_faster: bool) -> String {
    let way = if is_faster { "rising" } else { "falling" };
    let when = if sprint.track.ms(sprint.track.steps()) < Sprint::MAX_HOLD_MS {
        "at the end".into()
    } else {
        format!("after {} s", Sprint::MAX_HOLD_MS / 1000.0)
    };
    format!("the speed is still {way} {when}, so no top speed was found")
}
