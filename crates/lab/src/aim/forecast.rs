//! What a probed command could leave, over a whole arc of yaws.

use std::f64::consts::TAU;

use hangtime_core::{AccelerateRule, Snap, Stage, Vec3};

use super::bounds::{Arc, Bound, StepPush};
use super::probe::Aim;
use crate::yaw::{yaw_count, yaw_radians};

pub(super) const FIRST_ARCS: usize = 8;
/// How many times one bound can be split in two, through the steps of a command.
const MAX_FORKS: u32 = 3;

pub(super) struct Forecast {
    pushes: Vec<StepPush>,
    rule: AccelerateRule,
    snap_unit: f64,
    first_yaw: i32,
    yaws: i32,
    /// Where the first yaw's wish points.
    first_wish: f64,
    pushes_bounded: u64,
}

impl Forecast {
    pub fn new(aim: &Aim) -> Self {
        let profile = aim.profile();
        let first_yaw = *profile.wire_angle.start();
        Self {
            pushes: aim.step_pushes(),
            rule: aim.simulation.rules().accelerate_rule,
            snap_unit: profile.snap_unit.into(),
            first_yaw,
            yaws: yaw_count(profile),
            first_wish: yaw_radians(profile, first_yaw) + aim.wish_offset,
            pushes_bounded: 0,
        }
    }

    /// For a player who has nothing to touch.
    pub fn in_open_air(aim: &Aim) -> Self {
        let mut forecast = Self::new(aim);
        for push in &mut forecast.pushes {
            push.is_alone = true;
        }
        forecast
    }

    /// Between them they have every yaw, in order.
    pub fn first_arcs(&self) -> [Arc; FIRST_ARCS] {
        let width = self.yaws / FIRST_ARCS as i32;
        let (turn_sin, turn_cos) = libm::sincos(TAU / FIRST_ARCS as f64);
        let (sin, cos) = libm::sincos(self.first_wish);
        let mut to = [cos, sin];
        std::array::from_fn(|index| {
            let from @ [x, y] = to;
            to = [x * turn_cos - y * turn_sin, x * turn_sin + y * turn_cos];
            Arc {
                first: self.first_yaw + index as i32 * width,
                width,
                from,
                to,
                half_cos: (0.5 + 0.5 * turn_cos).sqrt(),
            }
        })
    }

    /// One yaw alone, without the space up to the next.
    pub fn arc_of(&self, yaw: i32) -> Arc {
        let past_first = f64::from(yaw - self.first_yaw) * TAU / f64::from(self.yaws);
        let (sin, cos) = libm::sincos(self.first_wish + past_first);
        Arc {
            first: yaw,
            width: 1,
            from: [cos, sin],
            to: [cos, sin],
            half_cos: 1.0,
        }
    }

    /// What the command leaves of the velocity that its first push meets.
    pub fn bound(&mut self, velocity: Vec3, arc: &Arc) -> Bound {
        self.bound_from(0, Bound::at(velocity), arc)
    }

    /// A bound on the velocity after the command. `bound` is what the steps before `first` have left.
    pub fn bound_from(&mut self, first: usize, bound: Bound, arc: &Arc) -> Bound {
        self.forking(first, bound, arc, MAX_FORKS)
    }

    /// What one of its steps leaves.
    #[inline]
    pub fn step(&mut self, index: usize, bound: &Bound, arc: &Arc) -> Bound {
        let step = &self.pushes[index];
        self.pushes_bounded += 1;
        let mut bound = match self.rule {
            AccelerateRule::Quake2 => bound.pushed(arc, step),
            AccelerateRule::Proper => bound.steered(arc, step),
        };
        if step.air_control > 0.0 {
            bound = bound.turned(arc, step.air_control);
        }
        bound.rounded(step.snap, self.snap_unit)
    }

    pub fn steps(&self) -> usize {
        self.pushes.len()
    }

    /// Where a step rounds to one of two velocities, following each gives a far tighter bound.
    fn forking(&mut self, first: usize, mut bound: Bound, arc: &Arc, forks: u32) -> Bound {
        for index in first..self.steps() {
            bound = self.step(index, &bound, arc);
            let next = index + 1;
            if next < self.steps()
                && forks > 0
                && self.pushes[index].snap != Snap::None
                && let Some([one, other]) = bound.as_two_velocities(self.snap_unit)
            {
                let one = self.forking(next, one, arc, forks - 1);
                return one.with(&self.forking(next, other, arc, forks - 1));
            }
        }
        bound
    }

    /// So far, in steps of the game, of which a bound is about a third.
    pub fn cost(&self) -> u64 {
        self.pushes_bounded / 3
    }
}

impl Aim<'_> {
    fn step_pushes(&self) -> Vec<StepPush> {
        let mut pushes: Vec<StepPush> = Vec::new();
        for entry in &self.log.entries {
            match (entry.stage, pushes.last_mut()) {
                (Stage::AirControl { strength }, Some(last)) => {
                    last.air_control = strength.into();
                }
                (Stage::Push(push, _), _) => pushes.push(StepPush {
                    push,
                    amounts: entry
                        .usual_and_braking()
                        .unwrap_or([push.amount; 2])
                        .map(f64::from),
                    air_control: 0.0,
                    level: push.direction.level_length(),
                    vertical_speed: entry.before.z.into(),
                    snap: Snap::None,
                    is_alone: false,
                }),
                (Stage::Rounding, Some(last)) => last.snap = self.simulation.rules().rounding(),
                _ => {}
            }
        }
        pushes
    }
}
