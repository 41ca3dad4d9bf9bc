//! What a chain of jumps builds.

mod chart;
mod finding;
mod measure;
mod settings;
mod why;
mod words;

use hangtime_links::common::is_optimal;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use measure::Row;

pub(super) const VIEW: View = View {
    name: "hops",
    tab: "Hops",
    question: "What does a chain of hops build?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::AIR_PUSH, rules::JUMP, rules::HOP],
    examples: &[
        Example {
            slug: "hops-pilots",
            label: "Three techniques",
            link: "view=hops&pilot=textbook,turn,best",
        },
        Example {
            slug: "hops-human",
            label: "A real hand",
            link: "view=hops&pilot=human,best",
        },
        Example {
            slug: "hops-optimal",
            label: "The perfect run at 333 fps",
            link: "view=hops&fps=333&pilot=best,optimal",
        },
        Example {
            slug: "hops-late",
            label: "Hopping late",
            link: "view=hops&late=0,1,3",
        },
        Example {
            slug: "hops-games",
            label: "Three games",
            link: "view=hops&game=quake3,quakeworld,quake",
        },
        Example {
            slug: "hops-swallowed",
            label: "QuakeWorld's swallowed hops",
            link: "view=hops&game=quakeworld&fps=72,60",
        },
        Example {
            slug: "hops-et",
            label: "Enemy Territory's delay and stamina",
            link: "view=hops&game=et",
        },
        Example {
            slug: "hops-et-trick",
            label: "An ET trick-jump server",
            link: "view=hops&game=et&pmove_fixed=1&no_fatigue=0,1",
        },
    ],
    group: Group::Strafe,
    form: settings::FORM,
    phases: Phases::Band,
};

pub(super) async fn study(question: &Question) -> Answer {
    let mut rows = measure::chains(question).await;
    if question.series.iter().any(is_optimal) {
        question.preview(answer(question, &rows)).await;
        measure::optimise(&mut rows, &question.work).await;
    }
    if measure::has_seeds(&rows) {
        question.preview(answer(question, &rows)).await;
        measure::add_seeds(&mut rows, &question.work).await;
    }
    let mut answer = answer(question, &rows);
    answer.tracks = rows.into_iter().map(|row| Some(row.chain.track)).collect();
    answer
}

fn answer(question: &Question, rows: &[Row]) -> Answer {
    let mut charts = Vec::from_iter(chart::pilots(rows));
    charts.push(chart::speeds(rows));
    charts.extend(chart::staminas(rows));
    charts.push(chart::paths(rows));
    charts.extend(chart::costs(rows));
    Answer {
        wording: words::wording(question, rows),
        charts,
        table: measure::table(rows),
        ..Answer::default()
    }
}
