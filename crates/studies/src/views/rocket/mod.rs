//! How high a rocket jump goes.

mod chart;
mod finding;
mod measure;
mod place;
mod settings;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::rules;
use super::view::{Example, Group, Phases, View};
use measure::Row;

pub(super) const VIEW: View = View {
    name: "rocket",
    tab: "Rocket jump",
    question: "How high does a rocket jump go?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::BLAST, rules::JUMP],
    examples: &[
        Example {
            slug: "rocket-frame-rates",
            label: "Three frame rates",
            link: "view=rocket&fps=60,125,333",
        },
        Example {
            slug: "rocket-pitch",
            label: "Height for distance",
            link: "view=rocket&pitch=80,60,45",
        },
        Example {
            slug: "rocket-server",
            label: "A faster server",
            link: "view=rocket&server_ms=50,25,8",
        },
        Example {
            slug: "rocket-quad",
            label: "With Quad Damage",
            link: "view=rocket&quad=0,1",
        },
    ],
    group: Group::LevelDesign,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question) -> Answer {
    let work = &question.work;
    let mut rows = Vec::new();
    for series in &question.series {
        rows.push(Row::measure(series, work).await);
    }
    question.preview(answer(question, &rows)).await;
    measure::add_curves(&mut rows, work).await;
    let mut answer = answer(question, &rows);
    answer.tracks = rows
        .into_iter()
        .map(|row| Some(row.jumps?.own.track))
        .collect();
    answer
}

fn answer(question: &Question, rows: &[Row]) -> Answer {
    Answer {
        wording: words::wording(question, rows),
        charts: chart::charts(rows),
        table: measure::table(rows),
        ..Answer::default()
    }
}
