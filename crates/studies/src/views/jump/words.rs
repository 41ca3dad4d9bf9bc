use hangtime_figure::number::{fixed, prose};
use hangtime_lab::Ending;

use super::measure::Row;
use crate::views::shared::ideal::ideal_seconds;
use crate::views::shared::numbers::{greatest, least};
use crate::views::shared::words::{LONGEST_RUN_SECONDS, clock_sentence, cut_short};

pub(super) const WHY: &[&str] = &[
    "The game moves you in steps, one for each frame. After every step Quake III rounds your \
     velocity to whole numbers, to save network bandwidth. Players call this snapping.",
    "At 125 fps a step is 8 ms, and gravity should take 6.4 from your upward speed. Rounding \
     makes that 6, on every step, so gravity is in effect 750 instead of 800. At 142 fps the \
     loss of 5.6 becomes 6, and you jump lower.",
    "Quake II cuts position and velocity to eighths, toward zero. Quake and QuakeWorld round \
     nothing, but take a whole step's gravity before moving, so long frames jump lower.",
];

/// A jump that takes this many times as long as the ideal one is said to hang in the air.
const HANGING: f64 = 3.0;
/// Heights that are closer than this read the same.
const SAME_HEIGHT: f64 = 0.005;

pub(super) fn sentence(rows: &[Row]) -> String {
    let mut sentences = Vec::new();
    if let [row] = rows {
        sentences.push(clock_sentence(row.setup.clock()));
        sentences.extend(peak(row));
        sentences.extend(odd_ending(row, "The player"));
    } else {
        sentences.extend(comparison(rows));
        sentences.extend(
            rows.iter()
                .filter_map(|row| odd_ending(row, &row.series.label)),
        );
    }
    sentences.join(" ")
}

fn peak(row: &Row) -> Option<String> {
    let mut text = format!("The jump peaks at {} units", fixed(row.jump.apex()?, 2));
    match row.extra_height().filter(|_| row.setup.is_ballistic()) {
        Some(extra) if extra.abs() < SAME_HEIGHT => text += ", level with the ideal arc",
        Some(extra) => {
            let side = if extra > 0.0 { "above" } else { "below" };
            text += &format!(", {} {side} the ideal arc", fixed(extra.abs(), 2));
        }
        None => {}
    }
    if let Some(ledge) = row.ledge {
        text += &format!(", and clears {} {ledge}-unit ledge", article(ledge));
    }
    Some(text + ".")
}

fn article(number: f64) -> &'static str {
    let digits = number.to_string();
    if digits.starts_with('8') || digits == "11" || digits == "18" {
        "an"
    } else {
        "a"
    }
}

fn comparison(rows: &[Row]) -> Option<String> {
    let (best, high) = greatest(rows, |row| row.jump.apex())?;
    let (worst, low) = least(rows, |row| row.jump.apex())?;
    let height = fixed(high, 2);
    if high - low < SAME_HEIGHT {
        return Some(format!("Every jump that peaks does so at {height} units."));
    }
    let lead = fixed(high - low, 2);
    let winner = &best.series.label;
    let loser = &worst.series.label;
    let clock = best.setup.clock();
    if rows.iter().any(|row| row.setup.clock() != clock) {
        return Some(format!(
            "{winner} jumps highest: {height} units, {lead} above {loser}."
        ));
    }
    let result = format!(
        "The jump is highest with {}: {height} units, {lead} more than with {}.",
        mid_sentence(winner),
        mid_sentence(loser)
    );
    let mut sentences = vec![clock_sentence(clock), result];
    sentences.extend(rounding_gain(best, worst));
    Some(sentences.join(" "))
}

fn mid_sentence(label: &str) -> String {
    let mut text = label.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}

/// The reason for a difference between two snap rules.
fn rounding_gain(best: &Row, worst: &Row) -> Option<String> {
    let extra = best.jump.extra_velocity()?;
    let is_the_reason = extra > 0.5 && best.setup.rules.snap != worst.setup.rules.snap;
    let extra = prose(extra, 1);
    is_the_reason.then(|| {
        format!("On the way up, rounding gives back {extra} units/s of what gravity takes.")
    })
}

fn odd_ending(row: &Row, subject: &str) -> Option<String> {
    let Row {
        series,
        setup,
        jump,
        ..
    } = row;
    let hangs = |ms: f64| {
        setup.is_ballistic() && ms > 1000.0 * HANGING * ideal_seconds(setup) && ms > 2000.0
    };
    match jump.air_ms() {
        Some(_) if jump.track.steps() == 1 && jump.apex() < Some(0.5) => {
            Some(format!("{subject} never leaves the ground."))
        }
        Some(ms) if hangs(ms) => Some(format!(
            "{subject} hangs in the air for {} s, since rounding cancels gravity on the way down.",
            prose(ms / 1000.0, 0)
        )),
        Some(_) => None,
        None if jump.track.ending() == Ending::OutOfTime => {
            let state = if jump.apex_step.is_none() {
                "rising"
            } else {
                "in the air"
            };
            Some(format!(
                "{subject} never comes down, and is still {state} after {LONGEST_RUN_SECONDS} s."
            ))
        }
        None => cut_short(series, &jump.track),
    }
}
