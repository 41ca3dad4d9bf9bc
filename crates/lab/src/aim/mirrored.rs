//! The most speed that any yaw leaves after rounding, for a velocity and its mirror images at once.
//!
//! It halves arcs of yaw as `best_yaw` does, but goes by the bounds alone. So its answer owes nothing
//! to any last bit, which is all that can differ between the images. A split command is taken a
//! step at a time: an arc goes on to the next once all its yaws leave one velocity.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::f64::consts::TAU;

use hangtime_core::{Snap, Vec3};

use super::bounds::{Arc, Bound};
use super::forecast::Forecast;
use super::probe::Aim;
use crate::work::Work;
use crate::yaw::yaw_count;

/// In radians: how nearly the wishes of the yaws must be their own mirror image.
const MIRROR_SLACK: f64 = 3e-7;

/// A command that is rounded, and acts alike on a velocity and its mirror images.
pub(crate) struct Mirrored {
    forecast: Forecast,
}

impl Aim<'_> {
    /// For a player who has nothing to touch.
    pub fn mirrored(&self) -> Option<Mirrored> {
        let yaws_a_radian = f64::from(yaw_count(self.profile())) / TAU;
        let half_yaws = 2.0 * self.wish_offset * yaws_a_radian;
        let is_even = (half_yaws - half_yaws.round()).abs() < 2.0 * MIRROR_SLACK * yaws_a_radian;
        let rounds = self.simulation.rules().rounding() != Snap::None;
        let has_no_friction = self.velocity == self.simulation.body().velocity;
        (rounds && is_even && has_no_friction && self.can_be_bounded()).then(|| Mirrored {
            forecast: Forecast::in_open_air(self),
        })
    }
}

impl Mirrored {
    /// A best yaw and the speed that it leaves, or `None` where the last bits could decide.
    pub fn top_speed(&mut self, velocity: Vec3, work: &Work) -> Option<(i32, f64)> {
        let cost_before = self.forecast.cost();
        let first_arcs = self.forecast.first_arcs();
        let mut search = Search {
            forecast: &mut self.forecast,
            best: (0, f64::MIN),
            doubtful: f64::MIN,
            open: BinaryHeap::with_capacity(64),
        };
        for arc in first_arcs {
            search.add(arc, 0, Bound::at(velocity));
        }
        while let Some(piece) = search.open.pop()
            && piece.most > search.best.1
        {
            search.split(&piece);
        }
        let Search { best, doubtful, .. } = search;
        work.spend(self.forecast.cost() - cost_before);
        (best.1 >= doubtful).then_some(best)
    }

    /// Whether what this yaw leaves is clear of every last bit.
    pub fn is_sure(&mut self, velocity: Vec3, yaw: i32) -> bool {
        let arc = self.forecast.arc_of(yaw);
        self.forecast.bound(velocity, &arc).is_one_velocity()
    }
}

struct Search<'a> {
    forecast: &'a mut Forecast,
    /// A yaw, and the speed that it is sure to leave.
    best: (i32, f64),
    /// The most that might be left by a yaw whose outcome the bounds can't tell.
    doubtful: f64,
    /// The pieces that might beat the best, the most promising first.
    open: BinaryHeap<Piece>,
}

/// An arc of yaws, followed as far as they all leave one velocity.
struct Piece {
    arc: Arc,
    /// The first step at which they might part.
    step: usize,
    /// The one velocity that this step meets.
    before: Bound,
    /// No yaw of it leaves more speed at the command's end.
    most: f64,
}

impl Search<'_> {
    fn add(&mut self, arc: Arc, first: usize, mut before: Bound) {
        for step in first..self.forecast.steps() {
            let after = self.forecast.step(step, &before, &arc);
            if !after.is_one_velocity() {
                let end = self.forecast.bound_from(step + 1, after, &arc);
                let most = end.greatest_speed();
                if most > self.best.1 {
                    self.open.push(Piece {
                        arc,
                        step,
                        before,
                        most,
                    });
                }
                return;
            }
            before = after;
        }
        self.offer(arc.first, before.greatest_speed());
    }

    fn offer(&mut self, yaw: i32, speed: f64) {
        if speed > self.best.1 {
            self.best = (yaw, speed);
        }
    }

    fn split(&mut self, piece: &Piece) {
        if piece.arc.width == 1 {
            return self.settle(piece);
        }
        for half in piece.arc.halves() {
            self.add(half, piece.step, piece.before);
        }
    }

    /// An arc that is one yaw wide has one yaw in it, whose own bound is far smaller.
    fn settle(&mut self, piece: &Piece) {
        let yaw = piece.arc.first;
        let alone = self.forecast.arc_of(yaw);
        let bound = self.forecast.bound_from(piece.step, piece.before, &alone);
        let most = bound.greatest_speed();
        if bound.is_one_velocity() {
            self.offer(yaw, most);
        } else {
            self.doubtful = self.doubtful.max(most);
        }
    }
}

/// Where two pieces promise alike, the wider is the likelier to have a half that is sure.
impl Ord for Piece {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_promise = self.most.total_cmp(&other.most);
        by_promise.then(self.arc.width.cmp(&other.arc.width))
    }
}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Piece {}
