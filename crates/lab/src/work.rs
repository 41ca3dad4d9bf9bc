//! Counting work, and pausing it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How much of a stage is run before its total is projected from the part that is done.
const SAMPLE_STEPS: u64 = 2_000_000;
/// Until this much is spent, giving up loses less than a second.
const EARLY_STEPS: u64 = 4_000_000;
/// By this much it would lose several, and the work is finished instead.
const PATIENT_STEPS: u64 = 16_000_000;

/// The account of some measures: what they have cost, and when they must pause.
///
/// Work is counted in steps of the game, not in time, so it is the same on every machine.
#[derive(Default)]
pub struct Work {
    spent: Cell<u64>,
    /// Without a slice, nothing pauses.
    slice_end: Cell<Option<u64>>,
    spent_before_stage: Cell<u64>,
    fraction: Cell<f64>,
    /// How many parts the stage has, while its first is under way.
    parts: Cell<Option<usize>>,
    greatest_projection: Cell<f64>,
    greatest_early_projection: Cell<f64>,
}

/// Runs a measure to its end.
pub fn finish<T>(measure: impl Future<Output = T>) -> T {
    let mut measure = pin!(measure);
    loop {
        if let Poll::Ready(result) = poll(measure.as_mut()) {
            return result;
        }
    }
}

fn poll<T>(measure: Pin<&mut dyn Future<Output = T>>) -> Poll<T> {
    measure.poll(&mut Context::from_waker(Waker::noop()))
}

impl Work {
    /// Runs a measure that was given this account, for about this many steps.
    pub fn slice<T>(&self, steps: u64, measure: Pin<&mut dyn Future<Output = T>>) -> Poll<T> {
        self.slice_end
            .set(Some(self.spent.get().saturating_add(steps)));
        let outcome = poll(measure);
        self.slice_end.set(None);
        if let Some(parts) = self.parts.get() {
            self.project_stage(1.0 / parts as f64);
        }
        outcome
    }

    /// Gives the thread back if the slice is used up.
    pub fn pause(&self) -> impl Future<Output = ()> {
        poll_fn(|_| match self.slice_end.get() {
            Some(end) if self.spent.get() > end => Poll::Pending,
            _ => Poll::Ready(()),
        })
    }

    /// Gives the thread back now, so that whoever runs the slices sees what has been foreseen.
    pub async fn end_slice(&self) {
        self.slice_end.update(|end| end.and(Some(0)));
        self.pause().await;
    }

    /// Begins a stage that reports its own progress.
    pub fn begin_stage(&self) {
        self.spent_before_stage.set(self.spent.get());
        self.fraction.set(0.0);
        self.parts.set(None);
    }

    /// Says how many like parts the stage has, so that a first one that drags on can stand for them
    /// before it is done.
    pub fn expect_parts(&self, parts: usize) {
        self.parts.set(Some(parts));
    }

    /// Reports how much of the present stage is done.
    pub fn progress(&self, done: usize, total: usize) {
        let fraction = (done as f64 / total as f64).min(1.0);
        self.fraction.set(fraction);
        self.parts.set(None);
        if done > 0 {
            self.project_stage(fraction);
        }
    }

    /// The same, where `share` of the part after those that are `done` is done too.
    pub fn progress_within(&self, done: usize, share: f64, total: usize) {
        const SHARES: usize = 1000;
        self.progress(
            done * SHARES + (share * SHARES as f64) as usize,
            total * SHARES,
        );
    }

    /// Reports how much is done, for work that has limits of its own and must not be given up as too long.
    pub fn show_progress(&self, fraction: f64) {
        self.fraction.update(|shown| shown.max(fraction).min(1.0));
    }

    /// Runs a job for each item, and gives their results in order.
    #[cfg(not(feature = "threads"))]
    pub async fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        job: impl AsyncFn(&T, &Work) -> R + Sync,
    ) -> Vec<R> {
        let mut results = Vec::new();
        for item in items {
            results.push(job(item, self).await);
            self.pause().await;
        }
        results
    }

    /// Runs a job for each item, on every core, and gives their results in order.
    #[cfg(feature = "threads")]
    pub async fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        job: impl AsyncFn(&T, &Work) -> R + Sync,
    ) -> Vec<R> {
        use rayon::prelude::*;
        let with_cost = |item| {
            let own = Work::default();
            (finish(job(item, &own)), own.spent())
        };
        let (results, costs): (Vec<R>, Vec<u64>) =
            items.par_iter().with_max_len(1).map(with_cost).unzip();
        self.spend(costs.iter().sum());
        self.pause().await;
        results
    }

    /// Reports that about this many more steps are to come.
    pub fn foresee(&self, steps: u64) {
        self.project(self.spent.get() as f64 + steps as f64);
    }

    /// How much of the present stage is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.fraction.get()
    }

    /// Whether the work has cost more than this many steps, or its progress says that it will.
    pub fn exceeds(&self, steps: u64) -> bool {
        self.spent.get() > steps || self.greatest_projection.get() > steps as f64
    }

    /// Whether to give up under this limit. Early on, any projection past it is enough. Later the
    /// caller has waited, so a projection must have been wrong by more than double. Later still, a
    /// refusal would waste too long a wait, and there is none.
    pub fn is_hopeless(&self, limit: u64) -> bool {
        let is_too_much = self.greatest_early_projection.get() > limit as f64
            || self.exceeds(limit.saturating_mul(2));
        is_too_much && self.spent.get() < PATIENT_STEPS
    }

    /// Counts work that costs about as much as this many steps.
    pub fn spend(&self, steps: u64) {
        self.spent.set(self.spent.get() + steps);
    }

    /// The steps so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Where the stage so far is this share of it.
    fn project_stage(&self, fraction: f64) {
        let before = self.spent_before_stage.get();
        let in_stage = self.spent.get() - before;
        if in_stage > SAMPLE_STEPS {
            self.project(before as f64 + in_stage as f64 / fraction);
        }
    }

    fn project(&self, steps: f64) {
        let is_first = self.greatest_projection.get() == 0.0;
        self.greatest_projection
            .update(|greatest| greatest.max(steps));
        if is_first || self.spent.get() < EARLY_STEPS {
            self.greatest_early_projection
                .update(|greatest| greatest.max(steps));
        }
    }
}
