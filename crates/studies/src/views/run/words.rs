use hangtime_figure::number::prose;

use super::measure::Row;
use crate::views::shared::words::{clock_sentence, counted, cut_short};

pub(super) const WHY: &[&str] = &[
    "On the ground, each step first takes a share of your speed as friction, then pushes you \
     along your keys up to the run speed. The push is the stronger, so a run settles at exactly \
     that speed.",
    "Let go and only friction is left. Below the stop speed it no longer fades, so you come to a \
     clean halt.",
    "Slick ground and knockback turn friction off, and in Quake III weaken the push tenfold. \
     Beside a drop, Quake doubles it.",
];

pub(super) fn sentence(rows: &[Row]) -> String {
    let mut sentences = Vec::new();
    for row in rows {
        sentences.push(start_and_stop(row, rows.len() == 1));
        sentences.extend(cut_short(row.series, &row.sprint.track));
    }
    sentences.join(" ")
}

fn start_and_stop(row: &Row, is_alone: bool) -> String {
    let Row { series, sprint, .. } = row;
    let duration = |steps: usize, ms: f64| {
        if is_alone {
            format!("{} ({} s)", counted(steps, "step"), prose(ms / 1000.0, 3))
        } else {
            format!("{} s", prose(ms / 1000.0, 2))
        }
    };
    let subject = if is_alone {
        clock_sentence(series.clock()) + " The player reaches"
    } else {
        format!("{}:", series.label)
    };
    let speed = prose(sprint.top_speed, 2);
    let start = duration(sprint.top_step, sprint.ms_to_top());
    let stop = match sprint.steps_to_stop().zip(sprint.ms_to_stop()) {
        Some((steps, ms)) => format!("stops in {}", duration(steps, ms)),
        None => "never stops".into(),
    };
    format!("{subject} {speed} units/s in {start}, and {stop}.")
}
