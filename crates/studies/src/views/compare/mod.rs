//! The games side by side.

mod chart;
mod finding;
mod measure;
mod settings;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::view::{Example, Group, Phases, View};
use finding::Ranking;
use settings::BARS;

pub(super) const VIEW: View = View {
    name: "compare",
    tab: "Compare",
    question: "How do the games differ?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[],
    examples: &[
        Example {
            slug: "compare-all",
            label: "All thirteen games",
            link: "view=compare",
        },
        Example {
            slug: "compare-quakes",
            label: "The air push of four Quakes",
            link: "view=compare&games=quake,quakeworld,quake2,quake3&bars=air_accelerate",
        },
        Example {
            slug: "compare-strafing",
            label: "Where strafing gains most",
            link: "view=compare&bars=gain_mean&columns=game,air_accelerate,air_cap,snap,gain,gain_mean",
        },
    ],
    group: Group::Games,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let rows = measure::games(question).await;
    let ranking = Ranking::of(&rows, question.get(&BARS));
    Answer {
        subject: Some(ranking.quantity.heading()),
        rests_on: Some(ranking.quantity.rests_on()),
        wording: words::wording(&ranking, &rows),
        charts: vec![chart::bars(
            &ranking,
            words::remark(ranking.quantity, &rows),
        )],
        table: measure::table(&rows),
        ..Answer::default()
    }
}
