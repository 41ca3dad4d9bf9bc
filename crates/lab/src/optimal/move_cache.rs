//! The furthest move from a velocity to each that can follow it.
//!
//! A velocity stays in a search's beam for several frames, and comes up again in the search for
//! another ledge, so its moves are listed once and kept.

use std::ops::Range;

use hangtime_core::Vec3;
use rustc_hash::FxHashMap;

use super::step_model::{Move, Resolution, StepModel};
use crate::bearing::Bearing;
use crate::work::Work;

/// A move that gives up more speed than this never pays.
const MAX_LOSS: f64 = 1.0;
/// Past this many, all are forgotten, which bounds the memory.
const MAX_KEPT: usize = 500_000;
/// Following this many moves costs about as much as a step of the game.
const MOVES_A_STEP: usize = 8;

pub(super) struct MoveCache {
    across: Bearing,
    moves: Vec<Move>,
    /// By model, and by the bits of the velocity: a start need not be whole.
    listed: FxHashMap<(usize, [u32; 2]), Range<usize>>,
}

impl MoveCache {
    pub fn new(across: Bearing) -> Self {
        Self {
            across,
            moves: Vec::new(),
            listed: FxHashMap::default(),
        }
    }

    /// `index` tells the model from the jump's others.
    pub fn moves(
        &mut self,
        velocity: Vec3,
        index: usize,
        model: &mut StepModel,
        work: &Work,
    ) -> &[Move] {
        if self.moves.len() > MAX_KEPT {
            self.moves.clear();
            self.listed.clear();
        }
        let key = (index, [velocity.x, velocity.y].map(f32::to_bits));
        let range = self.listed.entry(key).or_insert_with(|| {
            let first = self.moves.len();
            let all = model.moves(velocity, MAX_LOSS, Resolution::Edges, work);
            let by_cell = all.chunk_by(|a, b| a.cell == b.cell);
            self.moves
                .extend(by_cell.map(|alike| furthest(alike, self.across)));
            first..self.moves.len()
        });
        work.spend(1 + (range.len() / MOVES_A_STEP) as u64);
        &self.moves[range.clone()]
    }
}

fn furthest(moves: &[Move], across: Bearing) -> Move {
    let mut best = moves[0];
    for &other in moves {
        if across.along(other.unrounded) > across.along(best.unrounded) {
            best = other;
        }
    }
    best
}
