//! What happens on ground that the reader draws.

mod advice;
mod chart;
mod examples;
mod finding;
mod frame;
mod measure;
mod opening;
mod scenery;
mod settings;
mod table;
mod why;
mod words;

use super::answer::Answer;
use super::question::Question;
use super::shared::list::{LIST, List};
use super::shared::{rules, weapons};
use super::view::{Group, Phases, View};
use measure::Row;
use settings::FIND_JUMP;

pub(super) use opening::{Opening, link_to, link_under};
pub(crate) use settings::course_of;

pub(super) const VIEW: View = View {
    name: "course",
    tab: "Course",
    question: "What happens on this ground?",
    why: why::WHY,
    subjects: words::SUBJECTS,
    rests_on: &[
        rules::JUMP,
        rules::LEDGE,
        rules::GROUND,
        rules::FALL,
        rules::FALL_DAMAGE,
    ],
    examples: examples::EXAMPLES,
    group: Group::LevelDesign,
    form: settings::FORM,
    phases: Phases::All,
};

pub(super) async fn study(question: &Question) -> Answer {
    let work = &question.work;
    let mut rows = Vec::new();
    work.expect_parts(question.series.len());
    for series in &question.series {
        rows.push(Row::measure(series, work).await);
        work.progress(rows.len(), question.series.len());
    }
    question.preview(answer(question, &rows)).await;
    let wants_a_jump = rows.iter().any(Row::needs_a_jump) || question.get(&FIND_JUMP) > 1;
    for row in &mut rows {
        row.look_further(wants_a_jump, work).await;
        work.progress(row.series.index + 1, question.series.len());
    }
    let mut answer = answer(question, &rows);
    answer
        .notes
        .extend(words::offer_of_take_off(question, &rows));
    answer.notes.extend(words::note_of_idle_paving(question));
    let failing = rows.iter().filter(|row| !row.finishes());
    answer.misses = failing.map(|row| row.series.index).collect();
    answer.tracks = rows
        .into_iter()
        .map(|row| Some(row.run?.own.track))
        .collect();
    answer
}

fn answer(question: &Question, rows: &[Row]) -> Answer {
    let has_shots = question.series.iter().any(weapons::fires);
    Answer {
        rests_on: has_shots.then(|| [&VIEW.rests_on.concat()[..], rules::BLAST].concat()),
        wording: words::wording(question, rows),
        charts: chart::charts(rows),
        table: match question.get(&LIST) {
            List::Events => table::of_events(rows),
            _ => table::of_runs(rows),
        },
        ..Answer::default()
    }
}
