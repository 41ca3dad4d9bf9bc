//! Strafe gain against speed.

mod chart;
mod finding;
mod measure;
mod settings;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use measure::Curve;

pub(super) const VIEW: View = View {
    name: "gain",
    tab: "Strafing",
    question: "How fast does strafing add speed?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "gain-frame-rates",
            label: "60, 125 and 333 fps",
            link: "view=gain&fps=60,125,333",
        },
        Example {
            slug: "gain-125",
            label: "125 fps, with its spread",
            link: "view=gain&spread=1",
        },
        Example {
            slug: "gain-games",
            label: "Quake III against QuakeWorld",
            link: "view=gain&game=quake3,quakeworld",
        },
        Example {
            slug: "gain-jump-held",
            label: "The cost of holding jump",
            link: "view=gain&hold_jump=0,1",
        },
        Example {
            slug: "gain-cpm",
            label: "CPM's keys",
            link: "view=gain&game=cpm&keys=diagonal,strafe,forward",
        },
    ],
    group: Group::Strafe,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    measure::foresee(question).await;
    let mut curves = measure::without_rounding(question).await;
    question.preview(answer(question, &curves)).await;
    // A curve without rounding takes longest and hardly changes, so the others don't wait for it.
    let rounding: Vec<_> = curves.iter_mut().filter(|curve| curve.rounds()).collect();
    let is_mixed = (1..question.series.len()).contains(&rounding.len());
    measure::complete(rounding, &question.work).await;
    if is_mixed {
        question.preview(answer(question, &curves)).await;
    }
    let rest = curves.iter_mut().filter(|curve| !curve.rounds()).collect();
    measure::complete(rest, &question.work).await;
    Answer {
        notes: words::missing_mean(&curves).into_iter().collect(),
        ..answer(question, &curves)
    }
}

fn answer<'a>(question: &'a Question, curves: &[Curve<'a>]) -> Answer {
    Answer {
        wording: words::wording(question, curves),
        charts: vec![
            chart::gains(curves, question.get(&settings::SPREAD)),
            chart::angles(curves),
        ],
        table: measure::table(curves),
        ..Answer::default()
    }
}
