use hangtime_figure::number::{fixed, prose};

use super::measure::Row;
use crate::views::shared::words::{clock_sentence, listed};

pub(super) const WHY: &[&str] = &[
    "Your keys and view together make a wish direction. Too near your motion, and you are \
     already at the run speed that way, so there is no push. A little further out you get part \
     of it, then all of it. Past a right angle it brakes you.",
    "The best angle is the first that gets the whole push. A CGaz HUD draws these same zones.",
    "Quake III rounds the result to whole numbers, which turns the curve into a staircase. Its \
     stairs are fixed to the world's axes, not to your motion: they are the snap zones, the \
     upright stripes in the lower chart.",
];

pub(super) fn sentence(rows: &[Row]) -> String {
    match rows {
        [row] => alone(row),
        _ => format!(
            "Before rounding, the best wish is off the motion by {}.",
            listed(rows.iter().map(among_others))
        ),
    }
}

fn alone(row: &Row) -> String {
    let Some(angle) = row.best_angle else {
        return "With no key down there is no push, wherever the player looks.".into();
    };
    format!(
        "{} At {} units/s the best wish is {}° off the motion, and before rounding it gains {} \
         units/s each second.",
        clock_sentence(row.setup.clock()),
        prose(row.setup.start_speed, 1),
        fixed(angle, 2),
        prose(row.best_gain, 1)
    )
}

fn among_others(row: &Row) -> String {
    let label = &row.series.label;
    let Some(angle) = row.best_angle else {
        return format!("nowhere for {label}");
    };
    let angle = fixed(angle, 1);
    let gain = prose(row.best_gain, 0);
    format!("{angle}° for {label} (gaining {gain} units/s each second)")
}
