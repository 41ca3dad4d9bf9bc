use hangtime_figure::number::fixed;

use super::measure::Row;
use crate::settings::Series;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{gaining, speed};

pub(super) const WHY: &[&str] = &[
    "Your keys and view together make a wish direction. Too near your motion, and you are \
     already at the run speed that way, so there is no push. A little further out you get part \
     of it, then all of it. Past a right angle it brakes you.",
    "The best angle is the first that gets the whole push. A CGaz HUD draws these same zones.",
    "Quake III rounds the result to whole numbers, which turns the curve into a staircase. Its \
     stairs are fixed to the world's axes, not to your motion: they are the snap zones, the \
     upright stripes in the lower chart.",
];

/// A smaller gain would read as none.
const LEAST_GAIN: f64 = 0.05;

pub(super) fn sentence(all: &[Series], rows: &[Row]) -> String {
    let mut text = Prose::with_clock(all);
    for row in rows {
        let clause = match row.best_angle {
            None => "there is no push, wherever the player looks".into(),
            Some(_) if row.best_gain < LEAST_GAIN => "no aim adds any speed before rounding".into(),
            Some(angle) => best_aim(row, angle, text.is_single()),
        };
        text.say_of(row.series, &clause);
    }
    text.finish()
}

fn best_aim(row: &Row, angle: f64, is_alone: bool) -> String {
    let angle = fixed(angle, 2);
    let gain = gaining(row.best_gain, 1);
    let aim = format!("the best wish is {angle}° off the motion, and before rounding it {gain}");
    if is_alone {
        format!("at {} {aim}", speed(row.setup.start_speed, 1))
    } else if row.series.index == 0 {
        aim
    } else {
        format!("the best is {angle}°, which {gain}")
    }
}
