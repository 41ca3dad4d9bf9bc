use hangtime_figure::Note;
use hangtime_figure::number::prose;

use super::finding::Finding;
use super::measure::Curve;
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::shared::words::{gaining, listed, speed};
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[
        ("gain", "The gain from strafing at each speed"),
        ("angle", "The best strafing angle at each speed"),
    ],
    ..Subjects::of("The gain from strafing and its best angle at each speed")
};

/// Gains that are within this share of the greatest are given as one.
const ABOUT: f64 = 0.015;

pub(super) fn wording<'a>(question: &'a Question, curves: &[Curve<'a>]) -> Wording {
    let mut text = Prose::about(question, &[]);
    let strafing = format!("perfect strafing at {}", speed(curves[0].quoted().speed, 0));
    let lead = format!("{strafing} adds");
    let answer = text
        .naming
        .join(curves.iter().map(|curve| match Finding::of(curve) {
            Finding::Gains(gain) | Finding::ByFormula(gain) if gain >= 0.5 => {
                Part::amount(&lead, gain, prose(gain, 0), " units/s each second")
            }
            Finding::Gains(gain) | Finding::ByFormula(gain) => {
                Part::Clause(format!("{strafing} {}", gaining(gain, 0)))
            }
            Finding::RoundedAway { .. } => Part::Clause(format!(
                "{strafing} adds nothing, since every push is rounded away"
            )),
        }));
    let mut helped = Vec::new();
    for curve in curves {
        match Finding::of(curve) {
            Finding::Gains(_) => helped.extend(curve.rounds().then_some(curve)),
            Finding::ByFormula(_) if curve.rounds() => {
                text.caveat_of(curve.series, "by the formula, which leaves out rounding")
            }
            Finding::ByFormula(_) => {}
            Finding::RoundedAway { formula } => text.detail_of(
                curve.series,
                &format!("the formula gives {}", prose(formula, 0)),
            ),
        }
    }
    if !helped.is_empty() {
        say_what_rounding_does(&mut text, &helped);
    }
    text.answer(&answer)
}

fn say_what_rounding_does<'a>(text: &mut Prose<'a>, helped: &[&Curve<'a>]) {
    text.caveat("using the rounding");
    text.detail("that is for a player who always picks the aim that rounds up most");
    let rows = || helped.iter().map(|curve| curve.quoted());
    let formula = in_turn(rows().map(|row| row.gain).collect());
    let textbook = in_turn(rows().filter_map(|row| row.textbook).collect());
    for clause in [
        format!("the formula, which leaves out rounding, gives {formula}"),
        format!("the textbook angle gives {textbook}"),
    ] {
        helped
            .iter()
            .for_each(|curve| text.detail_of(curve.series, &clause));
    }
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
