//! The classic frame-rate table, beside what a stepped jump does.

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

pub(super) const VIEW: View = View {
    name: "remainder",
    tab: "Classic table",
    question: "Is the classic frame-rate table right?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP],
    examples: &[
        Example {
            slug: "remainder-table",
            label: "The whole table",
            link: "view=remainder",
        },
        Example {
            slug: "remainder-120",
            label: "Around 120 fps",
            link: "view=remainder&min=100&max=150",
        },
    ],
    group: Group::Jump,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    measure::foresee(question).await;
    let curves = measure::curves(question).await;
    Answer {
        wording: words::wording(question, &curves),
        charts: vec![chart::promised(&curves), chart::stepped(&curves)],
        table: measure::table(&curves),
        ..Answer::default()
    }
}
