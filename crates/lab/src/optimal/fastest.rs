//! The chain of hops that ends fastest.
//!
//! In the air a player can keep any velocity, so each needs to be left by only once. What rounding
//! adds depends on the heading, and the best run gives up speed early to cross to a better one. So
//! a velocity is dropped only when it is well behind another on its own heading.

use hangtime_core::Vec3;
use rustc_hash::FxHashSet;

use super::nth_greatest;
use super::ring::Ring;
use super::route::{Node, Route, Tree};
use super::schedule::Schedule;
use super::step_model::{Cell, Resolution, StepModel};
use crate::run_up::RunUp;
use crate::track::Track;
use crate::work::Work;

/// Headings are told apart in this many parts of an eighth of a turn. The others mirror it.
const SECTORS: usize = 90;
/// How far behind its sector's fastest a velocity may be.
const BAND: f64 = 3.0;
/// About how many velocities are left by in all, if a chain has two kinds of step. With more kinds it
/// is fewer in proportion. A chain that would need more follows only its fastest.
const MAX_DEPARTURES: usize = 6_000_000;

#[derive(Clone, Copy)]
struct State {
    velocity: Vec3,
    speed: f64,
    sector: usize,
    node: Node,
    /// A bit for each kind of step by which it has been left.
    left_by: u32,
}

struct Frontier {
    states: Vec<State>,
    /// The states' velocities, folded.
    cells: FxHashSet<Cell>,
    fastest: [f64; SECTORS + 1],
    tree: Tree,
    departures: usize,
}

/// The rehearsal makes the run-up and then the hops. It gives the route and the speed that it should
/// end at, or `None` if those steps can't be searched.
pub(crate) async fn fastest(
    run_up: &RunUp,
    rehearsal: &Track,
    work: &Work,
    progress: &dyn Fn(f64),
) -> Option<(Route, f64)> {
    let frames = run_up.steps()..rehearsal.steps();
    let mut schedule = Schedule::of(&run_up.setup, rehearsal, frames, work).await?;
    let mut ring = Ring::new(run_up.clone(), None, work).await;
    let mut frontier = Frontier::new(&ring.velocities(work).await);
    let budget = 2 * MAX_DEPARTURES / schedule.models.len().max(2);
    let count = schedule.frames.len();
    for (frame, model) in schedule.frames.iter().enumerate() {
        if let &Some(index) = model {
            let spare = budget.saturating_sub(frontier.departures);
            frontier.narrow(index, (2 * spare / (count - frame)).max(8));
            frontier
                .advance(frame, index, &mut schedule.models[index], work)
                .await;
        }
        progress((frame + 1) as f64 / count as f64);
    }
    let end = frontier
        .states
        .iter()
        .max_by(|a, b| a.speed.total_cmp(&b.speed))?;
    let (start, yaws) = frontier.tree.path(end.node, count);
    let run_up = ring.run_up(start, work);
    Some((Route { run_up, yaws }, end.speed))
}

impl Frontier {
    fn new(starts: &[Vec3]) -> Self {
        let mut frontier = Self {
            states: Vec::new(),
            cells: FxHashSet::default(),
            fastest: [0.0; SECTORS + 1],
            tree: Tree::new(starts.len()),
            departures: 0,
        };
        for (node, &velocity) in (0..).zip(starts) {
            if let Some(state) = frontier.admit(velocity) {
                frontier.states.push(State { node, ..state });
            }
        }
        frontier
    }

    /// A state for a velocity, unless it is known or too far behind.
    #[inline]
    fn admit(&mut self, velocity: Vec3) -> Option<State> {
        let cell = folded(velocity);
        let sector = (cell.1 as f32 / cell.0.max(1) as f32 * SECTORS as f32) as usize;
        let speed = velocity.level_length();
        let fastest = &mut self.fastest[sector];
        if speed < *fastest - BAND || !self.cells.insert(cell) {
            return None;
        }
        *fastest = fastest.max(speed);
        Some(State {
            velocity,
            speed,
            sector,
            node: 0,
            left_by: 0,
        })
    }

    /// Drops what has fallen behind, and then all but the fastest that some kind of step has yet to leave.
    fn narrow(&mut self, model: usize, most: usize) {
        let fastest = &self.fastest;
        let is_in_band = |state: &State| state.speed >= fastest[state.sector] - BAND;
        let waiting = self
            .states
            .iter()
            .filter(|state| state.left_by & 1 << model == 0 && is_in_band(state));
        let slowest = nth_greatest(waiting.map(|state| state.speed).collect(), most);
        self.states.retain(|state| {
            let stays = is_in_band(state) && state.speed >= slowest;
            if !stays {
                self.cells.remove(&folded(state.velocity));
            }
            stays
        });
    }

    async fn advance(&mut self, frame: usize, index: usize, model: &mut StepModel, work: &Work) {
        let bit = 1 << index;
        let mut leaving = Vec::new();
        self.states.retain_mut(|state| {
            let stays = model.can_keep(state.speed);
            if !stays || state.left_by & bit == 0 {
                leaving.push(*state);
            }
            if !stays {
                self.cells.remove(&folded(state.velocity));
            }
            state.left_by |= bit;
            stays
        });
        if self.states.is_empty() {
            self.fastest.fill(0.0);
        }
        work.spend(self.states.len() as u64 / 16);
        self.departures += leaving.len();
        for from in leaving {
            let moves = model.moves(from.velocity, BAND, Resolution::Cells, work);
            for alike in moves.chunk_by(|a, b| a.cell == b.cell) {
                if let Some(state) = self.admit(alike[0].cell.velocity()) {
                    let node = self.tree.extend(from.node, frame, alike[0].yaw);
                    self.states.push(State { node, ..state });
                }
            }
            work.pause().await;
        }
    }
}

/// The mirror image of a velocity that is in the first eighth of a turn.
#[inline]
fn folded(velocity: Vec3) -> Cell {
    let (x, y) = (velocity.x.abs() as i32, velocity.y.abs() as i32);
    Cell(x.max(y), x.min(y))
}
