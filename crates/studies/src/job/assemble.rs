//! From a view's answer to a study, adding what every figure has.

use hangtime_figure::{Figure, Offer, UnknownColumns, escape};
use hangtime_links::common::{COLUMNS, STEP, STEP_PANEL, THEME, TITLE, choices_of};
use hangtime_links::{LinkError, Query, changed_settings, excerpt, how_checked};

use super::link::Link;
use super::notes::Notes;
use super::study::Study;
use super::thin::thin;
use super::zoom;
use crate::refusal::Refusal;
use crate::views::recording::Checked;
use crate::views::{Answer, Question};

pub(super) fn of_link(link: &Link, question: &Question, answer: Answer) -> Result<Study, Refusal> {
    let mut study = uninspected(link, question, answer);
    if study.track_with_step(question.focus().index, 1).is_ok() {
        study.figure.spare_panels.push(STEP_PANEL.into());
    }
    let is_step_alone = link.query.is_step_alone();
    if let Some(step) = question.get(&STEP).or(is_step_alone.then_some(1)) {
        let series = question.focus();
        study.inspected = Some((series.index, step));
        match study.inspect(series.index, step) {
            Ok(report) if is_step_alone => study.show_only(report, series),
            Ok(report) => study.show_under(report),
            Err(refusal) => study.figure.notes.push(refusal.to_string().into()),
        }
    }
    shaped(study, link, question)
}

/// Without the link's step, for which it has no runs yet.
pub(super) fn preview(link: &Link, question: &Question, answer: Answer) -> Option<Study> {
    let study = uninspected(link, question, answer);
    shaped(study, link, question).ok()
}

fn shaped(study: Study, link: &Link, question: &Question) -> Result<Study, Refusal> {
    let figure = study.figure.shaped(&choices_of(&question.series[0]));
    let mut figure = figure.map_err(|fault| no_such_columns(&link.query, fault))?;
    if let Some(note) = zoom::nothing_in_range(link, &figure) {
        figure.sentence += &format!(" {}", note.text);
        figure.notes.push(note);
    }
    Ok(Study { figure, ..study })
}

pub(super) fn no_such_columns(query: &Query, fault: UnknownColumns) -> Refusal {
    let mut rest = query.unlabelled_series(0).get(&COLUMNS);
    rest.retain(|name| !fault.unknown.contains(name));
    let mended = query.with(&[(&COLUMNS, &rest.join(","))], None);
    Refusal::Link(LinkError::BadSettings {
        settings: vec![COLUMNS.name],
        sentences: vec![format!(
            "columns can't have \"{}\": this table has {}.",
            excerpt(&fault.unknown.join(",")),
            fault.known.join(", ")
        )],
        fix: mended.ok().map(|query| Offer {
            label: "Leave that out".into(),
            link: query.with_strays(),
        }),
    })
}

fn uninspected(link: &Link, question: &Question, mut answer: Answer) -> Study {
    let all = &question.series;
    let notes = Notes::of(link, all);
    zoom::apply(&mut answer.charts, link.query.range());
    answer.sentence += &notes.for_the_sentence();
    answer.notes.splice(0..0, notes.into_list());

    let mut figure = Figure::default();
    for series in all {
        figure = figure.with_series(&(series.index + 1).to_string(), &series.label, series.ink());
    }
    figure.title = match question.get(&TITLE) {
        Some(title) => escape::one_line(&title),
        None => answer.title.take().unwrap_or(link.view().question.into()),
    };
    let changed = changed_settings(all, &link.query.grammar.settings);
    figure.settings = format!("{changed} · {}", how_checked(all));
    figure.link = link.to_string();
    figure.theme = question.get(&THEME);
    complete(
        figure,
        answer,
        all.iter().map(|series| series.label.clone()).collect(),
    )
}

pub(super) fn of_recording(mut checked: Checked, seconds: [Option<f64>; 2]) -> Study {
    zoom::apply(&mut checked.answer.charts, seconds);
    let mut study = complete(checked.figure, checked.answer, vec![checked.label.into()]);
    study.inspected = checked.first_difference.map(|step| (0, step));
    study.verdict = Some(checked.verdict);
    study
}

fn complete(mut figure: Figure, answer: Answer, labels: Vec<String>) -> Study {
    let mut projections = Vec::new();
    for mut chart in answer.charts {
        thin(&mut chart.panel);
        let id = chart.panel.id.clone();
        projections.extend(chart.projection.map(|projection| (id, projection)));
        figure.panels.push(chart.panel);
    }
    figure.table = answer.table;
    figure.sentence = answer.sentence;
    figure.notes = answer.notes;
    Study {
        figure,
        verdict: None,
        inspected: None,
        tracks: answer.tracks,
        attempts: answer.attempts,
        misses: answer.misses,
        labels,
        projections,
    }
}
