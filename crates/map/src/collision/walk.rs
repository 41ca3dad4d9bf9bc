//! Taking a move down the tree (`CM_TraceThroughTree`). This decides which brushes are tried, and in
//! what order.

use hangtime_core::{Sweep, Vec3};

use super::trace::Trace;
use super::{Child, Node};

/// The engine takes a box to reach this far across a slanted plane, and so goes down both sides of
/// nearly all of them. The true reach would be quicker, but changes some sweeps.
const SLANTED_REACH: f32 = 2048.0;

/// One end of a piece of the move.
#[derive(Clone, Copy)]
struct End {
    at: Vec3,
    fraction: f32,
}

impl End {
    #[inline(always)]
    fn toward(self, other: Self, share: f32) -> Self {
        Self {
            at: self.at.toward(other.at, share),
            fraction: self.fraction + (other.fraction - self.fraction) * share,
        }
    }
}

impl Trace<'_> {
    #[inline]
    pub(super) fn walk_tree(&mut self) {
        let start = End {
            at: self.from,
            fraction: 0.0,
        };
        let end = End {
            at: self.to,
            fraction: 1.0,
        };
        self.visit(&self.world.root, start, end);
    }

    /// Takes a piece down from a node. A child that the swept box misses is passed over wherever
    /// the piece is split, since only there can that save much.
    fn visit(&mut self, top: &Child, mut start: End, end: End) {
        let world = self.world;
        let mut child = top;
        while !child.is_leaf {
            let node = &world.nodes[child.index as usize];
            let ([first, last], reach) = self.heights(node, start.at, end.at);
            if first >= reach + 1.0 && last >= reach + 1.0 {
                child = &node.children[0];
            } else if first < -reach - 1.0 && last < -reach - 1.0 {
                child = &node.children[1];
            } else {
                let (near, [leaves_near, enters_far]) = split(first, last, reach);
                if !self.swept.misses(&node.children[near].bounds) {
                    self.visit(&node.children[near], start, start.toward(end, leaves_near));
                }
                child = &node.children[1 - near];
                start = start.toward(end, enters_far);
                if self.hit.sweep.fraction <= start.fraction || self.swept.misses(&child.bounds) {
                    return;
                }
            }
        }
        if !self.swept.misses(&child.bounds) {
            self.sweep_group(&world.leaves[child.index as usize].group);
        }
    }

    /// How far a piece's ends are in front of a node's plane, and how far the shape reaches across it.
    #[inline(always)]
    fn heights(&self, node: &Node, start: Vec3, end: Vec3) -> ([f32; 2], f32) {
        let (distance, half) = (node.plane.distance, self.shape.bounds.max);
        match node.axis {
            Some(0) => ([start.x - distance, end.x - distance], half.x),
            Some(1) => ([start.y - distance, end.y - distance], half.y),
            Some(_) => ([start.z - distance, end.z - distance], half.z),
            None => (
                [node.plane.height(start), node.plane.height(end)],
                if self.is_point { 0.0 } else { SLANTED_REACH },
            ),
        }
    }
}

/// The child that a piece meets first, and the shares of it at which it leaves that and enters the other.
#[inline(always)]
fn split(first: f32, last: f32, reach: f32) -> (usize, [f32; 2]) {
    const MARGIN: f64 = Sweep::STAND_OFF as f64;
    // The one place where the engine's collision works in 64 bits.
    let share = |height: f32, margin: f64| {
        let share = ((f64::from(height) + margin) * f64::from(1.0 / (first - last))) as f32;
        share.clamp(0.0, 1.0)
    };
    if first > last {
        (
            0,
            [share(first + reach, MARGIN), share(first - reach, -MARGIN)],
        )
    } else if first < last {
        (
            1,
            [share(first - reach, MARGIN), share(first + reach, MARGIN)],
        )
    } else {
        (0, [1.0, 0.0])
    }
}
