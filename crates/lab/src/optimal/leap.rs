//! The jump that goes furthest across a gap.
//!
//! It goes forward a step at a time, keeping for each velocity the furthest that it was reached
//! at, and of those only a beam of the most promising.

use hangtime_core::Vec3;
use rustc_hash::FxHashMap;

use super::move_cache::MoveCache;
use super::nth_greatest;
use super::ring::Ring;
use super::route::{Node, Route, Tree};
use super::schedule::Schedule;
use super::step_model::Cell;
use crate::bearing::Bearing;
use crate::run_up::RunUp;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// One six times as wide goes no further, on the jumps in `docs/accuracy.md`.
const BEAM: usize = 500;
/// The beam is narrowed in proportion for a jump of more frames than this.
const FULL_BEAM_FRAMES: usize = 400;
/// How much speed across the line is worth, beside speed along it: it can still be turned.
const SPEED_SHARE: f64 = 0.25;
/// Velocities are in one lane if their sideways parts are about this close.
const LANE_WIDTH: f64 = 3.0;
/// Trailing the leader of a lane counts this many times more than trailing another lane.
const LANE_PENALTY: f64 = 10.0;

/// A jump whose steps are known.
pub(crate) struct Leap {
    setup: Setup,
    across: Bearing,
    ring: Ring,
    schedule: Schedule,
    move_cache: MoveCache,
    /// At the start of the jump, and after each of its frames.
    heights: Vec<f64>,
    /// How long each frame moves the player for.
    seconds: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Place {
    velocity: Vec3,
    distance: f64,
    promise: f64,
    /// The path that it extends, and the yaw that does so.
    node: Node,
    yaw: i32,
}

impl Leap {
    /// The rehearsal makes the run-up and then jumps. `None` if its steps can't be searched.
    pub async fn new(
        run_up: RunUp,
        rehearsal: &Track,
        across: Bearing,
        work: &Work,
    ) -> Option<Self> {
        let setup = run_up.setup;
        let frames = run_up.steps()..rehearsal.steps();
        let schedule = Schedule::of(&setup, rehearsal, frames.clone(), work).await?;
        let seconds = schedule
            .frames
            .iter()
            .map(|frame| frame.map_or(0.0, |model| schedule.models[model].kind.seconds));
        Some(Self {
            setup,
            across,
            seconds: seconds.collect(),
            heights: (frames.start..=frames.end)
                .map(|step| rehearsal.height(step))
                .collect(),
            ring: Ring::new(run_up, Some(across.radians), work).await,
            schedule,
            move_cache: MoveCache::new(across),
        })
    }

    /// Whether the run-up is searched too.
    pub fn chooses_run_up(&self) -> bool {
        self.ring.has_choices()
    }

    /// No run crosses a wider gap to this ledge: it takes the most from every push and rounding.
    pub fn bound(&self, ledge: f64) -> f64 {
        let mut speed = self.ring.speed_bound();
        let mut distance = self.overhang() + 1.0;
        let frames = self.schedule.frames.iter().zip(&self.seconds);
        for (frame, seconds) in frames.take(self.useful_seconds(ledge).len()) {
            if let Some(model) = frame.map(|model| &self.schedule.models[model]) {
                speed = model.fastest_from(speed) + model.most_rounding_gain();
            }
            distance += speed * seconds;
        }
        distance
    }

    /// How much wider a gap can be than the jump is long.
    fn overhang(&self) -> f64 {
        let profile = self.setup.profile();
        2.0 * self.across.half_length(profile) + f64::from(profile.stand_off)
    }

    /// How long each frame lasts, until the player is too low to step onto the ledge.
    fn useful_seconds(&self, ledge: f64) -> Vec<f64> {
        let lowest = ledge - f64::from(self.setup.step_height());
        let last_high = self.heights.iter().rposition(|&height| height >= lowest);
        let Some(last) = last_high else {
            return Vec::new();
        };
        let mut seconds = self.seconds[..last].to_vec();
        if let Some(below) = self.heights.get(last + 1) {
            let above = self.heights[last];
            seconds.push(self.seconds[last] * (above - lowest) / (above - below));
        }
        seconds
    }

    /// `None` if the jump is never high enough for this ledge.
    pub async fn furthest(
        &mut self,
        ledge: f64,
        work: &Work,
        progress: &dyn Fn(f64),
    ) -> Option<Route> {
        let seconds = self.useful_seconds(ledge);
        let beam = (BEAM * FULL_BEAM_FRAMES)
            .checked_div(seconds.len())?
            .clamp(4, BEAM);
        let across = self.across;
        let pace = |velocity: Vec3| {
            (1.0 - SPEED_SHARE) * across.along(velocity) + SPEED_SHARE * velocity.level_length()
        };
        let starts = self.ring.velocities(work).await;
        let mut tree = Tree::new(starts.len());
        let start_of = |(node, &velocity)| Place {
            velocity,
            distance: 0.0,
            promise: pace(velocity),
            node,
            yaw: 0,
        };
        let mut places: Vec<_> = (0..).zip(&starts).map(start_of).collect();
        keep_most_promising(&mut places, 2 * beam, across);

        let mut time_left: f64 = seconds.iter().sum();
        let mut index_of = FxHashMap::<Cell, usize>::default();
        for (frame, &duration) in seconds.iter().enumerate() {
            let Some(kind) = self.schedule.frames[frame] else {
                continue;
            };
            let model = &mut self.schedule.models[kind];
            time_left -= duration;
            let mut next: Vec<Place> = Vec::new();
            index_of.clear();
            for place in &places {
                for best in self.move_cache.moves(place.velocity, kind, model, work) {
                    let distance = place.distance + across.along(best.unrounded) * duration;
                    let velocity = best.cell.velocity();
                    let reached = Place {
                        velocity,
                        distance,
                        promise: distance + time_left * pace(velocity),
                        node: place.node,
                        yaw: best.yaw,
                    };
                    let index = *index_of.entry(best.cell).or_insert(next.len());
                    match next.get_mut(index) {
                        Some(known) if distance > known.distance => *known = reached,
                        Some(_) => {}
                        None => next.push(reached),
                    }
                }
                work.pause().await;
            }
            keep_most_promising(&mut next, beam, across);
            for place in &mut next {
                place.node = tree.extend(place.node, frame, place.yaw);
            }
            places = next;
            progress((frame + 1) as f64 / seconds.len() as f64);
        }
        let end = places
            .iter()
            .max_by(|a, b| a.distance.total_cmp(&b.distance))?;
        let (start, yaws) = tree.path(end.node, seconds.len());
        let run_up = self.ring.run_up(start, work);
        Some(Route { run_up, yaws })
    }
}

/// Rounding may yet favour a heading that is behind, so the leaders of many lanes are kept.
fn keep_most_promising(places: &mut Vec<Place>, count: usize, across: Bearing) {
    let lane = |place: &Place| (across.leftward(place.velocity) / LANE_WIDTH).floor() as i32;
    let mut leaders = FxHashMap::default();
    for place in places.iter() {
        let leader = leaders.entry(lane(place)).or_insert(place.promise);
        *leader = place.promise.max(*leader);
    }
    for place in places.iter_mut() {
        place.promise -= LANE_PENALTY * (leaders[&lane(place)] - place.promise);
    }
    let least = nth_greatest(places.iter().map(|place| place.promise).collect(), count);
    places.retain(|place| place.promise >= least);
}
