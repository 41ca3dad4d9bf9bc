use hangtime_core::Snap;
use hangtime_figure::number::{fixed, prose, short};
use hangtime_lab::{Ending, Outcome, Setup};
use hangtime_links::common::CLIENT;
use hangtime_links::{AnySetting, Series};

use super::measure::Row;
use crate::views::shared::ideal::ideal_seconds;
use crate::views::shared::numbers::{Tier, tiers};
use crate::views::shared::prose::{MAX_RUN_SECONDS, Prose};
use crate::views::shared::words::{circumstances, listed, speed, why_no_jump};

pub(super) const WHY: &[&str] = &[
    "The game moves you in steps, one for each frame. After every step Quake III rounds your \
     velocity to whole numbers, to save network bandwidth. Players call this snapping.",
    "At 125 fps a step is 8 ms, and gravity should take 6.4 from your upward speed. Rounding \
     makes that 6, on every step, so gravity is in effect 750 instead of 800. At 142 fps the \
     loss of 5.6 becomes 6, and you jump lower.",
    "These heights need steady steps, which a real client gets only from a server with pmove_fixed. \
     Otherwise it nudges its clock at every snapshot, and steps of 9 and 6 ms round the wrong way. \
     So 125 fps rises about 48.1, not 48.53; in public matches, 1,900 jumps had a median of 47.93. \
     Set the clock to live to see it.",
    "Quake II cuts position and velocity to eighths, toward zero. Quake and QuakeWorld round \
     nothing, but take a whole step's gravity before moving, so long frames jump lower.",
];

/// A jump that takes this many times as long as the ideal one is said to hang in the air.
const HANGING: f64 = 3.0;
/// A ledge this far above the peak is not reached by the jump alone.
const STEPPING: f64 = 4.0;
const DECIMALS: usize = 2;

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::with_clock(all);
    if let [row] = rows {
        if let Some(apex) = row.jump.apex() {
            text.say(&peak(row, apex));
        }
    } else {
        compare(&mut text, rows);
    }
    if rows
        .iter()
        .any(|row| row.jump.apex().is_some() && row.setup.splits_frames())
    {
        text.say("height is read at the end of each frame, which can miss the very top");
    }
    let ranges = listed(rows.iter().filter_map(|row| phases(row, rows.len() > 1)));
    if !ranges.is_empty() {
        text.say(&format!(
            "depending on where the clock's nudges fall, the height is {ranges}"
        ));
    }
    for row in rows {
        if let Some(boost) = boost(row) {
            text.say_of(row.series, &boost);
        }
        text.any_hard_landing(row.series, &row.jump.track);
        match oddity(row) {
            Some(oddity) => text.say_of(row.series, &oddity),
            None => text.any_early_ending(row.series, &row.jump.track),
        }
    }
    text.finish()
}

fn height(units: f64) -> String {
    format!("{} units", fixed(units, DECIMALS))
}

fn peak(row: &Row, apex: f64) -> String {
    let mut text = format!("the jump peaks at {}", height(apex));
    if let Some(extra) = row.extra_height().filter(|_| row.setup.is_ballistic()) {
        let side = if extra > 0.0 { "above" } else { "below" };
        text += &match fixed(extra.abs(), DECIMALS).as_str() {
            "0.00" => ", level with the ideal arc".into(),
            apart => format!(", {apart} {side} the ideal arc"),
        };
    }
    if let Some(ledge) = row.ledge {
        let number = prose(ledge, 0);
        text += &format!(", and clears {} {number}-unit ledge", article(&number));
        if ledge > apex + STEPPING {
            text += " by stepping up in mid-air";
        }
    }
    text
}

fn boost(row: &Row) -> Option<String> {
    let boost = row.boost.as_ref()?;
    let kinds = boost.kinds.join(" and ");
    Some(format!(
        "it is a {kinds} jump, which takes off at {}",
        speed(boost.upward_speed, 0)
    ))
}

fn phases(row: &Row, is_one_of_several: bool) -> Option<String> {
    let [lowest, highest] = row.apex_range?.map(|apex| fixed(apex, DECIMALS));
    let whose = if is_one_of_several {
        format!(" {}", row.series.circumstance)
    } else {
        String::new()
    };
    (lowest != highest).then(|| format!("{lowest} to {highest}{whose}"))
}

fn article(number: &str) -> &'static str {
    let spoken_first = number.split(',').next();
    if number.starts_with('8') || matches!(spoken_first, Some("11" | "18")) {
        "an"
    } else {
        "a"
    }
}

