//! From a view's answer to a study, adding what every figure has.

use hangtime_figure::{Draft, escape};

use super::link::Link;
use super::notes::Notes;
use super::study::Study;
use super::thin::thin;
use super::zoom;
use crate::settings::changed_settings;
use crate::settings::common::{STEP, THEME, TITLE};
use crate::views::recording::Checked;
use crate::views::{Answer, Question};

pub(super) fn of_link(link: &Link, question: &Question, answer: Answer) -> Study {
    let mut study = uninspected(link, question, answer);
    if let Some(step) = question.get(&STEP) {
        let series = question.focus().index;
        study.inspected = Some((series, step));
        match study.track_with_step(series, step) {
            Ok(_) => study.figure.markers = study.markers(series, step),
            Err(cause) => study.figure.notes.push(cause.to_string().into()),
        }
    }
    study
}

/// Without the link's step, for which a preview has no runs yet.
pub(super) fn uninspected(link: &Link, question: &Question, mut answer: Answer) -> Study {
    let all = &question.series;
    let mut notes = Notes::of(link, all);
    notes
        .caveats
        .extend(zoom::nothing_in_range(link, &answer.charts));
    zoom::apply(&mut answer.charts, link.query.range());
    answer.sentence += &notes.for_the_sentence();
    answer.notes.splice(0..0, notes.into_list());

    let mut draft = Draft::default();
    for series in all {
        draft = draft.series(&(series.index + 1).to_string(), &series.label, series.ink());
    }
    let figure = &mut draft.figure;
    figure.title = match question.get(&TITLE) {
        Some(title) => escape::one_line(&title),
        None => link.view().question.into(),
    };
    figure.settings = changed_settings(all, &link.query.grammar.settings);
    figure.link = link.to_string();
    figure.theme = question.get(&THEME);
    complete(
        draft,
        answer,
        all.iter().map(|series| series.label.clone()).collect(),
    )
}

pub(super) fn of_recording(mut checked: Checked, seconds: [Option<f64>; 2]) -> Study {
    zoom::apply(&mut checked.answer.charts, seconds);
    let mut study = complete(checked.draft, checked.answer, vec![checked.label.into()]);
    study.inspected = checked.first_difference.map(|step| (0, step));
    study.verdict = Some(checked.verdict);
    study
}

fn complete(mut draft: Draft, answer: Answer, labels: Vec<String>) -> Study {
    let mut projections = Vec::new();
    for mut chart in answer.charts {
        thin(&mut chart.panel);
        draft = draft.panel(chart.id, chart.panel);
        projections.push(chart.projection);
    }
    let Draft {
        mut figure,
        outline,
        ..
    } = draft.table(answer.table);
    figure.sentence = answer.sentence;
    figure.notes = answer.notes;
    Study {
        figure,
        outline,
        verdict: None,
        inspected: None,
        tracks: answer.tracks,
        misses: answer.misses,
        labels,
        projections,
    }
}
