use hangtime_figure::number::prose;

use super::finding::Finding;
use super::measure::{MAX_STEPS, RoundedJump, Step};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::speed;
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[
        ("speed", "The upward speed at each step of a jump"),
        (
            "error",
            "The upward speed that rounding has added during a jump",
        ),
    ],
    ..Subjects::of("The effect of rounding on the upward speed of a jump")
};

pub(super) fn wording(question: &Question, jumps: &[RoundedJump]) -> Wording {
    let mut text = Prose::about(question, &[]);
    let answer = text.naming.join(jumps.iter().map(part));
    for jump in jumps {
        let series = jump.series;
        if let Finding::Errs {
            is_fixed_physics,
            sum,
            ..
        } = Finding::of(jump)
        {
            if text.is_single() && !is_fixed_physics {
                text.detail(&first_step(&jump.steps[0]));
            }
            let verb = if sum > 0.0 {
                "gives back"
            } else {
                "takes away"
            };
            let [cause, sum] = [cause(is_fixed_physics).into(), speed(sum.abs(), 1)];
            text.detail_of(
                series,
                &format!("over the jump, {cause} {verb} {sum} of upward speed"),
            );
        }
        if jump.track.steps() > MAX_STEPS {
            text.caveat_of(
                series,
                &format!("only the first {} steps count", prose(MAX_STEPS as f64, 0)),
            );
        }
    }
    text.any_shared_clock();
    text.answer(&answer)
}

fn cause(is_fixed_physics: bool) -> &'static str {
    if is_fixed_physics {
        "fixed physics"
    } else {
        "rounding"
    }
}

fn part(jump: &RoundedJump) -> Part {
    let set = prose(jump.setup.gravity(), 0);
    match Finding::of(jump) {
        Finding::NoFall => Part::clause("no step ends in free fall, so there is nothing to add up"),
        Finding::Exact => Part::Clause(format!("nothing is rounded, so gravity stays {set}")),
        Finding::Errs {
            is_fixed_physics,
            gravity,
            ..
        } => {
            let cause = cause(is_fixed_physics);
            let lead = format!("{cause} makes a gravity of {set} act as");
            Part::amount(&lead, gravity, prose(gravity, 0), "")
        }
    }
}

fn first_step(step: &Step) -> String {
    let exact = prose(step.upward - step.error, 2);
    let rounded = speed(step.upward, 2);
    if exact == prose(step.upward, 2) {
        format!("the first step leaves an upward speed of {rounded}, which needs no rounding")
    } else {
        format!(
            "the first step should leave an upward speed of {exact}, which is rounded to {rounded}"
        )
    }
}
