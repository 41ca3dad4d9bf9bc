//! The best sequence of yaws, where the best style takes the best yaw for one step at a time.
//!
//! Once rounded, the horizontal velocity is a pair of whole numbers, and on level ground it has no
//! say in when the player lands. So a rehearsal tells what every step will be, and a search need
//! only follow pairs. It gives a [`Route`], which counts for nothing until the engine has flown it.

mod fastest;
mod leap;
mod move_cache;
mod ring;
mod route;
mod schedule;
mod step_model;

pub(crate) use fastest::fastest;
pub(crate) use leap::Leap;
pub(crate) use route::Scripted;

/// How the best run was looked for. Neither way is a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Whole sequences of yaws were searched, through the velocities that rounding allows.
    Search,
    /// No search of sequences applies, so several greedy pilots were tried.
    Trials,
}

/// Counted from 1. If there are fewer, it is below them all.
fn nth_greatest(mut values: Vec<f64>, nth: usize) -> f64 {
    match values.len().checked_sub(nth) {
        Some(index) => *values.select_nth_unstable_by(index, f64::total_cmp).1,
        None => f64::MIN,
    }
}
