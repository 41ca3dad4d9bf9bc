use hangtime_figure::Note;
use hangtime_figure::number::prose;

use super::measure::{Curve, Row};
use crate::views::shared::words::{clock_sentence, listed};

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

pub(super) fn sentence(curves: &[Curve]) -> String {
    let rows = &curves[0].rows;
    let index = rows.iter().position(Row::is_quoted).unwrap_or(0);
    let speed = prose(rows[index].speed, 0);
    let gain = |curve: &Curve| prose(curve.rows[index].gain, 0);
    if let [only] = curves {
        let second = rows[index + 1..].iter().find(|row| row.is_quoted());
        let second = second.map(|row| format!(", and {} at {}", prose(row.gain, 0), row.speed));
        return format!(
            "{} Before rounding, the best strafe gains {} units/s each second at a speed of \
             {speed}{}.",
            clock_sentence(only.setup.clock()),
            gain(only),
            second.unwrap_or_default()
        );
    }
    let each = curves
        .iter()
        .map(|curve| format!("{} for {}", gain(curve), curve.series.label));
    format!(
        "At {speed} units/s and before rounding, the best strafe's gain each second is {}.",
        listed(each)
    )
}

pub(super) fn missing_band(curves: &[Curve]) -> Option<Note> {
    let text = "There is no band here: with split commands under these rules it would take \
                trying every yaw on every heading.";
    let mut rows = curves.iter().flat_map(|curve| &curve.rows);
    rows.any(|row| row.least.is_none())
        .then(|| text.to_string().into())
}
