use hangtime_core::Snap;
use hangtime_figure::number::fixed;

use super::finding::Finding;
use super::measure::{Curve, LUCKY_FPS, Rate};
use crate::views::answer::Wording;
use crate::views::question::Question;
use crate::views::shared::parts::Part;
use crate::views::shared::prose::Prose;
use crate::views::view::Subjects;

pub(super) const SUBJECTS: Subjects = Subjects {
    panels: &[
        (
            "promised",
            "The extra height that the classic frame-rate table predicts for a jump",
        ),
        (
            "stepped",
            "The extra height of a stepped jump at each frame rate",
        ),
    ],
    ..Subjects::of("The classic frame-rate table beside stepped jumps")
};

pub(super) fn wording(question: &Question, curves: &[Curve]) -> Wording {
    let mut text = Prose::about(question, &[]);
    let answer = text.naming.join(
        curves
            .iter()
            .map(|curve| Part::clause(verdict(Finding::of(curve)))),
    );
    for curve in curves {
        if let Finding::Tested { .. } = Finding::of(curve)
            && let Some(lucky) = curve.listed().find_map(|(rate, _)| lucky(rate))
        {
            text.detail_of(curve.series, &lucky);
        }
    }
    text.answer(&answer)
}

fn verdict(finding: Finding) -> &'static str {
    match finding {
        Finding::OtherRounding(Snap::None) => "the table doesn't apply, since there is no rounding",
        Finding::OtherRounding(_) => {
            "the table doesn't apply, since velocity is rounded toward zero"
        }
        Finding::NoRateListed => "the table lists no rate in this range",
        Finding::NoJump => "there is no jump to test the table against",
        Finding::Tested { lower: 0, .. } => {
            "these rates don't refute the table: on its own clock, none jumps lower"
        }
        Finding::Tested { lower, listed } if lower == listed => {
            "the table's sign is backwards: on its own clock, all its rates jump lower"
        }
        Finding::Tested { lower, listed } if 2 * lower > listed => {
            "the table's sign is backwards: on its own clock, most of its rates jump lower"
        }
        Finding::Tested { .. } => {
            "the table is partly wrong: on its own clock, some of its rates jump lower"
        }
    }
}

fn lucky(rate: &Rate) -> Option<String> {
    let (on_ideal, on_cap) = rate.if_lucky()?;
    let height = fixed(on_cap.height, 2);
    (on_cap.extra > 0.0 && on_ideal.extra < 0.0).then(|| {
        format!(
            "a cap of {LUCKY_FPS} works all the same, and peaks at {height} units, because real \
             steps are whole milliseconds"
        )
    })
}
