//! Every fast velocity that a run-up can end on, and the shortest way to each.
//!
//! Friction keeps them all within a thin ring. The greedy run-up is followed as far as its inner
//! edge, and from there the search is breadth first.

use hangtime_core::Vec3;
use rustc_hash::FxHashSet;

use super::route::{Node, Tree};
use super::schedule::Schedule;
use super::step_model::{Cell, Resolution, StepModel};
use crate::run_up::{Circling, RunUp};
use crate::work::Work;
use crate::yaw::direction_of;

/// How far below the greedy run-up's last speed the ring begins.
const WIDTH: f64 = 10.0;
/// The usual rules give under 45,000. Without friction there is no end to them.
const MAX_ENDS: usize = 120_000;

/// The run-ups that a search may choose from.
pub(super) struct Ring {
    /// They all begin with some of this one.
    greedy: RunUp,
    shared_steps: usize,
    /// `None` where the greedy run-up is the only one.
    walk: Option<StepModel>,
    tree: Tree,
    /// By node: the velocity, and how many steps beyond the shared ones it takes.
    ends: Vec<(Vec3, usize)>,
    is_explored: bool,
}

impl Ring {
    /// With `toward`, the start is turned so that the ring is entered in that direction. Then no
    /// run-up to a velocity near it loops out beyond its own end.
    pub async fn new(mut greedy: RunUp, toward: Option<f64>, work: &Work) -> Self {
        let walk = even_walk(&greedy, work).await;
        let mut shared_steps = greedy.steps();
        if walk.is_some() {
            if let Some(toward) = toward {
                let turn =
                    greedy.facing() - direction_of(greedy.track.body(entry(&greedy)).velocity);
                let circling = Circling::long(&greedy.setup);
                greedy = greedy.turned_to(toward + turn, circling, work);
            }
            shared_steps = entry(&greedy);
        }
        Self {
            ends: vec![(greedy.track.body(shared_steps).velocity.flat(), 0)],
            greedy,
            shared_steps,
            walk,
            tree: Tree::new(1),
            is_explored: false,
        }
    }

    pub fn has_choices(&self) -> bool {
        self.walk.is_some()
    }

    /// No run-up ends faster. It needs no search.
    pub fn speed_bound(&self) -> f64 {
        let first = self.ends[0].0.level_length();
        let Some(walk) = &self.walk else {
            return first;
        };
        let mut speed = first;
        for _ in 0..MAX_ENDS {
            let next = walk.fastest_from(speed) + walk.most_rounding_gain();
            if next < speed + 1e-4 {
                break;
            }
            speed = next;
        }
        speed + 0.1
    }

    /// Their last velocities, in the order that [`Self::run_up`] counts them.
    pub async fn velocities(&mut self, work: &Work) -> Vec<Vec3> {
        if !self.is_explored {
            self.explore(work).await;
            self.is_explored = true;
        }
        self.ends.iter().map(|&(velocity, _)| velocity).collect()
    }

    pub fn run_up(&self, end: usize, work: &Work) -> RunUp {
        let (_, yaws) = self.tree.path(end as Node, self.ends[end].1);
        let turns = yaws
            .into_iter()
            .filter_map(|yaw| Some(self.walk.as_ref()?.command(yaw?)));
        let shared = self.greedy.commands().take(self.shared_steps);
        RunUp::of(&self.greedy.setup, shared.chain(turns), work)
    }

    async fn explore(&mut self, work: &Work) {
        let Some(walk) = &mut self.walk else {
            return;
        };
        let slowest = inner_edge(&self.greedy);
        let mut seen = FxHashSet::<Cell>::default();
        let mut node = 0;
        while node < self.ends.len() && self.ends.len() < MAX_ENDS {
            let (velocity, steps) = self.ends[node];
            let loss = walk.fastest_from(velocity.level_length()) - slowest + 1.0;
            for next in walk.moves(
                velocity,
                loss.clamp(1.0, 2.0 * WIDTH),
                Resolution::Cells,
                work,
            ) {
                let velocity = next.cell.velocity();
                if velocity.level_length() >= slowest && seen.insert(next.cell) {
                    self.tree.extend(node as Node, steps, next.yaw);
                    self.ends.push((velocity, steps + 1));
                }
            }
            node += 1;
            work.pause().await;
        }
    }
}

/// The step of a run-up, if all are alike. Otherwise its length would change the steps of the jump.
async fn even_walk(greedy: &RunUp, work: &Work) -> Option<StepModel> {
    let RunUp { setup, track, .. } = greedy;
    let mut schedule = Schedule::of(setup, track, 0..track.steps(), work).await?;
    let is_even =
        !setup.clock().is_uneven() && schedule.frames.iter().all(|&frame| frame == Some(0));
    schedule.models.pop().filter(|_| is_even)
}

fn inner_edge(greedy: &RunUp) -> f64 {
    greedy.end().velocity.level_length() - WIDTH
}

fn entry(greedy: &RunUp) -> usize {
    let is_inside = |&step: &usize| greedy.track.speed(step) < inner_edge(greedy);
    (0..greedy.steps()).take_while(is_inside).count()
}
