//! Where a pad lands everyone who steps on it, and the floor that holds them.

use std::ops::RangeInclusive;

use super::{AirControl, Flight, JumpPad};
use crate::measure::launch::at_rest;
use crate::setup::Setup;
use crate::work::Work;

/// Enough to put a start on the intended side of the trigger's face, whatever the rounding.
const NUDGE: f64 = 0.005;

/// The landings of players who hold no keys: from all the places where they can step on a pad, in
/// every phase of their clock.
#[derive(Clone, Debug)]
pub struct Spread {
    /// The x of the nearest.
    pub nearest: f64,
    /// The x of the furthest.
    pub furthest: f64,
    /// The nearest that a raised platform can begin and be in the way of no climb.
    pub clear_from: Option<f64>,
    /// A floor that begins any nearer catches not all of them.
    nearest_edge: i32,
    throws: Vec<Throw>,
}

/// A floor on which all of a [`Spread`] land and come to rest. Its ends are whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Catch {
    /// The x at which it begins.
    pub from: f64,
    /// The x by which the middle of every player has stopped.
    pub to: f64,
}

/// One player stepping on a pad.
#[derive(Clone, Debug)]
struct Throw {
    pad: JumpPad,
    setup: Setup,
    from_x: f64,
}

impl JumpPad {
    /// `None` if some who step on it don't land.
    pub async fn spread(&self, setup: &Setup, work: &Work) -> Option<Spread> {
        let phases = setup.in_every_phase();
        let spent_before = work.spent();
        let mut spreads = Vec::new();
        for (index, setup) in phases.iter().enumerate() {
            for from_x in self.starts(setup, work).await {
                let flight = self.fly(setup, from_x, AirControl::None, work).await;
                spreads.push(self.spread_of(&flight, setup, from_x)?);
            }
            if index == 0 {
                // Finding the floor then throws them all again.
                work.foresee((work.spent() - spent_before) * 2 * phases.len() as u64);
            }
        }
        spreads.into_iter().reduce(Spread::with)
    }

    /// The arc begins where the player last touches the trigger. So there is one arc for each step
    /// of the longest ride, and these starts give the nearest and the furthest place for each.
    async fn starts(&self, setup: &Setup, work: &Work) -> Vec<f64> {
        let front = f64::from(self.width / 2.0 + setup.profile().half_width);
        let level = Self {
            ledge: 0.0,
            ..*self
        };
        let longest = level.fly(setup, -front, AirControl::None, work).await;
        let mut starts = vec![-front, front];
        for &step in longest.ride.iter().skip(1) {
            let ends_on_the_face = -longest.track.progress(step);
            starts.extend([-NUDGE, NUDGE].map(|by| (ends_on_the_face + by).clamp(-front, front)));
        }
        starts
    }

    fn spread_of(&self, flight: &Flight, setup: &Setup, from_x: f64) -> Option<Spread> {
        let (distance, edges) = (flight.distance?, flight.edges.as_ref());
        Some(Spread {
            nearest: distance,
            furthest: distance,
            clear_from: edges.map(|edges| f64::from(*edges.end())),
            nearest_edge: edges.map_or(self.brink() as i32, |edges| *edges.start()),
            throws: vec![Throw {
                pad: *self,
                setup: *setup,
                from_x,
            }],
        })
    }
}

impl Spread {
    /// The spread of both together. They must land at one height.
    pub fn with(mut self, other: Self) -> Self {
        let limits = [self.clear_from, other.clear_from];
        self.throws.extend(other.throws);
        Self {
            nearest: self.nearest.min(other.nearest),
            furthest: self.furthest.max(other.furthest),
            clear_from: limits.into_iter().flatten().reduce(f64::max),
            nearest_edge: self.nearest_edge.max(other.nearest_edge),
            throws: self.throws,
        }
    }

    /// Builds a floor, with nothing between it and the pad's, and throws everyone at it. It is
    /// `None` if, wherever it begins, some hit its side or fall short of it.
    pub async fn catch(&self, work: &Work) -> Option<Catch> {
        let mut throws: Vec<_> = self.throws.iter().collect();
        'edges: for edge in self.edges().rev() {
            let mut furthest = f64::from(edge);
            for index in 0..throws.len() {
                let Some(x) = throws[index].stop(edge, work).await else {
                    // Whoever misses this edge is the likeliest to miss the next.
                    throws.swap(0, index);
                    continue 'edges;
                };
                furthest = furthest.max(x);
            }
            return Some(Catch {
                from: edge.into(),
                to: furthest.ceil(),
            });
        }
        None
    }

    /// Where the floor might begin. The furthest is under the nearest landing, if no climb is in the way.
    fn edges(&self) -> RangeInclusive<i32> {
        let furthest = self
            .clear_from
            .unwrap_or(f64::MIN)
            .max(self.nearest.floor()) as i32;
        self.nearest_edge.min(furthest)..=furthest
    }
}

impl Throw {
    /// The x at which the player comes to rest, on a floor that begins at `edge` and has no end.
    async fn stop(&self, edge: i32, work: &Work) -> Option<f64> {
        let Self { pad, from_x, .. } = *self;
        let setup = at_rest(&self.setup);
        let brink = f64::from(pad.brink()).min(edge.into());
        let ground = setup.two_floors(brink, f64::from(edge) - brink, pad.ledge.into());
        let mut runner = pad.runner(ground, &setup, from_x, work);
        let mut has_left = false;
        loop {
            let before = runner.body();
            let body = runner.go_straight(false)?;
            let is_on_pad = !runner.server.events().is_empty();
            let below_top = f64::from(pad.ledge) - runner.track.height(runner.steps());
            let is_falling_past =
                body.velocity.z < 0.0 && below_top > f64::from(setup.step_height()) + 1.0;
            if has_left && (is_on_pad || is_falling_past) {
                return None;
            }
            if has_left && body.on_ground && body.velocity.level_length() == 0.0 {
                let x = f64::from(body.origin.x);
                return (below_top.abs() < 0.5).then_some(x);
            }
            has_left |= !is_on_pad && body.origin != before.origin;
            work.pause().await;
        }
    }
}
