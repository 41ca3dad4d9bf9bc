//! Where a jump pad throws a player.

mod spread;

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use hangtime_core::{Pad, Vec3};

use super::{apex_of, at_rest, is_down};
use crate::keys::{Keys, Side};
use crate::measure::search::narrow;
use crate::outline::Outline;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;
pub use spread::{Catch, Spread};

/// A square trigger on the floor, centred on x = 0, and its target. Heights are from that floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JumpPad {
    /// The length of the trigger's sides.
    pub width: f32,
    /// The height of its top.
    pub height: f32,
    /// How far along +x the target is.
    pub target_x: f32,
    /// How high the target is.
    pub target_z: f32,
    /// The height of the floor that the player should land on.
    pub ledge: f32,
}

/// What a player does once in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AirControl {
    /// No keys.
    None,
    /// Pushing straight back toward the pad.
    HoldBack,
    /// Textbook strafing, changing sides so as to keep straight on.
    Strafe,
}

/// One player's flight from a pad.
#[derive(Clone, Debug)]
pub struct Flight {
    /// It is measured from a player who stands in the middle of the pad.
    pub track: Track,
    /// The greatest height of the feet, not counting a step up onto the ledge.
    pub apex: f64,
    /// The x at which the player is first on the floor at [`JumpPad::ledge`], if ever.
    pub distance: Option<f64>,
    /// The time from the first launch to that landing.
    pub air_ms: Option<f64>,
    /// Whether the player comes down on the pad again.
    pub falls_back: bool,
    /// Where a raised platform might begin: from where the player is high enough to step onto it,
    /// to where it is in no way of the climb.
    edges: Option<RangeInclusive<i32>>,
    /// The steps after which the pad set the velocity.
    ride: Vec<usize>,
}

impl JumpPad {
    /// The furthest target that [`Self::target_for`] tries.
    pub const FURTHEST_TARGET: f32 = 8192.0;

    /// Whether the game can aim it. That takes gravity, and a target above the trigger's centre.
    pub fn can_be_aimed(&self, setup: &Setup) -> bool {
        self.trigger(setup).velocity(setup.rules.gravity).is_some()
    }

    /// The flight of a player who starts at rest at `from_x`. A floor at another height than the
    /// pad's begins as near as it can without being in the way, or nearer if only that is reached.
    pub async fn fly(
        &self,
        setup: &Setup,
        from_x: f64,
        control: AirControl,
        work: &Work,
    ) -> Flight {
        let fly_in = async |ground| self.fly_in(ground, setup, from_x, control, work).await;
        let with_edge = |edge: f64| setup.two_floors(edge, 0.0, self.ledge.into());
        if self.ledge < 0.0 {
            return fly_in(with_edge(self.brink().into())).await;
        }
        let rehearsal = fly_in(Outline::level(setup.above_floor(0.0))).await;
        let mut first_miss = None;
        for edge in rehearsal.edges.clone().into_iter().flatten().rev() {
            let flight = fly_in(with_edge(edge.into())).await;
            if flight.distance.is_some() {
                return Flight {
                    apex: rehearsal.apex,
                    edges: rehearsal.edges,
                    ..flight
                };
            }
            first_miss.get_or_insert(flight);
        }
        first_miss.unwrap_or(rehearsal)
    }

    /// The whole `target_x` for which `landing` comes nearest to `x`, and that landing. `landing` is
    /// given this pad with other targets, and where it has no answer the target is taken to be too near.
    pub async fn target_for(
        &self,
        x: f64,
        landing: impl AsyncFn(Self) -> Option<f64>,
    ) -> Option<(f64, f64)> {
        let landing_with = async |target_x: i32| {
            let target_x = target_x as f32;
            landing(Self { target_x, ..*self }).await
        };
        let highest = Self::FURTHEST_TARGET as i32;
        let is_short = async |target_x| landing_with(target_x).await.is_none_or(|at| at < x);
        let last_short = narrow(0, highest, is_short).await;
        // A faster pad can give a shorter ride, so the landings aren't quite in order.
        let mut best: Option<(f64, f64)> = None;
        for target_x in (last_short - 2).max(0)..=(last_short + 3).min(highest) {
            if let Some(at) = landing_with(target_x).await
                && best.is_none_or(|(_, nearest)| (at - x).abs() < (nearest - x).abs())
            {
                best = Some((target_x.into(), at));
            }
        }
        best
    }

