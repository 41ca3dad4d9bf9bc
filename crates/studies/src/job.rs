//! Long studies, run in slices. A study is an `async fn` only so that it can pause: there is no
//! runtime, and [`Job::advance`] simply polls it.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use hangtime_figure::{Figure, number};
use hangtime_recording::{Comparison, Recording};

use crate::link::{Link, Refusal};
use crate::study::{Question, Study};
use crate::views;

/// The most engine steps that one link may ask for.
const MOST_STEPS: u64 = 200_000_000;
/// How much of a stage is run before its total is projected from the part that is done.
const SAMPLE_STEPS: u64 = 2_000_000;

pub(crate) type Pending<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A study under way. Dropping it cancels it.
pub struct Job {
    work: Rc<Work>,
    study: Pending<'static, Study>,
}

pub enum Progress {
    Working {
        /// Of the present stage, from 0 to 1.
        fraction: f64,
        /// The quick part of the figure, when it is newly ready.
        preview: Option<Box<Figure>>,
    },
    Done(Box<Study>),
}

impl Job {
    pub fn new(link: Link) -> Self {
        let work = Rc::new(Work::default());
        let question = Question::new(link, Rc::clone(&work));
        let study =
            Box::pin(async move { question.finish((question.link.view().study)(&question).await) });
        Self { work, study }
    }

    /// Charts a recording, and compares its states with the game's.
    pub fn of_recording(recording: Recording, comparison: Comparison) -> Self {
        let work = Rc::new(Work::default());
        let shared = Rc::clone(&work);
        Self {
            work,
            study: Box::pin(async move {
                views::recording::study(recording, comparison, &shared).await
            }),
        }
    }

    /// Runs for about this many engine steps. Don't call it again once it is done or refused.
    pub fn advance(&mut self, steps: u32) -> Result<Progress, Refusal> {
        let work = &self.work;
        work.pause_at.set(work.spent.get() + u64::from(steps));
        match self
            .study
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            _ if work.is_too_much() => Err(Refusal::from(format!(
                "This link asks for more than the limit of {} steps of the game. Use fewer series, a narrower range \
                 (min and max), a lower frame rate, no jitter, or a pilot other than best.",
                number::prose(MOST_STEPS as f64, 0)
            ))),
            Poll::Ready(study) => Ok(Progress::Done(Box::new(study))),
            Poll::Pending => Ok(Progress::Working {
                fraction: work.fraction.get(),
                preview: work.preview.take(),
            }),
        }
    }

    pub fn finish(mut self) -> Result<Study, Refusal> {
        loop {
            if let Progress::Done(study) = self.advance(1 << 16)? {
                return Ok(*study);
            }
        }
    }
}

/// A study's side of its job. Work is counted in steps, not time, so every machine refuses the
/// same links.
#[derive(Default)]
pub(crate) struct Work {
    spent: Cell<u64>,
    pause_at: Cell<u64>,
    spent_before_stage: Cell<u64>,
    fraction: Cell<f64>,
    projected_too_much: Cell<bool>,
    preview: RefCell<Option<Box<Figure>>>,
}

impl Work {
    pub fn spend(&self, steps: u64) {
        self.spent.set(self.spent.get() + steps);
    }

    pub fn is_slice_over(&self) -> bool {
        self.spent.get() > self.pause_at.get()
    }

    /// Gives the thread back if the slice is used up.
    pub fn pause(&self) -> impl Future<Output = ()> {
        poll_fn(|_| {
            if self.is_slice_over() {
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        })
    }

    /// Reports how much of the present stage is done.
    pub fn progress(&self, done: usize, total: usize) {
        let fraction = (done as f64 / total as f64).min(1.0);
        self.fraction.set(fraction);
        let (before, spent) = (self.spent_before_stage.get(), self.spent.get());
        if done > 0
            && spent - before > SAMPLE_STEPS
            && before as f64 + (spent - before) as f64 / fraction > MOST_STEPS as f64
        {
            self.projected_too_much.set(true);
        }
    }

    /// Hands over a figure to show while a slower stage runs.
    pub async fn show(&self, preview: Figure) {
        self.preview.replace(Some(Box::new(preview)));
        self.spent_before_stage.set(self.spent.get());
        self.fraction.set(0.0);
        poll_fn(|_| {
            if self.preview.borrow().is_some() {
                Poll::Pending
            } else {
                Poll::Ready(())
            }
        })
        .await;
    }

    fn is_too_much(&self) -> bool {
        self.projected_too_much.get() || self.spent.get() > MOST_STEPS
    }
}
