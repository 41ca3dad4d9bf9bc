use hangtime_figure::Note;
use hangtime_figure::number::prose;
use hangtime_links::Series;

use super::measure::{Curve, Row};
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{circumstances, gaining, listed, speed};

pub(super) const WHY: &[&str] = &[
    "In the air the game pushes you the way your keys point, but only until your speed in that \
     direction reaches the run speed. It never checks your total speed. Point the keys off to \
     the side and there is always room for another push.",
    "The faster you go, the further to the side you must point, and the less of each push adds \
     to your speed. So the gain falls as the speed rises.",
    "Quake III then rounds your velocity to whole numbers. A player who always picks the aim that \
     rounds up gains more than the formula says, and the more frames there are, the more roundings \
     there are to pick. Each curve is that player's gain, averaged over all directions of travel. \
     One who just holds the textbook angle gets whatever that one aim is rounded to.",
    "A push of less than half a unit is always rounded away. That is why there is no gain at all at \
     1000 fps, where each is a third of a unit.",
];

/// Gains that are within this share of the greatest are given as one.
const ABOUT: f64 = 0.015;

pub(super) fn sentence(all: &[Series], curves: &[Curve]) -> String {
    let mut text = Prose::about(all);
    let from = speed(curves[0].quoted().speed, 0);
    let Some(means) = each(curves, Row::mean) else {
        let formulas = each(curves, |row| Some(row.gain)).unwrap_or_default();
        text.say(&format!(
            "by the formula, perfect strafing at {from} {formulas}"
        ));
        return text.finish();
    };
    text.say(&format!("perfect strafing at {from} {means}"));
    let is_futile = |curve: &&Curve| {
        let quoted = curve.quoted();
        quoted.best.is_some_and(|best| best.greatest == 0.0) && quoted.gain > 0.0
    };
    let rounding = curves.iter().filter(|curve| curve.rounds());
    let (futile, useful): (Vec<_>, Vec<_>) = rounding.partition(is_futile);
    if !useful.is_empty() {
        say_what_rounding_does(&mut text, &useful, useful.len() == curves.len());
    }
    for curve in futile {
        let formula = prose(curve.quoted().gain, 0);
        let clause = format!("every push is rounded away, though the formula gives {formula}");
        text.say_of(curve.series, &clause);
    }
    text.finish()
}

/// "adds 240 units/s each second at 125 fps and 305 at 333 fps", if every curve has a gain.
fn each(curves: &[Curve], gain: fn(&Row) -> Option<f64>) -> Option<String> {
    let gains: Option<Vec<_>> = curves.iter().map(|curve| gain(curve.quoted())).collect();
    let gains = gains?;
    let all_add = gains[0] >= 1.0 && gains.iter().all(|&gain| gain >= 0.0);
    Some(listed(curves.iter().zip(gains).map(|(curve, gain)| {
        let result = if all_add && curve.series.index > 0 {
            prose(gain, 0)
        } else {
            gaining(gain, 0)
        };
        format!("{result} {}", curve.series.circumstance)
    })))
}

fn say_what_rounding_does(text: &mut Prose, rounding: &[&Curve], is_all: bool) {
    let rows = || rounding.iter().map(|curve| curve.quoted());
    let whose = if is_all {
        String::new()
    } else {
        circumstances(rounding.iter().map(|curve| curve.series)) + ", "
    };
    let formula = in_turn(rows().map(|row| row.gain).collect());
    text.say(&format!(
        "{whose}that is for a player who makes the most of rounding: the formula, which leaves it \
         out, gives {formula}"
    ));
    let textbook = in_turn(rows().filter_map(|row| row.textbook).collect());
    text.say(&format!("the textbook angle gives {textbook}"));
}

/// "204", "about 204", or each in the order of the series.
fn in_turn(gains: Vec<f64>) -> String {
    let texts: Vec<_> = gains.iter().map(|&gain| prose(gain, 0)).collect();
    let most = gains.iter().copied().fold(f64::MIN, f64::max);
    match &texts[..] {
        [first, rest @ ..] if rest.iter().all(|text| text == first) => first.clone(),
        _ if gains.iter().all(|gain| most - gain <= ABOUT * most) => {
            format!("about {}", prose(most, 0))
        }
        _ => listed(texts),
    }
}

pub(super) fn missing_mean(curves: &[Curve]) -> Option<Note> {
    let text = "The curve is the formula's here: under these rules, the best with rounding would \
                take trying every yaw on every heading.";
    let mut rows = curves.iter().flat_map(|curve| &curve.rows);
    rows.any(|row| row.best.is_none())
        .then(|| text.to_string().into())
}
