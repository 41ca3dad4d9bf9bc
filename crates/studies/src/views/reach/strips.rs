//! The frame rates that make a crossing.

use hangtime_figure::Cell;
use hangtime_lab::Work;
use hangtime_links::Series;
use hangtime_links::common::is_human;

use super::task::Task;
use crate::views::shared::numbers::samples;
use crate::views::shared::rates::Rates;

/// Every whole frame rate between these is tried.
pub(super) const MIN_TRIED_FPS: u32 = 20;
pub(super) const MAX_TRIED_FPS: u32 = 1000;
/// How many rates stand for all in an estimate of the work.
const SAMPLED_RATES: usize = 3;
/// Where more rates than this differ, as they do without a cap, a search at each would take minutes.
const MAX_SEARCHED_RATES: usize = 100;

/// Series that differ only in frame rate share one.
pub(super) struct Strip<'a> {
    /// The first that has it.
    pub series: &'a Series,
    task: Task,
    /// `None` until they have been tried.
    pub rates: Option<Vec<Rates>>,
}

pub(super) fn of(all: &[Series]) -> Vec<Strip<'_>> {
    let mut strips = Vec::new();
    // One of a human's tries says nothing of which rates make it.
    for series in all.iter().filter(|series| !is_human(series)) {
        let task = Task::of(series).at_fps(MIN_TRIED_FPS);
        if place_of(&strips, task) == strips.len() {
            strips.push(Strip {
                series,
                task,
                rates: None,
            });
        }
    }
    strips
}

/// The index of a task's strip, or else the one after the last.
pub(super) fn place_of(strips: &[Strip], task: Task) -> usize {
    let task = task.at_fps(MIN_TRIED_FPS);
    strips.iter().take_while(|strip| strip.task != task).count()
}

/// About how many steps [`try_rates`] will take.
pub(super) async fn foresee(strips: &[Strip<'_>], work: &Work) -> u64 {
    let mut steps = 0;
    for strip in strips {
        for (run, count) in samples(&strip.runs_alike(), SAMPLED_RATES) {
            let task = strip.task.at_fps(run.first);
            steps += task.foresee(task.ledge, work).await * count;
            work.foresee(steps);
        }
    }
    steps
}

pub(super) async fn try_rates(strips: &mut [Strip<'_>], work: &Work) {
    let total = strips.iter().map(|strip| strip.runs_alike().len()).sum();
    let mut done = 0;
    work.expect_parts(total);
    for strip in strips {
        let mut made = Vec::new();
        let mut task = strip.task;
        task.is_optimal &= !strip.has_stand_in();
        for Rates { first, last } in strip.runs_alike() {
            if task.at_fps(first).is_made(work).await {
                made.extend(first..=last);
            }
            done += 1;
            work.progress(done, total);
            work.pause().await;
        }
        strip.rates = Some(Rates::runs_of(made));
    }
}

impl Strip<'_> {
    /// As the table has it.
    pub fn cell(&self) -> Cell {
        let runs: Vec<_> = self.rates.iter().flatten().map(Rates::to_string).collect();
        if runs.is_empty() {
            Cell::Null
        } else {
            Cell::Text(runs.join(", "))
        }
    }

    /// Whether the best yaw stands in for a perfect run.
    pub fn has_stand_in(&self) -> bool {
        self.task.is_optimal && self.runs_alike().len() > MAX_SEARCHED_RATES
    }

    /// Each is of rates that give the very same frames. A cap that the client ignores is in none.
    fn runs_alike(&self) -> Vec<Rates> {
        let clock = self.task.setup.clock();
        let is_own = |&fps: &u32| !clock.at_fps(fps.into()).is_ignored();
        let rates: Vec<_> = (MIN_TRIED_FPS..=MAX_TRIED_FPS).filter(is_own).collect();
        let alike = rates.chunk_by(|&a, &b| clock.at_fps(a.into()).is_same_at(b.into()));
        alike
            .map(|run| Rates {
                first: run[0],
                last: run[run.len() - 1],
            })
            .collect()
    }
}
