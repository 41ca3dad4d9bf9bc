//! Where a jump pad throws a player.

use std::f64::consts::PI;

use hangtime_core::{Brush, Pad, Vec3};

use super::{apex_of, at_rest, is_down};
use crate::keys::{Keys, Side};
use crate::measure::search::narrow;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;
use crate::world::{plain, slab};

/// Enough to put a start on the intended side of the trigger's face, whatever the rounding.
const NUDGE: f64 = 0.005;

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
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Flight {
    /// It is measured from a player who stands in the middle of the pad.
    pub track: Track,
    /// The greatest height of the feet.
    pub apex: f64,
    /// The x at which the player is first on the floor at [`JumpPad::ledge`], if ever.
    pub distance: Option<f64>,
    /// The time from the first launch to that landing.
    pub air_ms: Option<f64>,
    /// Whether the player comes down on the pad again.
    pub falls_back: bool,
    /// The nearest that a raised platform can begin and not be in the way of the climb.
    clear_from: Option<f64>,
    /// The steps after which the pad set the velocity.
    ride: Vec<usize>,
}

/// The landings from all the places where a player can step on a pad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spread {
    /// The x of the nearest.
    pub nearest: f64,
    /// The x of the furthest.
    pub furthest: f64,
    /// The nearest that a raised platform can begin and be in the way of no climb.
    pub clear_from: Option<f64>,
}

impl JumpPad {
    /// The furthest target that [`Self::target_for`] tries.
    pub const FURTHEST_TARGET: f32 = 8192.0;

    /// Whether the game can aim it. That takes gravity, and a target above the trigger's centre.
    pub fn can_be_aimed(&self, setup: &Setup) -> bool {
        self.trigger(setup).velocity(setup.rules.gravity).is_some()
    }

    /// The flight of a player who starts at rest at `from_x`. A floor at another height than the
    /// pad's begins as near as it can without being in the way.
    pub async fn fly(
        &self,
        setup: &Setup,
        from_x: f64,
        control: AirControl,
        work: &Work,
    ) -> Flight {
        let [near, far] = [setup.floor, setup.floor + self.ledge];
        let fly_in = async |world| self.fly_in(world, setup, from_x, control, work).await;
        if self.ledge < 0.0 {
            let brink = self.width / 2.0 + 1.0;
            return fly_in(vec![slab(f32::MIN, brink, near), plain(far)]).await;
        }
        let rehearsal = fly_in(vec![plain(near)]).await;
        match rehearsal.clear_from {
            Some(edge) => fly_in(vec![plain(near), slab(edge as f32, f32::MAX, far)]).await,
            None => rehearsal,
        }
    }

    /// Where players land who step on anywhere and hold no keys. `None` if some don't land.
    pub async fn spread(&self, setup: &Setup, work: &Work) -> Option<Spread> {
        let front = f64::from(self.width / 2.0 + setup.profile().half_width);
        let from_the_back = self.fly(setup, -front, AirControl::None, work).await;
        // The arc begins where the player last touches the trigger. So besides the two ends, the
        // extremes are the longest ride that ends on its front face, and the start furthest back
        // that has no ride at all.
        let travel = |step: usize| from_the_back.track.progress(step) + front;
        let whole_ride = travel(*from_the_back.ride.last()?);
        let first_move = from_the_back.ride.get(1).map_or(0.0, |&step| travel(step));
        let mut spread = from_the_back.spread()?;
        for start in [
            front,
            front - whole_ride - NUDGE,
            front - first_move + NUDGE,
        ] {
            let start = start.clamp(-front, front);
            let flight = self.fly(setup, start, AirControl::None, work).await;
            spread = spread.with(flight.spread()?);
        }
        Some(spread)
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

    fn trigger(&self, setup: &Setup) -> Pad {
        let half = self.width / 2.0;
        Pad {
            min: Vec3::new(-half, -half, setup.floor),
            max: Vec3::new(half, half, setup.floor + self.height),
            target: Vec3::new(self.target_x, 0.0, setup.floor + self.target_z),
        }
    }

    async fn fly_in(
        &self,
        world: Vec<Brush>,
        setup: &Setup,
        from_x: f64,
        control: AirControl,
        work: &Work,
    ) -> Flight {
        let setup = at_rest(setup);
        let mut scene = setup.recording_in(world);
        scene.launches.pads.push(self.trigger(&setup));
        scene.start.origin.x = from_x as f32;
        let mut runner = Runner::in_scene(&setup, scene, work);
        runner.track.datum.x = 0.0;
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
            if runner.playback.events().is_empty() {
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
        let above = (0..=end).find(|&step| ledge > 0.0 && track.height(step) > ledge);
        let half_width = f64::from(setup.profile().half_width);
        let launch = ride.first().filter(|_| has_landed);
        Flight {
            apex: apex_of(&track),
            distance: has_landed.then(|| track.progress(end)),
            air_ms: launch.map(|&launch| track.ms(end) - track.ms(launch)),
            falls_back,
            clear_from: above.map(|above| {
                let climb = (0..=above).map(|step| track.progress(step));
                (climb.fold(f64::MIN, f64::max) + half_width).ceil() + 1.0
            }),
            ride,
            track,
        }
    }
}

impl Flight {
    fn spread(&self) -> Option<Spread> {
        self.distance.map(|distance| Spread {
            nearest: distance,
            furthest: distance,
            clear_from: self.clear_from,
        })
    }
}

impl Spread {
    /// The spread of both together.
    pub fn with(self, other: Self) -> Self {
        let limits = [self.clear_from, other.clear_from];
        Self {
            nearest: self.nearest.min(other.nearest),
            furthest: self.furthest.max(other.furthest),
            clear_from: limits.into_iter().flatten().reduce(f64::max),
        }
    }
}
