//! The most speed that any yaw leaves after rounding, for a velocity and its mirror images at once.
//!
//! It halves arcs of yaw as `best_yaw` does, but goes by the bounds alone. So its answer owes nothing
//! to any last bit, which is all that can differ between the images. A split command is taken a
//! step at a time: an arc goes on to the next once all its yaws leave one velocity.

use std::f64::consts::TAU;

use hangtime_core::{Profile, Snap, Vec3};

use super::bounds::{Arc, Bound};
use super::forecast::{FIRST_ARCS, Forecast};
use super::probe::Aim;
use crate::work::Work;
use crate::yaw::{wire_yaw, yaw_count};

/// In radians: how nearly the wishes of the yaws must be their own mirror image.
const MIRROR_SLACK: f64 = 3e-7;
/// A wider arc with a textbook yaw in it is halved without being bounded, since it would be anyway.
const MAX_LIKELY_WIDTH: i32 = 128;

/// A command that is rounded, and acts alike on a velocity and its mirror images.
pub(crate) struct Mirrored {
    forecast: Forecast,
    first_arcs: [Arc; FIRST_ARCS],
    profile: &'static Profile,
    /// From the motion to the view, at the textbook angle on either side.
    likely_turns: [f64; 2],
}

impl Aim<'_> {
    /// For a player who has nothing to touch.
    pub fn mirrored(&self) -> Option<Mirrored> {
        let yaws_a_radian = f64::from(yaw_count(self.profile())) / TAU;
        let half_yaws = 2.0 * self.wish_offset * yaws_a_radian;
        let is_even = (half_yaws - half_yaws.round()).abs() < 2.0 * MIRROR_SLACK * yaws_a_radian;
        let rounds = self.simulation.rules().rounding() != Snap::None;
        let has_no_friction = self.velocity == self.simulation.body().velocity;
        (rounds && is_even && has_no_friction && self.can_be_bounded()).then(|| {
            let (forecast, angle) = (Forecast::in_open_air(self), self.textbook_angle());
            Mirrored {
                first_arcs: forecast.first_arcs(),
                forecast,
                profile: self.profile(),
                likely_turns: [angle, -angle].map(|angle| angle - self.wish_offset),
            }
        })
    }
}

impl Mirrored {
    /// A best yaw and the speed that it leaves, or `None` where the last bits could decide. `heading` is about
    /// the velocity's, and only says where to look first.
    pub fn top_speed(&mut self, velocity: Vec3, heading: f64, work: &Work) -> Option<(i32, f64)> {
        let cost_before = self.forecast.cost();
        let likely = self
            .likely_turns
            .map(|turn| wire_yaw(self.profile, heading + turn));
        let mut search = Search {
            forecast: &mut self.forecast,
            likely,
            best: (0, f64::MIN),
            doubtful: f64::MIN,
        };
        for is_likely in [true, false] {
            for arc in &self.first_arcs {
                if search.is_likely(arc) == is_likely {
                    search.follow(arc, 0, Bound::at(velocity));
                }
            }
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
    /// The textbook's yaws. What they leave lets most other arcs be dropped at once.
    likely: [i32; 2],
    /// A yaw, and the speed that it is sure to leave.
    best: (i32, f64),
    /// The most that might be left by a yaw whose outcome the bounds can't tell.
    doubtful: f64,
}

impl Search<'_> {
    fn is_likely(&self, arc: &Arc) -> bool {
        let holds = |yaw: i32| (arc.first..arc.first + arc.width).contains(&yaw);
        holds(self.likely[0]) || holds(self.likely[1])
    }

    /// `before` is the one velocity that all the arc's yaws bring to the step `first`.
    fn follow(&mut self, arc: &Arc, first: usize, mut before: Bound) {
        if arc.width > MAX_LIKELY_WIDTH && self.is_likely(arc) {
            return self.split(arc, first, before);
        }
        for step in first..self.forecast.steps() {
            let after = self.forecast.step(step, &before, arc);
            if !after.is_one_velocity() {
                let end = self.forecast.bound_from(step + 1, after, arc);
                if end.greatest_speed() > self.best.1 {
                    self.split(arc, step, before);
                }
                return;
            }
            before = after;
        }
        self.offer(arc.first, before.greatest_speed());
    }

    fn split(&mut self, arc: &Arc, step: usize, before: Bound) {
        if arc.width == 1 {
            return self.settle(arc.first, step, before);
        }
        let [lower, upper] = arc.halves();
        let away = |edge: i32| self.likely.map(|yaw| (yaw - edge).abs()).into_iter().min();
        let halves = match away(upper.first + upper.width / 2) < away(lower.first + lower.width / 2)
        {
            true => [&upper, &lower],
            false => [&lower, &upper],
        };
        for half in halves {
            self.follow(half, step, before);
        }
    }

    /// An arc that is one yaw wide has one yaw in it, whose own bound is far smaller.
    fn settle(&mut self, yaw: i32, step: usize, before: Bound) {
        let alone = self.forecast.arc_of(yaw);
        let bound = self.forecast.bound_from(step, before, &alone);
        let most = bound.greatest_speed();
        if bound.is_one_velocity() {
            self.offer(yaw, most);
        } else {
            self.doubtful = self.doubtful.max(most);
        }
    }

    fn offer(&mut self, yaw: i32, speed: f64) {
        if speed > self.best.1 {
            self.best = (yaw, speed);
        }
    }
}
