use hangtime_figure::number::{fixed, prose};
use hangtime_lab::AirStep;
use hangtime_links::common::START_SPEED;

use super::finding::Finding;
use super::measure::Row;
use super::settings::WISH_ANGLE;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::shared;
use crate::views::shared::words::speed;
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[
        (
            "whole",
            "The velocity, the wish direction and its limit in one step of strafing",
        ),
        ("tip", "The change of velocity in one step of strafing"),
    ],
    ..Subjects::of("The velocity and the push in one step of strafing")
};

pub(super) fn wording(question: &Question, rows: &[Row]) -> Wording {
    let mut text = match rows {
        [_] => Prose::about(question, &[&START_SPEED, &WISH_ANGLE]),
        _ => Prose::about(question, &[&START_SPEED]),
    };
    let answer = match rows {
        [
            Row {
                step: Some(step), ..
            },
        ] => alone(step),
        _ => text.naming.join(rows.iter().map(|row| part(row, rows))),
    };
    for row in rows {
        if let Some(step) = &row.step {
            text.detail_of(row.series, &stages(Finding::of(step)));
        }
    }
    text.answer(&answer)
}

fn alone(step: &AirStep) -> String {
    let Finding { before, push, .. } = Finding::of(step);
    let outcome = match push {
        Some(push) => format!("there is room to push by {}", prose(push, 2)),
        None => "there is no push".into(),
    };
    format!(
        "with the keys pushing {}° off the motion, {} counts as {} against the limit of {}, so {outcome}",
        fixed(step.angle.to_degrees(), 1),
        speed(before, 2),
        prose(step.along, 1),
        prose(step.push.limit.into(), 1)
    )
}

fn part(row: &Row, rows: &[Row]) -> Part {
    let Some(Finding { before, after, .. }) = row.step.as_ref().map(Finding::of) else {
        return Part::clause("no key pushes, so there is no wish to draw");
    };
    if shared(rows.iter().map(|row| row.series.get(&START_SPEED))).is_none() {
        return Part::amount(
            "one step adds",
            after - before,
            prose(after - before, 2),
            " units/s",
        );
    }
    let lead = format!("one step takes the speed from {} to", prose(before, 2));
    Part::amount(&lead, after, prose(after, 2), " units/s")
}

fn stages(finding: Finding) -> String {
    let [before, pushed, after] =
        [finding.before, finding.pushed, finding.after].map(|it| prose(it, 2));
    let pushing = match finding.push {
        None => format!("with no push, the speed stays {before}"),
        Some(push) => format!(
            "one step's push of {} takes the speed from {before} to {pushed}",
            prose(push, 2)
        ),
    };
    let turning = finding
        .control_turn
        .map(|degrees| format!("air control turns the motion by {}°", prose(degrees, 2)));
    let rounding = (pushed != after).then(|| format!("rounding makes the speed {after}"));
    match (turning, rounding) {
        (Some(turning), Some(rounding)) => format!("{pushing}, {turning}, and {rounding}"),
        (Some(last), None) | (None, Some(last)) => format!("{pushing}, and {last}"),
        (None, None) => pushing,
    }
}
