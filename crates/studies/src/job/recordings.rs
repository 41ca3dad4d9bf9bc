//! Recordings as a source's file: one by itself, or many that were checked together.

use std::rc::Rc;

use hangtime_files::FileKind;
use hangtime_links::Query;
use hangtime_recording::{Comparison, Recording};
use hangtime_suite::{Batch, Checker, Report};

use super::assemble;
use super::source::File;
use super::study::Study;
use super::task::Task;
use crate::refusal::Refusal;
use crate::views::recording;

/// Recordings to chart beside the game's replay of them. A query's `file` picks one, from 1.
pub struct Recordings {
    contents: Contents,
    comparison: Comparison,
}

enum Contents {
    One(Box<Recording>),
    Checked(Box<Report>),
}

impl Recordings {
    /// One recording, which is not checked until its figure is asked for.
    pub fn one(recording: Recording, comparison: Comparison) -> Self {
        Self {
            contents: Contents::One(Box::new(recording)),
            comparison,
        }
    }

    /// Checks a batch, a file to each slice.
    pub fn check(batch: &Batch, comparison: Comparison) -> Task<Self> {
        let entries = batch.entries();
        Task::new(async move |work| {
            let mut checker = Checker::new(comparison);
            for (done, entry) in entries.iter().enumerate() {
                checker.compare_entry(entry);
                work.spend(1);
                work.progress(done + 1, entries.len());
                work.end_slice().await;
            }
            Ok(Self {
                contents: Contents::Checked(Box::new(checker.finish())),
                comparison,
            })
        })
    }

    /// The report on a batch that was checked. `file` counts its cases.
    pub fn report(&self) -> Option<&Report> {
        match &self.contents {
            Contents::One(_) => None,
            Contents::Checked(report) => Some(report),
        }
    }

    fn recording(&self, number: usize) -> Result<Recording, Refusal> {
        match &self.contents {
            Contents::One(recording) if number == 1 => Ok((**recording).clone()),
            Contents::Checked(report) if let Some(case) = report.cases().get(number - 1) => {
                let unreadable = || Refusal::Unreadable(case.words.clone());
                case.recording.clone().ok_or_else(unreadable)
            }
            _ => Err(format!("There is no file {number}.").into()),
        }
    }
}

impl File for Recordings {
    fn kind(&self) -> FileKind {
        FileKind::Recording
    }

    fn task(self: Rc<Self>, query: Query, _others: Vec<Rc<dyn File>>) -> Task<Study> {
        Task::new(async move |work| {
            let chosen = self.recording(query.unlabelled_series(0).get(&recording::FILE))?;
            let note = chosen.note_on_map();
            let (figure, mut answer) = recording::study(chosen, self.comparison, work).await;
            answer.notes.extend(note.map(Into::into));
            assemble::of_file(&query, Study::of(figure, answer, query.range()))
        })
    }
}
