//! The ways of trying a leap, in the order that they are tried.

use std::f64::consts::TAU;

use hangtime_core::Vec3;

use super::super::jumper::{Flying, Manner};
use super::ends::Ends;
use crate::yaw::direction_of;

/// How far to each side of the line the edge is tried, the nearest first.
const ASIDE: [f32; 11] = [
    0.0, 16.0, -16.0, 32.0, -32.0, 64.0, -64.0, 96.0, -96.0, 128.0, -128.0,
];
/// How far before the edge a jump is tried.
const EARLY: [f32; 6] = [0.0, 12.0, 40.0, 80.0, 130.0, 190.0];
/// How far off the line a run is aimed, in degrees.
const ASKEW: [f64; 10] = [
    10.0, -10.0, 20.0, -20.0, 32.0, -32.0, 45.0, -45.0, 60.0, -60.0,
];
/// Runs from the first place itself are this many degrees apart, and their jumps this many units.
const FAN_DEGREES: usize = 4;
const FAN_UNITS: usize = 32;
const MAX_FAN_RUN: f32 = 416.0;
/// A pad's flight is tried with the forward key held in so many directions.
const PAD_HEADINGS: u8 = 16;

/// One way of trying a leap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plan {
    /// How far to the left of the line it meets the edge. With none, it goes by the first place itself.
    pub aside: Option<f32>,
    /// How far before that it jumps. If this is negative, the player runs on from the first place, whatever is in the way.
    pub early: f32,
    pub manner: Manner,
}

impl Plan {
    fn at(aside: Option<f32>, early: f32, yaw: f64) -> Self {
        Self {
            aside,
            early,
            manner: Manner::along(yaw),
        }
    }

    pub fn with(self, manner: Manner) -> Self {
        Self { manner, ..self }
    }

    /// The few that most leaps are made by.
    pub fn obvious(ends: &Ends) -> Vec<Self> {
        let line = ends.near.bearing.radians;
        let toward = |from: Vec3, to: Vec3| direction_of(to - from);
        let mut plans = Vec::from_iter(EARLY.map(|early| Self::at(Some(0.0), early, line)));
        // Nobody runs into a wall before they jump onto it.
        if ends.is_at_a_wall() {
            plans.rotate_left(3);
        }
        plans.extend(
            main_directions(line)
                .chain([line])
                .map(|yaw| Self::at(None, 0.0, yaw)),
        );
        for aside in ASIDE {
            let edge = ends.near.edge(&ends.place, aside);
            let yaw = toward(edge, ends.nearest_mark(edge));
            plans.extend([0.0, 40.0].map(|early| Self::at(Some(aside), early, yaw)));
        }
        let at_the_place = toward(ends.near.brink, ends.far.place);
        for yaw in [line, at_the_place] {
            plans.extend(Self::at(Some(0.0), 0.0, yaw).other_moves());
        }
        distinct(plans)
    }

    /// Every part of the edge, in many directions.
    pub fn wide(ends: &Ends) -> Vec<Self> {
        let line = ends.near.bearing.radians;
        let yaws = main_directions(line).chain(ASKEW.map(|degrees| line + degrees.to_radians()));
        let mut plans = Vec::new();
        for yaw in [line].into_iter().chain(yaws) {
            for early in [0.0, 40.0, 110.0] {
                plans.extend(ASIDE.map(|aside| Self::at(Some(aside), early, yaw)));
            }
            plans.push(Self::at(None, 0.0, yaw));
        }
        distinct(plans)
    }

    /// What a player would try who stands at the first place: running off in every direction, and jumping
    /// anywhere. It finds the edges that something on the line hides.
    pub fn fanned(ends: &Ends) -> Vec<Self> {
        let [from, to] = ends.places();
        let longest = (to - from).flat().length().min(MAX_FAN_RUN) as u16;
        let mut turns = Vec::from_iter((-60..=60_i8).step_by(FAN_DEGREES));
        turns.sort_by_key(|degrees| degrees.abs());
        let along = |degrees: i8| {
            let yaw = ends.near.bearing.radians + f64::from(degrees).to_radians();
            (16..=longest)
                .step_by(FAN_UNITS)
                .map(move |run| Self::at(None, -f32::from(run), yaw))
        };
        turns.into_iter().flat_map(along).collect()
    }

    /// A pad's flight with no keys, and then with each way of steering it.
    pub fn thrown(ends: &Ends) -> Vec<Self> {
        let line = ends.near.bearing.radians;
        let yaws =
            (0..PAD_HEADINGS).map(|way| line + TAU * f64::from(way) / f64::from(PAD_HEADINGS));
        let held = yaws.map(|yaw| (yaw, Flying::Ahead));
        let steered = [(line, Flying::Homing)].into_iter().chain(held);
        let manners = steered.flat_map(|(yaw, flying)| {
            [false, true].map(|is_late| Manner::thrown(yaw, flying, is_late))
        });
        let manners = [Manner::thrown(line, Flying::Coasting, false)]
            .into_iter()
            .chain(manners);
        manners
            .map(|it| Self::at(None, 0.0, line).with(it))
            .collect()
    }

    /// From the same take-off: slower, braking, crouched, or with no jump.
    pub fn other_moves(self) -> Vec<Self> {
        let mut manners = Vec::new();
        for jumps in [true, false] {
            for flying in [Flying::Ahead, Flying::Braking] {
                let run_ups = [Manner::FULL_RUN_UP]
                    .into_iter()
                    .chain(Manner::SLOW_RUN_UPS);
                manners.extend(run_ups.map(|run_up| Manner {
                    run_up,
                    jumps,
                    flying,
                    ..self.manner
                }));
            }
        }
        manners.push(self.manner.flying(Flying::Crouched));
        manners.into_iter().map(|it| self.with(it)).collect()
    }

    /// A little to each side, earlier and later, and turned each way. `size` is in units.
    pub fn nearby(self, size: f32) -> Vec<Self> {
        let turn = f64::from(size / 2.0).to_radians();
        let least = if self.aside.is_some() {
            0.0
        } else {
            -MAX_FAN_RUN
        };
        let mut plans = Vec::new();
        for sign in [1.0_f32, -1.0] {
            let aside = self
                .aside
                .map(|aside| (aside + sign * size).clamp(-Ends::REACH, Ends::REACH));
            plans.push(self.with(Manner {
                yaw: self.manner.yaw + f64::from(sign) * turn,
                ..self.manner
            }));
            plans.push(Self { aside, ..self });
            plans.push(Self {
                early: (self.early + sign * size).max(least),
                ..self
            });
        }
        plans.retain(|plan| *plan != self);
        plans
    }
}

/// Along the axes and the diagonals, where walls run and rounding is kindest. The nearest to a line come first.
fn main_directions(line: f64) -> impl Iterator<Item = f64> {
    let eighth = 45_f64.to_radians();
    let nearest = (line / eighth).round();
    [0.0, 1.0, -1.0]
        .into_iter()
        .map(move |eighths| (nearest + eighths) * eighth)
}

fn distinct(plans: Vec<Plan>) -> Vec<Plan> {
    let mut kept = Vec::new();
    for plan in plans {
        if !kept.contains(&plan) {
            kept.push(plan);
        }
    }
    kept
}
