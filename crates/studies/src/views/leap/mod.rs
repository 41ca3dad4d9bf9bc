//! Whether one jump gets from one place in a map to another.

mod chart;
mod measure;
mod opening;
mod settings;
mod table;
mod why;
mod words;

use std::sync::Arc;

use hangtime_map::Map;

use super::answer::Answer;
use super::question::Question;
use super::shared::{human, rules};
use super::view::{Example, Group, Phases, View};
use measure::Row;
pub(super) use opening::link_to;
pub(crate) use settings::FROM;

pub(super) const VIEW: View = View {
    name: "leap",
    tab: "Leap",
    question: "Can I make this leap?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[rules::JUMP, rules::LEDGE, rules::AIR_PUSH],
    examples: &[
        Example {
            slug: "leap-ledge",
            label: "A ledge that needs 125 fps",
            link: "view=leap&fps=60,125,333&from=256:144:24&to=256:352:88",
        },
        Example {
            slug: "leap-gap",
            label: "A gap that 60 fps must strafe",
            link: "view=leap&fps=60,125,333&from=288:-64:24&to=784:-64:24",
        },
    ],
    group: Group::Maps,
    form: settings::FORM,
    phases: Phases::One,
};

pub(super) async fn study(question: &Question, map: &Arc<Map>) -> Answer {
    let work = &question.work;
    let mut rows: Vec<_> = question
        .series
        .iter()
        .map(|series| Row::new(series, map))
        .collect();
    for row in &mut rows {
        row.glance(work).await;
    }
    let stages = 2 * rows.len();
    for stage in 0..stages {
        let (index, is_grading) = (stage % rows.len(), stage >= rows.len());
        let is_open = |row: &Row| row.grade.is_none() || (row.is_human() && !is_grading);
        if stage % rows.len() == 0 && rows.iter().any(is_open) {
            question.preview(answer(question, map, &rows)).await;
        }
        work.progress(stage, stages);
        match is_grading {
            false => rows[index].search(work).await,
            true => rows[index].judge(work).await,
        }
    }
    measure::align(&mut rows, work).await;
    let mut answer = answer(question, map, &rows);
    answer
        .notes
        .extend(words::offer_of_technique(question, &rows));
    answer.notes.extend(words::offer_of_detour(question, &rows));
    answer
        .related
        .extend(human::offer(question, rows.iter().map(|row| row.grade)));
    answer.misses = rows
        .iter()
        .filter(|row| row.landed().is_none())
        .map(|row| row.series.index)
        .collect();
    if rows.iter().any(|row| row.run().is_some()) {
        answer.tracks = rows
            .iter()
            .map(|row| Some(row.run()?.track.clone()))
            .collect();
    }
    answer
}

fn answer(question: &Question, map: &Arc<Map>, rows: &[Row]) -> Answer {
    Answer {
        subject: Some(words::subject(map, rows)),
        wording: words::wording(question, map, rows),
        charts: chart::charts(question, map, rows),
        table: table::of(rows),
        ..Answer::default()
    }
}
