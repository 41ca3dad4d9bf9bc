//! The most speed that any yaw leaves after rounding, for a velocity and its mirror images at once.
//!
//! It halves arcs of yaw as `best_yaw` does, but goes by the bounds alone. So its answer owes nothing
//! to any last bit, which is all that can differ between the images. A split command is taken a
//! step at a time: an arc goes on to the next once all its yaws leave one velocity.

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
        };
        let mut pieces = first_arcs.map(|arc| search.piece(arc, 0, Bound::at(velocity)));
        pieces.sort_unstable_by(|a, b| b.most.total_cmp(&a.most));
        for piece in &pieces {
            search.descend(piece);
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
}

/// An arc of yaws, followed as far as they all leave one velocity.
struct Piece {
    arc: Arc,
    /// The first step at which they might part. After the last, they never do.
    step: usize,
    /// The one velocity that this step meets.
    before: Bound,
    /// No yaw of it leaves more speed at the command's end.
    most: f64,
}

impl Search<'_> {
    fn piece(&mut self, arc: Arc, mut step: usize, mut before: Bound) -> Piece {
        let steps = self.forecast.steps();
        let mut after = before;
        while step < steps {
            after = self.forecast.step(step, &before, &arc);
            if !after.is_one_velocity() {
                break;
            }
            (step, before) = (step + 1, after);
        }
        let end = self.forecast.bound_from(step + 1, after, &arc);
        Piece {
            arc,
            step,
            before,
            most: end.greatest_speed(),
        }
    }

    fn descend(&mut self, piece: &Piece) {
        let &Piece {
            arc,
            step,
            before,
            most,
        } = piece;
        if most <= self.best.1 {
            return;
        }
        if step == self.forecast.steps() {
            self.best = (arc.first, most);
        } else if arc.width == 1 {
            self.settle(piece);
        } else {
            let [lower, upper] = arc.halves();
            let lower = self.piece(lower, step, before);
            let upper = self.piece(upper, step, before);
            let [first, second] = match upper.most > lower.most {
                true => [&upper, &lower],
                false => [&lower, &upper],
            };
            self.descend(first);
            self.descend(second);
        }
    }

    /// An arc that is one yaw wide has one yaw in it, whose own bound is far smaller.
    fn settle(&mut self, piece: &Piece) {
        let yaw = piece.arc.first;
        let alone = self.forecast.arc_of(yaw);
        let bound = self.forecast.bound_from(piece.step, piece.before, &alone);
        let most = bound.greatest_speed();
        if !bound.is_one_velocity() {
            self.doubtful = self.doubtful.max(most);
        } else if most > self.best.1 {
            self.best = (yaw, most);
        }
    }
}
