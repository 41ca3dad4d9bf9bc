//! The one way to a figure, from a link or from a user's files.

use std::any::Any;
use std::rc::Rc;

use hangtime_files::FileKind;
use hangtime_lab::Work;
use hangtime_links::Query;
use hangtime_map::Maps;

use super::link::Link;
use super::study::Study;
use super::task::Task;
use super::{advice, assemble};
use crate::refusal::Refusal;
use crate::views::{self, Answer, Question, STUDIES};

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

    /// The work that gives the figure that a query asks for. `others` are the source's further files.
    fn task(self: Rc<Self>, query: Query, others: Vec<Rc<dyn File>>) -> Task<Study>;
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
    /// A query for a figure of these files. With no files, or with [`Maps`] alone, it is a link.
    pub fn new(query: &str, files: Vec<Rc<dyn File>>) -> Result<Self, Refusal> {
        let query = match files.first().map(|file| file.kind()) {
            Some(FileKind::Demo) if files[1..].iter().any(|it| it.kind() == FileKind::Demo) => {
                views::demo::read_race(query)?
            }
            kind => read_query(query, kind)?,
        };
        Ok(Self { query, files })
    }

    /// The work that gives its figure.
    pub fn task(self) -> Task<Study> {
        let Self { query, mut files } = self;
        if files.is_empty() {
            return without_files(Link { query });
        }
        files.remove(0).task(query, files)
    }
}

/// With no map at hand but the project's own.
impl From<Link> for Source {
    fn from(Link { query }: Link) -> Self {
        let files: Vec<Rc<dyn File>> = vec![Rc::new(Maps::default())];
        Self { query, files }
    }
}

pub(super) fn without_files(link: Link) -> Task<Study> {
    let (index, map) = (link.query.view_index(), link.map());
    answer(link, async move |question| match map {
        Some(name) => Err(Refusal::MissingMap(name)),
        None => Ok(STUDIES[index](question).await),
    })
}

/// The task of a link, which shows its previews and gives up if it is too much work.
pub(super) fn answer(
    link: Link,
    study: impl AsyncFnOnce(&Question) -> Result<Answer, Refusal> + 'static,
) -> Task<Study> {
    let work = Rc::new(Work::default());
    let question = Question::new(&link.query, Rc::clone(&work));
    let asked = Rc::new((link, question));
    let watched = Rc::clone(&asked);
    let study = async move {
        let (link, question) = &*asked;
        let answer = study(question).await?;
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
