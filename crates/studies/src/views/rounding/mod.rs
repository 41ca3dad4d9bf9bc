//! What rounding does to a jump, step by step.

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
    name: "rounding",
    tab: "Why it differs",
    question: "Why does the frame rate change a jump?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP],
    examples: &[
        Example {
            slug: "rounding-125",
            label: "125 fps",
            link: "view=rounding",
        },
        Example {
            slug: "rounding-frame-rates",
            label: "125, 142 and 333 fps",
            link: "view=rounding&fps=125,142,333",
        },
        Example {
            slug: "rounding-step",
            label: "One step, close up",
            link: "view=rounding&step=23&panel=step",
        },
    ],
    group: Group::Jump,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let jumps = measure::jumps(question).await;
    Answer {
        wording: words::wording(question, &jumps),
        charts: vec![chart::speeds(&jumps), chart::errors(&jumps)],
        table: measure::table(&jumps),
        tracks: jumps.into_iter().map(|jump| Some(jump.track)).collect(),
        ..Answer::default()
    }
}
