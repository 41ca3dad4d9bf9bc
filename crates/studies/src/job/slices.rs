//! Long studies, run in slices. A study is an `async fn` only so that it can pause: there is no
//! runtime, and [`Job::advance`] simply polls it.

use std::rc::Rc;
use std::task::Poll;

use hangtime_figure::Figure;
use hangtime_lab::Work;
use hangtime_recording::{Comparison, Recording};

use super::link::Link;
use super::study::Study;
use super::{advice, assemble};
use crate::refusal::Refusal;
use crate::views::{EARLY_STUDIES, Pending, Question, STUDIES, StudyFn, recording};

/// The most engine steps that one link may ask for.
const MAX_STEPS: u64 = 200_000_000;

/// A study under way. Dropping it cancels it.
pub struct Job {
    work: Rc<Work>,
    study: Pending<'static, Result<Study, Refusal>>,
    /// A file has neither a link nor previews.
    asked: Option<Rc<(Link, Question)>>,
}

/// Where a job has got to.
pub enum Progress {
    /// It needs more slices.
    Working {
        /// Of the present stage, from 0 to 1.
        fraction: f64,
        /// The quick part of the figure, when it is newly ready.
        preview: Option<Box<Figure>>,
    },
    /// It has finished.
    Done(Box<Study>),
}

impl Job {
    /// Answers a link. Nothing is run until it is advanced.
    pub fn new(link: Link) -> Self {
        Self::with_study(STUDIES[link.query.view_index()], link)
    }

    /// The same, if its view is in the page's first download. It is not a public interface.
    #[doc(hidden)]
    pub fn if_early(link: Link) -> Option<Self> {
        Some(Self::with_study(
            EARLY_STUDIES[link.query.view_index()]?,
            link,
        ))
    }

    fn with_study(study: StudyFn, link: Link) -> Self {
        let work = Rc::new(Work::default());
        let question = Question::new(&link.query, Rc::clone(&work));
        let asked = Rc::new((link, question));
        let shared = Rc::clone(&asked);
        let study = Box::pin(async move {
            let (link, question) = &*shared;
            let answer = study(question).await;
            assemble::of_link(link, question, answer)
        });
        Self {
            work,
            study,
            asked: Some(asked),
        }
    }

    /// Charts a recording, and compares its states with the game's.
    pub fn of_recording(recording: Recording, comparison: Comparison) -> Self {
        Self::of_recording_between(recording, comparison, [None; 2])
    }

    /// The same, showing only the time between these seconds. An end that is `None` is the run's.
    pub fn of_recording_between(
        recording: Recording,
        comparison: Comparison,
        seconds: [Option<f64>; 2],
    ) -> Self {
        Self::of_file(async move |work| {
            let checked = recording::study(recording, comparison, work).await;
            Ok(assemble::of_recording(checked, seconds))
        })
    }

    /// A study that has no link, and so no previews. It is given the account of its work.
    pub(super) fn of_file(
        study: impl AsyncFnOnce(&Work) -> Result<Study, Refusal> + 'static,
    ) -> Self {
        let work = Rc::new(Work::default());
        let shared = Rc::clone(&work);
        Self {
            work,
            study: Box::pin(async move { study(&shared).await }),
            asked: None,
        }
    }

    /// Runs for about this many engine steps. Don't call it again once it is done or refused.
    pub fn advance(&mut self, steps: u32) -> Result<Progress, Refusal> {
        let outcome = self.work.slice(steps.into(), self.study.as_mut());
        // A file has limits of its own.
        if let Some((link, _)) = self.asked.as_deref()
            && self.work.is_hopeless(MAX_STEPS)
        {
            return Err(too_much_work(link));
        }
        Ok(match outcome {
            Poll::Ready(study) => Progress::Done(Box::new(study?)),
            Poll::Pending => Progress::Working {
                fraction: self.work.fraction(),
                preview: self.take_preview(),
            },
        })
    }

    /// Runs all the slices that are left.
    pub fn finish(mut self) -> Result<Study, Refusal> {
        loop {
            if let Progress::Done(study) = self.advance(1 << 16)? {
                return Ok(*study);
            }
        }
    }

    fn take_preview(&mut self) -> Option<Box<Figure>> {
        let (link, question) = self.asked.as_deref()?;
        let preview = assemble::preview(link, question, question.take_preview()?)?;
        Some(Box::new(preview.figure))
    }
}

fn too_much_work(link: &Link) -> Refusal {
    Refusal::TooMuchWork {
        max_steps: MAX_STEPS,
        advice: advice::for_less_work(link),
    }
}
