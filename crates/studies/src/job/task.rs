//! Long work, run in slices. It is written as an `async fn` only so that it can pause: there is no
//! runtime, and [`Task::advance`] simply polls it.

use std::rc::Rc;
use std::task::Poll;

use hangtime_figure::Figure;
use hangtime_lab::Work;

use crate::refusal::Refusal;
use crate::views::Pending;

/// Work under way, such as reading a file or working out a figure. Dropping it cancels it.
pub struct Task<T> {
    work: Rc<Work>,
    pending: Pending<'static, Result<T, Refusal>>,
    after_slice: Box<dyn Fn() -> Result<Option<Figure>, Refusal>>,
}

/// Where a task has got to.
pub enum Progress<T> {
    /// The task needs more slices.
    Working {
        /// How much of the present stage is done, from 0 to 1.
        fraction: f64,
        /// The quick part of a figure, when it is newly ready.
        preview: Option<Box<Figure>>,
    },
    /// The task has finished.
    Done(T),
}

impl<T: 'static> Task<T> {
    /// A task with no previews and no limit on its work. Nothing is run until it is advanced.
    pub(super) fn new(run: impl AsyncFnOnce(&Work) -> Result<T, Refusal> + 'static) -> Self {
        let work = Rc::new(Work::default());
        let account = Rc::clone(&work);
        Self::watched(work, async move { run(&account).await }, || Ok(None))
    }

    /// A task that is looked at after each slice, to take a preview of it or to give it up.
    pub(super) fn watched(
        work: Rc<Work>,
        pending: impl Future<Output = Result<T, Refusal>> + 'static,
        after_slice: impl Fn() -> Result<Option<Figure>, Refusal> + 'static,
    ) -> Self {
        Self {
            work,
            pending: Box::pin(pending),
            after_slice: Box::new(after_slice),
        }
    }

    /// This task, with its result changed once it has one.
    pub fn map<U>(self, change: impl FnOnce(T) -> U + 'static) -> Task<U> {
        Task {
            work: self.work,
            pending: Box::pin(async move { self.pending.await.map(change) }),
            after_slice: self.after_slice,
        }
    }

    /// Runs for about this many engine steps. Don't call it again once it is done or refused.
    pub fn advance(&mut self, steps: u32) -> Result<Progress<T>, Refusal> {
        let polled = self.work.slice(steps.into(), self.pending.as_mut());
        let preview = (self.after_slice)()?;
        Ok(match polled {
            Poll::Ready(result) => Progress::Done(result?),
            Poll::Pending => Progress::Working {
                fraction: self.work.fraction(),
                preview: preview.map(Box::new),
            },
        })
    }

    /// Runs all the slices that are left.
    pub fn finish(mut self) -> Result<T, Refusal> {
        loop {
            if let Progress::Done(result) = self.advance(1 << 16)? {
                return Ok(result);
            }
        }
    }
}
