//! Stepping one line of the shortlist, from rest until the player is at rest again.

use hangtime_core::{Body, Geometry, Vec3};
use hangtime_map::Item;

use super::super::jumper::{Flight, Flying, Jumper, Manner, Technique};
use super::super::place::STRIDE;
use super::scout::Line;
use crate::bearing::Bearing;
use crate::runner::Runner;

pub(super) const MAX_FLIGHT_MS: f64 = 8000.0;
/// A player who is falling this far below the goal has missed it.
const MISS_DEPTH: f32 = 36.0;
/// A landing may be this far from its goal.
const LEEWAY: f32 = 160.0;
const RUN_ON_MS: f64 = 60.0;

/// What a line is meant to get to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// The floor that its goal is on.
    Floor,
    /// A pad or a teleporter, by its index in the map.
    Trigger(usize),
    Item(Item),
}

/// How a line was made.
#[derive(Clone, Copy)]
pub(super) struct Success {
    pub take_off: Vec3,
    /// Where the player comes to rest, or touches what they aimed at.
    pub end: Vec3,
    pub seconds: f32,
    pub has_swum: bool,
}

pub(super) struct Attempt<'a> {
    pub jumper: Jumper<'a>,
    pub technique: Technique,
    pub aim: Aim,
    /// Whether a pad or a teleporter throws the player, in place of a run-up.
    pub is_thrown: bool,
}

/// When a try is given up, unless the player gets on.
struct Patience {
    until_ms: f64,
    /// Where a swimmer last made headway.
    swum_to: Option<Vec3>,
}

impl<'a> Attempt<'a> {
    pub fn run(&self, line: &Line, manner: Manner) -> Option<Success> {
        let mut runner = self.approach(line, &manner)?;
        let (take_off, since_ms) = (runner.body().origin, runner.elapsed_ms());
        let mut patience = Patience::new(since_ms);
        let end = self.fly(&mut runner, line, manner, &mut patience)?;
        Some(Success {
            take_off: if self.is_thrown {
                line.take_off
            } else {
                take_off
            },
            end,
            seconds: ((runner.elapsed_ms() - since_ms) / 1000.0) as f32,
            has_swum: patience.swum_to.is_some(),
        })
    }

    fn approach(&self, line: &Line, manner: &Manner) -> Option<Runner<'a>> {
        let (jumper, technique) = (self.jumper, self.technique);
        if self.is_thrown {
            return jumper.thrown_from(line.take_off);
        } else if manner.run_up == 0.0 {
            return Some(jumper.resting_at(line.take_off, manner.yaw));
        }
        let ahead = Bearing::new(manner.yaw).vector() * (1.5 * STRIDE);
        let no_lower = [line.take_off.z - 0.5, f32::MAX];
        let edge = jumper.place.walk_within(line.take_off, ahead, no_lower).end;
        match manner.is_full_speed() {
            true => jumper.approach_edge(edge, manner, technique),
            false => jumper.approach(edge, manner, technique),
        }
    }

    fn fly(
        &self,
        runner: &mut Runner,
        line: &Line,
        manner: Manner,
        patience: &mut Patience,
    ) -> Option<Vec3> {
        let (jumper, place) = (self.jumper, self.jumper.place);
        let flight_of = |manner| Flight::new(jumper, manner, self.technique.style, line.goal);
        let mut flight = flight_of(manner);
        let is_cramped = !place.has_room_to_stand(runner.body().origin)
            || self.aim == Aim::Floor && !place.has_room_to_stand(line.goal);
        let end_ms = runner.elapsed_ms() + MAX_FLIGHT_MS;
        while runner.elapsed_ms() < end_ms.min(patience.until_ms) {
            let before = runner.body();
            if patience.swum_to.is_none() && place.world().is_water(before.origin) {
                patience.swum_to = Some(before.origin);
                flight = flight_of(manner.flying(Flying::Swimming));
            }
            let mut command = flight.command(runner);
            if is_cramped && command.up == 0 {
                command.up = -jumper.setup.profile().run_keys.up;
            }
            if let Aim::Trigger(aim) = self.aim
                && let Some((trigger, touch)) = jumper.trigger_met_by(runner, &command)
            {
                return (trigger == aim).then_some(touch);
            }
            let body = jumper.step(runner, command)?;
            match self.aim {
                Aim::Item(item) if item.is_touched_from(body.origin) => return Some(body.origin),
                Aim::Floor if self.has_landed(line, before, body) => {
                    return self.settle(runner, line.goal, manner.yaw);
                }
                _ => patience.note(body, line.goal, runner.elapsed_ms()),
            }
        }
        None
    }

    /// Stops where the player has landed, or else a little further on, as one must who has only a toehold.
    fn settle(&self, runner: &mut Runner, goal: Vec3, yaw: f64) -> Option<Vec3> {
        let (jumper, place, landed) = (self.jumper, self.jumper.place, runner.clone());
        let is_there = |&end: &Vec3| {
            (end.z - goal.z).abs() <= 2.0 * place.step_height && !place.is_hazard(end)
        };
        jumper.stop(runner).filter(is_there).or_else(|| {
            *runner = landed;
            let until_ms = runner.elapsed_ms() + RUN_ON_MS;
            while runner.elapsed_ms() < until_ms {
                jumper.step(runner, jumper.forward(yaw, runner.ms, false))?;
            }
            jumper.stop(runner).filter(is_there)
        })
    }

    /// Whether a step is the first on the goal's floor.
    fn has_landed(&self, line: &Line, before: Body, body: Body) -> bool {
        let (place, left) = (self.jumper.place, line.goal - body.origin);
        body.on_ground
            && (!before.on_ground || before.origin.z != body.origin.z)
            && left.z.abs() <= place.step_height
            && left.flat().length() <= LEEWAY
            && place.can_walk(body.origin, line.goal)
    }
}

impl Patience {
    /// For leaving the ground; on the wrong ground, which may be a lip of the right one; and for a swimmer's stride.
    const START_MS: f64 = 1000.0;
    const GROUND_MS: f64 = 150.0;
    const SWIM_MS: f64 = 400.0;

    fn new(now_ms: f64) -> Self {
        Self {
            until_ms: now_ms + Self::START_MS,
            swum_to: None,
        }
    }

    fn note(&mut self, body: Body, goal: Vec3, now_ms: f64) {
        let has_fallen = body.origin.z < goal.z - MISS_DEPTH && body.velocity.z < 0.0;
        match self.swum_to {
            Some(last) if (body.origin - last).length() > STRIDE / 2.0 => {
                (self.swum_to, self.until_ms) = (Some(body.origin), now_ms + Self::SWIM_MS);
            }
            None if !body.on_ground && has_fallen => self.until_ms = now_ms,
            None if !body.on_ground => self.until_ms = now_ms + Self::GROUND_MS,
            _ => {}
        }
    }
}
