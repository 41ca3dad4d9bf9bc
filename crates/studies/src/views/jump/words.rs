use hangtime_figure::Note;
use hangtime_figure::number::{fixed, prose};

use super::finding::{Fall, Finding, is_one_jump, rounding_gain};
use super::ledge::{Ledge, Verdict};
use super::measure::{Jumps, Row};
use super::settings::{AGAINST, ONTO};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::clock_words::clock_clause;
use crate::views::shared::numbers::{Tier, tiers};
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{amount, shared, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    table: Some("The height and length of a jump"),
    said: &[&AGAINST],
    ..Subjects::of("The arc of a jump")
};

/// A ledge this far above the peak is not reached by the jump alone.
const STEPPING: f64 = 4.0;
/// No player could tell apart two heights that differ by less than this share.
const NOTICEABLE: f64 = 0.01;
const DECIMALS: usize = 2;

pub(super) fn wording(question: &Question, jumps: &Jumps) -> Wording {
    let rows = &jumps.rows[..];
    let mut text = Prose::about(question, &[]);
    let ranking = tiers(rows, DECIMALS, |row| row.jump.apex());
    let answer = match (rows, &ranking[..]) {
        (_, [highest, ..]) if is_one_jump(rows) => one_jump(&mut text, highest, &ranking),
        ([row], [only]) => alone(&mut text, row, only.value),
        _ => compared(&mut text, rows, &ranking),
    };
    if let Some(ledge) = jumps.ledge() {
        at_the_ledge(&mut text, rows, ledge);
    }
    for row in rows {
        particulars(&mut text, row);
    }
    clocks(&mut text, rows);
    text.answer(&answer)
}

/// Why the ledge that a link asks for is not in its picture.
pub(super) fn missing_ledge(question: &Question, jumps: &Jumps) -> Option<Note> {
    let is_missing = question.get(&ONTO) > Some(0.0) && jumps.ledge().is_none();
    let text = "The ledge is left out. It is drawn only for a running jump with forward held, on level ground and \
                on heading 0, against distance and with no zoom.";
    is_missing.then(|| text.to_string().into())
}

fn height(units: f64) -> String {
    format!("{} units", fixed(units, DECIMALS))
}

fn alone(text: &mut Prose, row: &Row, apex: f64) -> String {
    if let Some(extra) = row.extra_height().filter(|_| row.setup.is_ballistic()) {
        let side = if extra > 0.0 { "above" } else { "below" };
        text.detail(&match fixed(extra.abs(), DECIMALS).as_str() {
            "0.00" => "that is level with the ideal arc".into(),
            apart => format!("that is {apart} {side} the ideal arc"),
        });
    }
    if let Some(ledge) = row.ledge {
        let how = if ledge > apex + STEPPING {
            ", by stepping up in mid-air"
        } else {
            ""
        };
        text.detail(&format!(
            "from the best take-off, it gets onto a ledge of {}{how}",
            amount(ledge, 0, "unit")
        ));
    }
    format!("a jump rises {}", height(apex))
}

fn one_jump(text: &mut Prose, highest: &Tier<&Row>, ranking: &[Tier<&Row>]) -> String {
    if let [_, .., lowest] = ranking {
        let [low, high] = [fixed(lowest.value, DECIMALS), height(highest.value)];
        text.detail(&format!(
            "the one jump reads from {low} to {high}, by where its frames end"
        ));
    }
    format!(
        "frame rate makes no difference: a jump rises {}",
        height(highest.value)
    )
}

fn compared(text: &mut Prose, rows: &[Row], ranking: &[Tier<&Row>]) -> String {
    let mut lead = "a jump rises";
    if let [highest, .., lowest] = ranking {
        if text.naming.is_by_rate && highest.value - lowest.value > NOTICEABLE * highest.value {
            lead = "frame rate changes how high you jump:";
        }
        if let Some(extra) = rounding_gain(highest.members[0], lowest.members[0]) {
            let given = speed(extra, 1);
            text.detail(&format!(
                "on the way up, rounding gives back {given} of what gravity takes"
            ));
        }
    }
    text.naming
        .join(rows.iter().map(|row| match Finding::of(row) {
            Finding::Peaks { apex, .. } => {
                Part::amount(lead, apex, fixed(apex, DECIMALS), " units")
            }
            Finding::NoJump(cause) => Part::clause(cause.clause()),
            Finding::Unseen => Part::clause("the whole jump is over within one frame"),
            Finding::StillRising => Part::clause("the player never comes down"),
        }))
}

fn at_the_ledge<'a>(text: &mut Prose<'a>, rows: &[Row<'a>], ledge: &Ledge) {
    let name = format!("the ledge of {}", amount(ledge.height, 2, "unit"));
    for (row, attempt) in rows.iter().zip(&ledge.attempts) {
        let clause = match attempt.verdict {
            // A lone series has told of the step already.
            Verdict::Lands if text.is_single() => format!("the player gets onto {name}"),
            Verdict::Lands if ledge.is_stepped_onto(row) => {
                let step = amount(row.setup.step_height().into(), 0, "unit");
                format!("the player gets onto {name}, since a step of {step} works in mid-air too")
            }
            Verdict::Lands => format!("the player gets onto {name}"),
            Verdict::NeedsAnotherTakeOff => format!("{name} needs another take-off than this one"),
            Verdict::TooHigh => format!("{name} is too high"),
        };
        // Another phase of its clock can jump higher or lower.
        let phase = if row.apex_range.is_some_and(|[low, high]| low < high) {
            " (in the run that is drawn)"
        } else {
            ""
        };
        text.detail_of(row.series, &(clause + phase));
    }
}

fn particulars<'a>(text: &mut Prose<'a>, row: &Row<'a>) {
    let series = row.series;
    if let Finding::Peaks { fall, .. } = Finding::of(row) {
        match fall {
            Fall::Plain => {}
            Fall::Afloat | Fall::Endless => text.caveat_of(series, "the player never comes down"),
            Fall::Hangs { seconds } => {
                let seconds = prose(seconds, 0);
                text.caveat_of(
                    series,
                    &format!("the player hangs in the air for {seconds} s"),
                );
                text.detail_of(series, "rounding cancels much of gravity");
            }
        }
        if row.setup.splits_frames() {
            text.detail("height is read at the end of each frame, which can miss the very top");
        }
    }
    if let Some([lowest, highest]) = row
        .apex_range
        .map(|it| it.map(|apex| fixed(apex, DECIMALS)))
        && lowest != highest
    {
        let range = format!("the height is {lowest} to {highest}");
        text.detail_of(
            series,
            &format!("{range}, depending on where the clock's nudges fall"),
        );
    }
    if let Some(boost) = &row.boost {
        let [kinds, lift] = [boost.kinds.join(" and "), speed(boost.upward_speed, 0)];
        text.detail_of(
            series,
            &format!("it is a {kinds} jump, which takes off at {lift}"),
        );
    }
    text.any_hard_landing(series, &row.jump.track);
    if Finding::of(row) != Finding::StillRising {
        text.any_early_ending(series, &row.jump.track);
    }
}

/// A client seldom steps at the rate that is typed, so series that differ in it each say their steps.
fn clocks(text: &mut Prose, rows: &[Row]) {
    if shared(rows.iter().map(|row| row.setup.clock().client)).is_some() {
        return text.any_shared_clock();
    }
    for row in rows {
        text.detail(&clock_clause(row.series));
    }
}
