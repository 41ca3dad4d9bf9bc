use hangtime_figure::number::{fixed, prose};
use hangtime_lab::AirStep;
use hangtime_links::Series;

use super::measure::{Row, VISIBLE, apart, control_turn, length};
use crate::views::shared::prose::Prose;
use crate::views::shared::words::speed;

pub(super) const WHY: &[&str] = &[
    "Your keys and your view together make a wish: the direction that the game pushes you in. The \
     game limits only your speed along that direction, which is the shadow of your velocity on it. \
     It never looks at your whole speed.",
    "Point the wish far enough to the side and the shadow falls short of the limit, so there is \
     room for a push. Part of that push is still forward, and so you speed up. Drag the end of the \
     wish to see where the push starts, and where it begins to brake.",
    "In Quake and QuakeWorld the limit is only 30, but the push is strong enough to reach it in one \
     step. So the best wish is at a right angle. CPM does the same for a strafe key alone. With \
     forward alone, its air control then swings the velocity toward the wish, at no cost in speed.",
];

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::about(all);
    for Row { series, step } in rows {
        match step {
            None => text.say_of(series, "no key pushes, so there is no wish to draw"),
            Some(step) if text.is_single() => {
                text.say(&shadow(step));
                text.say(&outcome(step));
            }
            Some(step) => text.say_of(series, &outcome(step)),
        }
    }
    text.finish()
}

fn shadow(step: &AirStep) -> String {
    format!(
        "with the keys pushing {}° off the motion, a speed of {} counts as {} against the limit of {}",
        fixed(step.angle.to_degrees(), 1),
        speed(length(step.before), 2),
        prose(step.along, 1),
        prose(step.push.limit.into(), 1)
    )
}

fn outcome(step: &AirStep) -> String {
    let push = apart(step.before, step.pushed);
    let [before, exact, after] =
        [step.before, step.pushed, step.after].map(|velocity| prose(length(velocity), 2));
    let pushing = if push < VISIBLE {
        format!("there is no push, so the speed stays {before}")
    } else {
        format!(
            "one step's push of {} takes the speed from {before} to {exact}",
            prose(push, 2)
        )
    };
    let turning = control_turn(step)
        .map(|degrees| format!("air control turns the motion by {}°", prose(degrees, 2)));
    let speed = if turning.is_some() {
        "the speed"
    } else {
        "that"
    };
    let rounding = (exact != after).then(|| format!("rounding makes {speed} {after}"));
    match (turning, rounding) {
        (Some(turning), Some(rounding)) => format!("{pushing}, {turning}, and {rounding}"),
        (Some(last), None) | (None, Some(last)) => format!("{pushing}, and {last}"),
        (None, None) => pushing,
    }
}