fn compare(text: &mut Prose, rows: &[Row]) {
    let first = &rows[0].setup;
    let fixed_step = first.rules.fixed_step_ms();
    let has_same_steps = |row: &Row| {
        row.setup.clock() == first.clock() && row.setup.rules.fixed_step_ms() == fixed_step
    };
    let is_same_jump = fixed_step.is_some()
        && rows
            .iter()
            .all(|row| row.setup.at_fps(first.clock().fps) == *first);
    if is_same_jump || rows.iter().all(has_same_steps) {
        text.clock(rows[0].series);
    } else if rows.iter().any(|row| CLIENT.is_changed(row.series)) {
        text.say(&format!(
            "the client steps every {}",
            listed(rows.iter().map(step_length))
        ));
    }
    let all_peak = rows.iter().all(|row| row.jump.apex().is_some());
    let among = if all_peak {
        ""
    } else {
        "of the jumps that peak, "
    };
    match &tiers(rows, DECIMALS, |row| row.jump.apex())[..] {
        [] => {}
        [only] if is_same_jump => {
            text.say(&format!(
                "so it is a tie, and every jump peaks at {}",
                height(only.value)
            ));
        }
        [highest, .., lowest] if is_same_jump => {
            let range = format!(
                "{} to {}",
                fixed(lowest.value, DECIMALS),
                height(highest.value)
            );
            text.say(&format!(
                "so it is a tie, though the one jump reads from {range}"
            ));
        }
        [only] => text.say(&format!("the jump peaks at {}", reached(only))),
        [highest, .., lowest] => {
            text.say(&format!("{among}the highest jump is {}", reached(highest)));
            text.say(&format!("the lowest is {}", reached(lowest)));
            if let Some(reason) = rounding_gain(highest.members[0], lowest.members[0]) {
                text.say(&reason);
            }
        }
    }
}

/// "8 ms (125 a second) on Q2PRO", since a client seldom steps at the rate that is typed.
fn step_length(row: &Row) -> String {
    let clock = row.setup.clock();
    let rate = short(clock.real_fps(), 1);
    format!(
        "{} ms ({rate} a second) {}",
        short(clock.step_ms(), 2),
        row.series.circumstance
    )
}

/// "54.59 units, at 333 fps".
fn reached(tier: &Tier<&Row>) -> String {
    let tie = if tier.members.len() > 1 { "a tie " } else { "" };
    let by = circumstances(tier.members.iter().map(|row| row.series));
    format!("{}, {tie}{by}", height(tier.value))
}

/// The reason, where only the snap rule sets two jumps apart.
fn rounding_gain(higher: &Row, lower: &Row) -> Option<String> {
    let mut resnapped = lower.setup;
    resnapped.rules.snap = higher.setup.rules.snap;
    let extra = higher.jump.extra_velocity()?;
    let given = speed(extra, 1);
    (extra > 0.5 && resnapped == higher.setup)
        .then(|| format!("on the way up, rounding gives back {given} of what gravity takes"))
}

/// What happened, if it was no plain jump and no early ending explains it.
fn oddity(row: &Row) -> Option<String> {
    let Row { setup, jump, .. } = row;
    let unending = |state: &str| {
        (jump.track.ending() == Ending::OutOfTime).then(|| {
            format!("the player never comes down, and is still {state} after {MAX_RUN_SECONDS} s")
        })
    };
    match jump.outcome {
        Outcome::NoJump => Some(
            why_no_jump(setup, &jump.track)
                .unwrap_or("there is no jump")
                .into(),
        ),
        Outcome::Unseen => {
            Some("the whole jump is over within one frame, so there is no arc to measure".into())
        }
        Outcome::Afloat if setup.is_ballistic() => {
            Some("the player stops in mid-air, and never comes down".into())
        }
        Outcome::Afloat => Some("the player ends up afloat, and never comes down".into()),
        Outcome::Rising => unending("rising"),
        Outcome::Falling => unending("off the ground"),
        Outcome::Landed => hanging(setup, jump.air_ms()? / 1000.0),
    }
}

fn hanging(setup: &Setup, seconds: f64) -> Option<String> {
    let hangs = setup.is_ballistic() && seconds > HANGING * ideal_seconds(setup) && seconds > 2.0;
    let seconds = prose(seconds, 0);
    let rounding = match setup.rules.snap {
        Snap::Truncate => "rounding toward zero",
        Snap::Nearest | Snap::None => "rounding",
    };
    hangs.then(|| {
        format!(
            "the player hangs in the air for {seconds} s, since {rounding} cancels much of gravity"
        )
    })
}
