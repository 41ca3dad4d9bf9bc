//! What a probed command could leave, over a whole arc of yaws.

use std::f64::consts::TAU;

use hangtime_core::{AccelerateRule, Snap, Stage, Vec3};

use super::bounds::{Arc, Bound, StepPush};
use super::probe::Aim;
use crate::yaw::{yaw_count, yaw_radians};

pub(super) const FIRST_ARCS: usize = 8;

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
        let unrounded = self.unrounded(velocity, arc);
        self.rounded(unrounded)
    }

    /// The same, but for its last step's rounding.
    pub fn unrounded(&mut self, velocity: Vec3, arc: &Arc) -> Bound {
        self.pushes_bounded += self.pushes.len() as u64;
        let mut bound = Bound::at(velocity);
        let mut snap = Snap::None;
        for step in &self.pushes {
            bound = bound.rounded(snap, self.snap_unit);
            bound = match self.rule {
                AccelerateRule::Quake2 => bound.pushed(arc, step),
                AccelerateRule::Proper => bound.steered(arc, step),
            };
            if step.air_control > 0.0 {
                bound = bound.turned(arc, step.air_control);
            }
            snap = step.snap;
        }
        bound
    }

    #[inline(always)]
    pub fn rounded(&self, unrounded: Bound) -> Bound {
        let snap = self.pushes.last().map_or(Snap::None, |step| step.snap);
        unrounded.rounded(snap, self.snap_unit)
    }

    pub fn is_one_step(&self) -> bool {
        self.pushes.len() == 1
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
                (Stage::Push(_), Some(last)) if let Some(strength) = entry.air_control() => {
                    last.air_control = strength.into();
                }
                (Stage::Push(push), _) => pushes.push(StepPush {
                    push,
                    amounts: entry
                        .usual_and_braking()
                        .unwrap_or([push.amount; 2])
                        .map(f64::from),
                    air_control: 0.0,
                    level: push.direction.level_length(),
                    vertical_speed: entry.before.z.into(),
                    snap: Snap::None,
                }),
                (Stage::Rounding, Some(last)) => last.snap = self.simulation.rules().rounding(),
                _ => {}
            }
        }
        pushes
    }
}
