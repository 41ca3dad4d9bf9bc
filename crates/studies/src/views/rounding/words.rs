use hangtime_core::Snap;
use hangtime_figure::number::prose;
use hangtime_links::Series;

use super::measure::{MAX_STEPS, RoundedJump, Step};
use crate::views::shared::prose::Prose;
use crate::views::shared::words::speed;

pub(super) const WHY: &[&str] = &[
    "Each step, gravity takes a little of your upward speed. Quake III then rounds what is left to a \
     whole number. At a steady frame rate the fraction is the same on every step, so the rounding \
     always goes the same way, and its errors add up instead of cancelling.",
    "At 125 fps gravity takes 6.4, and rounding gives 0.4 back. That is a loss of 6 every 8 ms, or \
     a gravity of 750. At 142 fps it takes 5.6, and rounding takes 0.4 more.",
    "Quake II cuts the speed to eighths, toward zero, so its errors change sign at the top of the \
     jump. Quake, QuakeWorld, Quake Live, CPMA and by default OpenArena round nothing. Nor does ET: Legacy, \
     whose fixed physics hands back what rounding would have given at 125 fps.",
];

pub(super) fn sentence(all: &[Series], jumps: &[RoundedJump]) -> String {
    let mut text = Prose::with_clock(all);
    for jump in jumps {
        let series = jump.series;
        let gravity = prose(jump.setup.gravity(), 0);
        match jump.in_free_fall().next_back() {
            None => text.say_of(
                series,
                "no step ends in free fall, so there is nothing to add up",
            ),
            Some(last) if jump.setup.rules.has_fixed_physics() => {
                let outcome = outcome("fixed physics", last, &gravity);
                text.say_of(series, &format!("nothing is rounded, and {outcome}"));
            }
            Some(_) if jump.setup.rules.snap == Snap::None => {
                text.say_of(
                    series,
                    &format!("nothing is rounded, so gravity stays {gravity}"),
                );
            }
            Some(last) if text.is_single() => {
                text.say(&first_step(&jump.steps[0]));
                text.say(&format!(
                    "over the jump {}",
                    outcome("rounding", last, &gravity)
                ));
            }
            Some(last) => text.say_of(series, &outcome("rounding", last, &gravity)),
        }
        if jump.track.steps() > MAX_STEPS {
            text.say_of(
                series,
                &format!(
                    "only the first {} steps are shown",
                    prose(MAX_STEPS as f64, 0)
                ),
            );
        }
    }
    text.finish()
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

fn outcome(cause: &str, last: &Step, gravity: &str) -> String {
    let in_effect = prose(last.gravity.unwrap_or_default(), 0);
    let sum = speed(last.error_sum.abs(), 1);
    if in_effect == gravity {
        format!("{cause} comes to next to nothing, so gravity stays {gravity}")
    } else {
        let verb = if last.error_sum > 0.0 {
            "gives back"
        } else {
            "takes away"
        };
        format!("{cause} {verb} {sum}, as if gravity were {in_effect} and not {gravity}")
    }
}
