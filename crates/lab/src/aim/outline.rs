//! The most speed that any yaw leaves after rounding, on many headings at one speed.
//!
//! Before rounding, the yaws leave a curve of velocities that only turns with the heading. So the
//! bounds of its arcs are kept, and are turned and rounded for each heading. The search is that of
//! `best_yaw`, by those bounds alone. Its answer owes nothing to any last bit, and so it also holds
//! for each mirror image of the velocity.

use std::f64::consts::TAU;

use hangtime_core::{Snap, Vec3};

use super::bounds::{Arc, Bound, VALUE_NOISE};
use super::forecast::{FIRST_ARCS, Forecast};
use super::probe::Aim;
use crate::work::Work;
use crate::yaw::{turn_between, yaw_count};

/// In radians: how nearly the wishes of the yaws must be their own mirror image.
const MIRROR_SLACK: f64 = 3e-7;
/// Turning this many bounds costs about as much as a step.
const TURNS_A_STEP: u64 = 8;

pub(crate) struct Outline {
    forecast: Forecast,
    yaws_a_radian: f64,
    /// The one that the pieces are of.
    velocity: Vec3,
    /// The first arcs, and then pairs of halves as they are needed.
    pieces: Vec<Piece>,
}

struct Piece {
    arc: Arc,
    unrounded: Bound,
    /// The place of the first of them.
    halves: Option<usize>,
}

impl Aim<'_> {
    /// `None` unless the command is rounded, and acts alike on a velocity and its mirror images.
    pub fn outline(&self) -> Option<Outline> {
        let yaws_a_radian = f64::from(yaw_count(self.profile())) / TAU;
        let half_yaws = 2.0 * self.wish_offset * yaws_a_radian;
        let is_even = (half_yaws - half_yaws.round()).abs() < 2.0 * MIRROR_SLACK * yaws_a_radian;
        let rounds = self.simulation.rules().rounding() != Snap::None;
        let has_no_friction = self.velocity == self.simulation.body().velocity;
        (rounds && is_even && has_no_friction && self.can_be_bounded()).then(|| Outline {
            forecast: Forecast::new(self),
            yaws_a_radian,
            velocity: Vec3::ZERO,
            pieces: Vec::new(),
        })
    }
}

impl Outline {
    /// A best yaw and the speed that it leaves, or `None` where the last bits could decide.
    pub fn top_speed(&mut self, velocity: Vec3, work: &Work) -> Option<(i32, f64)> {
        let cost_before = self.forecast.cost();
        let speed = velocity.level_length();
        // Quake II starts from eighths, and so from another speed on each heading.
        let is_as_fast = (speed - self.velocity.level_length()).abs() < speed * VALUE_NOISE / 2.0;
        if !(is_as_fast && self.forecast.is_one_step()) {
            self.velocity = velocity;
            self.pieces.clear();
            for arc in self.forecast.first_arcs() {
                self.add_piece(arc);
            }
        }
        let turn = turn_between(self.velocity, velocity);
        let mut search = Search {
            velocity,
            turn: libm::sincos(turn),
            turn_in_yaws: turn * self.yaws_a_radian,
            slack: speed * VALUE_NOISE,
            outline: self,
            best: (0, f64::MIN),
            doubtful: f64::MIN,
            turned: 0,
        };
        let mut arcs: [_; FIRST_ARCS] = std::array::from_fn(|piece| search.place(piece));
        while let Some(next) = arcs.iter_mut().max_by(|a, b| a.most.total_cmp(&b.most))
            && next.most > search.best.1
        {
            search.descend(*next);
            next.most = f64::MIN;
        }
        let Search {
            best,
            doubtful,
            turned,
            ..
        } = search;
        work.spend(self.forecast.cost() - cost_before + turned / TURNS_A_STEP);
        (best.1 >= doubtful).then_some(best)
    }

    /// Whether what this yaw leaves is clear of every last bit.
    pub fn is_sure(&mut self, velocity: Vec3, yaw: i32) -> bool {
        self.bound_at(velocity, yaw).is_one_velocity()
    }

    fn bound_at(&mut self, velocity: Vec3, yaw: i32) -> Bound {
        let arc = self.forecast.arc_of(yaw);
        self.forecast.bound(velocity, &arc)
    }

    fn add_piece(&mut self, arc: Arc) {
        self.pieces.push(Piece {
            unrounded: self.forecast.unrounded(self.velocity, &arc),
            arc,
            halves: None,
        });
    }

    fn halves_of(&mut self, piece: usize) -> usize {
        if let Some(first) = self.pieces[piece].halves {
            return first;
        }
        let first = self.pieces.len();
        self.pieces[piece].halves = Some(first);
        for half in self.pieces[piece].arc.halves() {
            self.add_piece(half);
        }
        first
    }
}

/// For one heading.
struct Search<'a> {
    outline: &'a mut Outline,
    velocity: Vec3,
    /// From the outline's heading to this one, as a sine and a cosine.
    turn: (f64, f64),
    turn_in_yaws: f64,
    /// How far the velocity can be from the outline's, once that is turned.
    slack: f64,
    /// A yaw, and the speed that it is sure to leave.
    best: (i32, f64),
    /// The most that might be left by a yaw whose outcome the bounds can't tell.
    doubtful: f64,
    turned: u64,
}

/// A piece, on this heading and rounded.
#[derive(Clone, Copy)]
struct Placed {
    piece: usize,
    most: f64,
    is_one_velocity: bool,
}

impl Search<'_> {
    fn place(&mut self, piece: usize) -> Placed {
        self.turned += 1;
        let Outline {
            forecast, pieces, ..
        } = &*self.outline;
        let bound = forecast.rounded(pieces[piece].unrounded.rotated(self.turn, self.slack));
        Placed {
            piece,
            most: bound.greatest_speed(),
            is_one_velocity: bound.is_one_velocity(),
        }
    }

    fn descend(&mut self, placed: Placed) {
        if placed.most <= self.best.1 {
            return;
        }
        let Arc { first, width, .. } = self.outline.pieces[placed.piece].arc;
        let first_yaw = || (f64::from(first) + self.turn_in_yaws).ceil() as i32;
        if placed.is_one_velocity {
            self.best = (first_yaw(), placed.most);
        } else if width == 1 {
            self.settle(first_yaw());
        } else {
            let lower = self.outline.halves_of(placed.piece);
            let mut halves = [self.place(lower), self.place(lower + 1)];
            if halves[1].most > halves[0].most {
                halves.swap(0, 1);
            }
            self.descend(halves[0]);
            self.descend(halves[1]);
        }
    }

    /// An arc that is one yaw wide has one yaw in it, whose own bound is far smaller.
    fn settle(&mut self, yaw: i32) {
        let bound = self.outline.bound_at(self.velocity, yaw);
        let most = bound.greatest_speed();
        if !bound.is_one_velocity() {
            self.doubtful = self.doubtful.max(most);
        } else if most > self.best.1 {
            self.best = (yaw, most);
        }
    }
}
