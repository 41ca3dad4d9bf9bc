use hangtime_figure::Note;
use hangtime_figure::number::prose;

use super::measure::{Curve, Row};
use crate::settings::Series;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{gaining, listed, speed};

pub(super) const WHY: &[&str] = &[
    "In the air the game pushes you the way your keys point, but only until your speed in that \
     direction reaches the run speed. It never checks your total speed. Point the keys off to \
     the side and there is always room for another push.",
    "The faster you go, the further to the side you must point, and the less of each push adds \
     to your speed. So the gain falls as the speed rises.",
    "Quake III then rounds your velocity to whole numbers. On some headings that adds to the \
     push and on others it takes away. The band shows the best that can be had on the luckiest \
     and the unluckiest heading.",
];

pub(super) fn sentence(all: &[Series], curves: &[Curve]) -> String {
    let mut text = Prose::with_clock(all);
    let rows = &curves[0].rows;
    let first_in_range = rows.iter().position(|row| row.is_in_range);
    let index = rows
        .iter()
        .position(Row::is_quoted)
        .or(first_in_range)
        .unwrap_or(0);
    let from = speed(rows[index].speed, 0);
    if text.is_single() {
        let gain = gaining(rows[index].gain, 0);
        text.say(&format!(
            "before rounding, the best strafe at {from} {gain}"
        ));
        if let Some(row) = rows[index + 1..].iter().find(|row| row.is_quoted()) {
            text.say(&format!(
                "at {} it {}",
                speed(row.speed, 0),
                gaining(row.gain, 0)
            ));
        }
    } else {
        let gains = curves
            .iter()
            .map(|curve| (curve.series, curve.rows[index].gain));
        let gains = each_gain(gains.collect());
        text.say(&format!(
            "the best strafe from {from}, before rounding, {gains}"
        ));
    }
    text.finish()
}

/// "adds 317 units/s each second at 125 fps and 319 at 333 fps".
fn each_gain(gains: Vec<(&Series, f64)>) -> String {
    let all_add = gains.iter().all(|&(_, gain)| gain >= 1.0);
    listed(gains.into_iter().map(|(series, gain)| {
        let result = if all_add && series.index > 0 {
            prose(gain, 0)
        } else {
            gaining(gain, 0)
        };
        format!("{result} {}", series.circumstance)
    }))
}

pub(super) fn missing_band(curves: &[Curve]) -> Option<Note> {
    let text = "There is no band here: with split commands under these rules it would take \
                trying every yaw on every heading.";
    let mut rows = curves.iter().flat_map(|curve| &curve.rows);
    rows.any(|row| row.least.is_none())
        .then(|| text.to_string().into())
}
