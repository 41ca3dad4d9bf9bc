//! A run over ground that is drawn from the side, with jumps and shots at given places.

mod attempt;
mod failure;
mod headway;
mod incidents;
mod start;
mod stride;

use hangtime_core::Launches;

use super::takeoffs::{Arrival, Span, TakeOffs};
use crate::outline::{Outline, flood};
use crate::scene::Scene;
use crate::setup::Setup;
use crate::style::Style;
use crate::track::Track;
use crate::work::Work;
use attempt::Attempt;

pub use failure::Failure;
pub use incidents::{Incident, IncidentKind, Leaving, Obstacle};
pub use start::Overlap;

/// A place, and what the player does in it. They start at x = 0, facing +x, at the setup's start
/// speed. Heights are from the setup's floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// What is underfoot. There is nothing beyond its ends.
    pub ground: Outline,
    /// What is overhead.
    pub ceiling: Option<Outline>,
    /// The height of a water surface.
    pub water: Option<f64>,
    /// The height of the feet at the start. Without one, the player stands on the ground.
    pub start_z: Option<f64>,
    /// From left to right. For each, the player jumps on the first grounded frame that starts at or past it, and on which
    /// the game allows a jump.
    pub jumps_at: Vec<f64>,
    /// What the player fires.
    pub shots: Shots,
    /// The run ends with the first command that ends at or past this x.
    pub finish: f64,
    /// How the player aims in free flight. On the ground, and against a wall or a slope, they hold forward.
    pub style: Style,
}

/// The shots of a [`Course`]. The player looks their way only in the frame that fires one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shots {
    /// From left to right. For each, the player fires on the first frame that starts at or past it with the weapon ready.
    pub at: Vec<f64>,
    /// How many are fired from each of those on, as fast as the weapon allows.
    pub burst: u32,
    /// How far below level they are aimed.
    pub pitch: f64,
    /// Which way they are aimed, anticlockwise from +x.
    pub yaw: f64,
    /// The weapon and the server.
    pub launches: Launches,
}

/// One run of a [`Course`].
#[derive(Clone, Debug)]
pub struct CourseRun {
    /// Its offsets are the course's own x, and the height of the feet.
    pub track: Track,
    /// Why it ends.
    pub end: End,
    /// How many of the course's jumps it never made.
    pub jumps_left: usize,
    /// How many of the places of its shots it never came to.
    pub shots_left: usize,
    /// What it cost, in steps of the game.
    cost: u64,
}

/// Why a run of a [`Course`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// The player has passed the finish.
    Finished,
    /// The player is far below all the ground.
    Fallen,
    /// The player has got no further for some time.
    Stopped,
    /// A landing would have killed the player.
    Killed,
    /// The track's own [`crate::Ending`] says why.
    CutShort,
}

impl Course {
    /// This ground to its last corner, by a plain run that never jumps.
    pub fn over(ground: Outline) -> Self {
        Self {
            finish: ground.corners.last().map_or(0.0, |last| last.x),
            ground,
            ceiling: None,
            water: None,
            start_z: None,
            jumps_at: Vec::new(),
            shots: Shots::default(),
            style: Style::Straight,
        }
    }

    /// Its world, with the player at the start.
    pub fn scene(&self, setup: &Setup) -> Scene {
        let mut brushes = setup.placed(self.ground.clone()).floor();
        if let Some(ceiling) = &self.ceiling {
            brushes.extend(setup.placed(ceiling.clone()).ceiling());
        }
        brushes.extend(self.water.map(|surface| flood(setup.above_floor(surface))));
        Scene {
            launches: self.shots.launches.clone(),
            ..self.scene_at_start(setup, brushes)
        }
    }

    /// Steps it.
    pub async fn run(&self, setup: &Setup, work: &Work) -> CourseRun {
        Attempt::new(self, &self.jumps_at, setup, self.scene(setup), work)
            .run()
            .await
    }

    /// Runs it with one of its jumps, counted from the left and from 0, at each whole x between the jumps
    /// on either side. A jump beyond the last is a further one.
    pub async fn take_offs(&self, jump: usize, setup: &Setup, work: &Work) -> TakeOffs {
        let mut others = self.jumps_at.clone();
        if jump < others.len() {
            others.remove(jump);
        }
        let (before, after) = others.split_at(jump.min(others.len()));
        let earliest = before.last().map_or(0.0, |x| x.ceil().max(0.0));
        let latest = after.first().map_or(f64::MAX, |x| x.floor());
        let scene = self.scene(setup);
        let run_with = async |jumps: &[f64]| {
            Attempt::new(self, jumps, setup, scene.clone(), work)
                .run()
                .await
        };
        let without_it = run_with(before).await;
        let cost = without_it.cost.max(run_with(&self.jumps_at).await.cost);
        let attempt = async |x| run_with(&[before, &[x], after].concat()).await.arrival();
        let spans = without_it.take_off_spans(earliest, latest);
        TakeOffs::search(&spans, cost, work, attempt).await
    }
}

impl CourseRun {
    /// `None` unless it finishes.
    pub fn arrival(&self) -> Option<Arrival> {
        let last = self.track.steps();
        (self.end == End::Finished).then(|| Arrival {
            speed: self.track.speed(last),
            ms: self.track.ms(last),
        })
    }

    /// The greatest x after any command.
    pub fn furthest(&self) -> f64 {
        let places = (0..=self.track.steps()).map(|step| self.track.progress(step));
        places.fold(f64::MIN, f64::max)
    }

    /// The greatest height after any command, above the start.
    pub fn apex(&self) -> f64 {
        let heights = (0..=self.track.steps()).map(|step| self.track.height(step));
        heights.fold(f64::MIN, f64::max) - self.track.height(0)
    }

    /// For each frame on which a further jump could be made, the whole values of x that would put it there.
    fn take_off_spans(&self, earliest: f64, latest: f64) -> Vec<Span> {
        let mut spans = Vec::new();
        let mut from = earliest;
        for body in &self.track.bodies()[..self.track.steps()] {
            let to = f64::from(body.origin.x).floor().min(latest);
            if body.on_ground && to >= from {
                spans.push([from, to]);
                from = to + 1.0;
            }
        }
        spans
    }
}
