//! From a view's answer to a study, adding what every figure has.

use hangtime_figure::{Figure, Offer, UnknownColumns};
use hangtime_links::common::{COLUMNS, STEP, STEP_PANEL, THEME, choices_of};
use hangtime_links::{LinkError, Query, changed_settings, excerpt, how_checked};

use super::link::Link;
use super::notes::Notes;
use super::study::Study;
use super::{basis, captions, untangle, zoom};
use crate::refusal::Refusal;
use crate::views::{Answer, Question};

pub(super) fn of_link(
    link: &Link,
    question: &Question,
    mut answer: Answer,
) -> Result<Study, Refusal> {
    let subject = answer.subject.take();
    let rests_on = answer
        .rests_on
        .take()
        .unwrap_or_else(|| link.view().rests_on.concat());
    let notes = Notes::of(link, &question.series);
    let caveats = notes.caveats();
    let mut study = uninspected(link, question, answer, notes);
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
    if study.figure.panels.is_empty() {
        // The view doesn't apply, so there are no data to describe or to vouch for.
        study.figure.caption.clone_from(&study.figure.sentence);
        study
            .figure
            .table
            .caption
            .clone_from(&study.figure.sentence);
    } else {
        captions::write(&mut study.figure, link, question, subject, &caveats);
        study.figure.basis = basis::of(&question.series, &rests_on);
    }
    as_linked(study, link)
}

/// The quick part of a link's figure. It lacks the link's step, for which there are no runs yet.
pub(super) fn preview(link: &Link, question: &Question, answer: Answer) -> Option<Figure> {
    let notes = Notes::of(link, &question.series);
    let study = as_linked(uninspected(link, question, answer, notes), link);
    Some(study.ok()?.figure)
}

pub(super) fn of_file(query: &Query, mut study: Study) -> Result<Study, Refusal> {
    study.figure.notes.splice(0..0, query.warnings());
    with_authors_choices(study, query)
}

fn as_linked(study: Study, link: &Link) -> Result<Study, Refusal> {
    let mut study = with_authors_choices(study, &link.query)?;
    if let Some(note) = zoom::nothing_in_range(link, &study.figure) {
        study.figure.notes.push(note);
    }
    untangle::apply(&mut study.figure);
    Ok(study)
}

fn with_authors_choices(mut study: Study, query: &Query) -> Result<Study, Refusal> {
    let asked = query.unlabelled_series(0);
    study.figure.theme = asked.get(&THEME);
    let shaped = study.figure.shaped(&choices_of(&asked));
    study.figure = shaped.map_err(|fault| no_such_columns(query, fault))?;
    Ok(study)
}

fn no_such_columns(query: &Query, fault: UnknownColumns) -> Refusal {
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

fn uninspected(link: &Link, question: &Question, mut answer: Answer, notes: Notes) -> Study {
    let all = &question.series;
    // Where the view doesn't apply at all, there is no answer to qualify.
    if !answer.charts.is_empty() {
        answer.wording.caveats.extend(notes.caveats());
    }
    answer.notes.splice(0..0, notes.into_list());

    let mut figure = Figure::default();
    for series in all {
        figure = figure.with_series(&(series.index + 1).to_string(), &series.label, series.ink());
    }
    figure.title = answer.title.take().unwrap_or(link.view().question.into());
    let changed = changed_settings(all, &link.query.grammar.settings);
    figure.settings = format!("{changed} · {}", how_checked(all));
    figure.link = link.to_string();
    Study::of(figure, answer, link.query.range())
}