    /// Where the floor that it lies on can end.
    fn brink(&self) -> f32 {
        self.width / 2.0 + 1.0
    }

    /// `setup` is at rest.
    fn runner<'a>(
        &self,
        ground: Outline,
        setup: &Setup,
        from_x: f64,
        work: &'a Work,
    ) -> Runner<'a> {
        let mut scene = setup.scene_of(ground.floor());
        scene.launches.pads.push(self.trigger(setup));
        scene.start.origin.x = from_x as f32;
        let mut runner = Runner::in_scene(setup, scene, work);
        runner.track.datum.x = 0.0;
        runner
    }

    fn trigger(&self, setup: &Setup) -> Pad {
        let half = self.width / 2.0;
        Pad {
            min: Vec3::new(-half, -half, setup.runway.floor),
            max: Vec3::new(half, half, setup.runway.floor + self.height),
            target: Vec3::new(self.target_x, 0.0, setup.runway.floor + self.target_z),
        }
    }

    async fn fly_in(
        &self,
        ground: Outline,
        setup: &Setup,
        from_x: f64,
        control: AirControl,
        work: &Work,
    ) -> Flight {
        let setup = at_rest(setup);
        let mut runner = self.runner(ground, &setup, from_x, work);
        let mut pilot = match control {
            AirControl::None => Style::Straight.pilot(Keys::None, 0.0),
            AirControl::HoldBack => Style::Straight.pilot(Keys::Forward, PI),
            AirControl::Strafe => Style::Textbook.pilot(Keys::Diagonal, 0.0),
        };
        let mut ride = Vec::new();
        let (mut has_left, mut falls_back) = (false, false);
        loop {
            let before = runner.body();
            let side = if before.velocity.y >= 0.0 {
                Side::Right
            } else {
                Side::Left
            };
            let after = match before.on_ground {
                true => runner.go_straight(false),
                false => runner.fly(pilot.as_mut(), side, false),
            };
            let Some(after) = after else { break };
            if runner.server.events().is_empty() {
                // Under pmove_fixed a command can have no step, and so no test of the trigger.
                has_left |= after.origin != before.origin;
            } else if has_left {
                falls_back = true;
            } else {
                ride.push(runner.steps());
            }
            if falls_back || is_down(&after) {
                break;
            }
            work.pause().await;
        }
        self.flight_of(runner.into_track(), ride, falls_back, &setup)
    }

    fn flight_of(&self, track: Track, ride: Vec<usize>, falls_back: bool, setup: &Setup) -> Flight {
        let (end, ledge) = (track.steps(), f64::from(self.ledge));
        let has_flown = track.bodies().iter().any(|body| !body.on_ground);
        let is_level = (track.height(end) - ledge).abs() < 0.5;
        let has_landed = has_flown && !falls_back && track.last().on_ground && is_level;
        let launch = ride.first().filter(|_| has_landed);
        Flight {
            apex: apex_of(&track),
            distance: has_landed.then(|| track.progress(end)),
            air_ms: launch.map(|&launch| track.ms(end) - track.ms(launch)),
            falls_back,
            edges: self.edges(&track, setup),
            ride,
            track,
        }
    }

    /// A ledge above the apex is met there, and stepped onto in mid-air.
    fn edges(&self, track: &Track, setup: &Setup) -> Option<RangeInclusive<i32>> {
        let (ledge, apex) = (f64::from(self.ledge), apex_of(track));
        let lowest = ledge - f64::from(setup.step_height() + setup.profile().stand_off);
        let clear_at = |height: f64| {
            let is_there =
                |&step: &usize| track.height(step) > height || track.height(step) == apex;
            let there = (0..=track.steps()).find(is_there).unwrap_or(0);
            let climb = (0..=there).map(|step| track.progress(step));
            let front = climb.fold(f64::MIN, f64::max) + f64::from(setup.profile().half_width);
            front.ceil() as i32 + 1
        };
        let highest = apex + setup.unseen_rise(setup.clock().step_ms());
        (ledge > 0.0 && apex > 0.0 && highest >= lowest).then(|| clear_at(lowest)..=clear_at(ledge))
    }
}
