//! The one way to a figure, from a link or from a user's files.

use std::any::Any;
use std::rc::Rc;

use hangtime_files::FileKind;
use hangtime_lab::Work;
use hangtime_links::Query;

use super::link::Link;
use super::study::Study;
use super::task::Task;
use super::{advice, assemble};
use crate::refusal::Refusal;
use crate::views::{self, Pending, Question, STUDIES};

/// The most engine steps that one link may ask for. A file's reader has limits of its own.
const MAX_STEPS: u64 = 200_000_000;

/// What a figure is worked out from: a query, and the files that it needs.
///
/// ```
/// use std::rc::Rc;
///
/// use hangtime_studies::{DemoFile, Source};
///
/// let bytes = std::fs::read("../../tests/demos/q3-125fps.dm_68").unwrap();
/// let demo = DemoFile::read(&bytes, "q3-125fps.dm_68").unwrap();
/// let source = Source::new("view=jump&jump=2", vec![Rc::new(demo)]).unwrap();
/// let study = source.task().finish().unwrap();
/// assert!(study.figure.sentence.contains("rises 48.13 units"));
/// ```
pub struct Source {
    query: Query,
    files: Vec<Rc<dyn File>>,
}

/// A user's file that has been read. It is a trait so that a program that reads no files, as the
/// page's first download, has none of their code.
pub trait File: Any {
    /// Its kind, which decides what a query may ask of it.
    fn kind(&self) -> FileKind;

    /// Works out the figure that a query asks for, but for the author's choices. `others` are the
    /// source's further files.
    fn study<'a>(
        &'a self,
        query: &'a Query,
        others: &'a [Rc<dyn File>],
        work: &'a Work,
    ) -> Pending<'a, Result<Study, Refusal>>;
}

/// Reads a query for a figure of a kind of file. Without a kind it is a link.
pub fn read_query(text: &str, kind: Option<FileKind>) -> Result<Query, Refusal> {
    let grammar = match kind {
        Some(FileKind::Demo) => &views::demo::GRAMMAR,
        Some(FileKind::Recording) => &views::recording::GRAMMAR,
        _ => &views::GRAMMAR,
    };
    Ok(Query::read(grammar, text)?)
}

impl Source {
    /// A query for a figure of these files. With no files it is a link.
    pub fn new(query: &str, files: Vec<Rc<dyn File>>) -> Result<Self, Refusal> {
        let query = match files.first().map(|file| file.kind()) {
            Some(FileKind::Demo) if files.len() > 1 => views::demo::read_race(query)?,
            kind => read_query(query, kind)?,
        };
        Ok(Self { query, files })
    }

    /// The work that gives its figure.
    pub fn task(self) -> Task<Study> {
        let Self { query, mut files } = self;
        if files.is_empty() {
            return answer(Link { query });
        }
        let first = files.remove(0);
        Task::new(async move |work| {
            assemble::of_file(&query, first.study(&query, &files, work).await?)
        })
    }
}

impl From<Link> for Source {
    fn from(Link { query }: Link) -> Self {
        let files = Vec::new();
        Self { query, files }
    }
}

fn answer(link: Link) -> Task<Study> {
    let work = Rc::new(Work::default());
    let question = Question::new(&link.query, Rc::clone(&work));
    let asked = Rc::new((link, question));
    let watched = Rc::clone(&asked);
    let study = async move {
        let (link, question) = &*asked;
        let answer = STUDIES[link.query.view_index()](question).await;
        assemble::of_link(link, question, answer)
    };
    Task::watched(work, study, move || {
        let (link, question) = &*watched;
        if question.work.is_hopeless(MAX_STEPS) {
            return Err(Refusal::TooMuchWork {
                max_steps: MAX_STEPS,
                advice: advice::for_less_work(link),
            });
        }
        let preview = question.take_preview();
        Ok(preview.and_then(|answer| assemble::preview(link, question, answer)))
    })
}
