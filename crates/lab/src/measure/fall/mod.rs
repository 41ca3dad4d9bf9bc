//! Which drops end grounded with their downward speed intact.
//!
//! The upper floor stays put and the lower one moves, so every drop begins with the same free
//! fall. Each step of it is run again above floors at different depths, to find the depths at
//! which that step lands without striking.

mod bounce;
mod damage;
mod odds;

use hangtime_core::{Body, Brush, Command};
use hangtime_recording::Recording;

use super::search::first;
use crate::keys::Keys;
use crate::log::Log;
use crate::outline::Outline;
use crate::runner::Runner;
use crate::runway::GROUND_REACH;
use crate::scene::Scene;
use crate::setup::Setup;
use crate::track::{Ending, Track};
use crate::work::Work;
pub use bounce::Bounce;
pub use odds::Odds;

/// Edges are found to this fraction of a unit, which is about what 32 bits hold at 4096.
const FINEST: Grid = Grid {
    parts: 4096.0,
    offset: 0.0,
};
/// How long a single drop is followed after it lands, to show the bounce.
const AFTERMATH_MS: f64 = 400.0;
/// A step in a world of its own costs about as much as this many others.
const LANDING_COST: u64 = 8;

/// The heights that are tried: so many to a unit, from an offset.
#[derive(Clone, Copy)]
struct Grid {
    parts: f64,
    offset: f64,
}

impl Grid {
    fn height(self, index: i64) -> f64 {
        index as f64 / self.parts + self.offset
    }

    /// The index of the greatest of its heights that is no more than this.
    fn index(self, height: f64) -> i64 {
        ((height - self.offset) * self.parts).floor() as i64
    }
}

/// How the player leaves the upper floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    /// From rest, as if the floor had gone.
    Fall,
    /// With a jump, running off the edge so as not to land where it began.
    Jump,
}

/// Heights from floor to floor, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    /// The least.
    pub low: f64,
    /// The greatest.
    pub high: f64,
    /// What a drop from the least of them gives.
    pub bounce: Bounce,
}

/// The heights from which a landing keeps its downward speed.
#[derive(Clone, Debug)]
pub struct KeptFalls {
    /// Lowest first.
    pub bands: Vec<Band>,
    /// The fall with no lower floor.
    pub free_fall: Track,
}

impl KeptFalls {
    /// The band that a height is in, if a drop from it keeps its downward speed.
    pub fn band_at(&self, height: f64) -> Option<&Band> {
        self.bands
            .iter()
            .find(|band| band.low <= height && height <= band.high)
    }

    /// How far the fall had dropped, if it ended before it had covered the heights asked for.
    pub fn fell_short(&self) -> Option<f64> {
        let fall = &self.free_fall;
        (fall.ending != Ending::Finished).then(|| -fall.height(fall.steps()).min(0.0))
    }
}

/// A drop from the setup's floor to a lower one, with no keys down.
pub struct Fall {
    setup: Setup,
    jumps: bool,
}

impl Fall {
    /// Leaving the floor this way.
    pub fn new(setup: &Setup, departure: Departure) -> Self {
        let (jumps, speed) = match departure {
            Departure::Fall => (false, 0.0),
            Departure::Jump => (true, setup.profile().rules.speed.into()),
        };
        Self {
            setup: setup.with_keys(Keys::None).along_x(speed),
            jumps,
        }
    }

    /// The speed of a player who leaves the upper floor at a run, as a jump always does.
    pub fn run_speed(&self) -> f32 {
        self.setup.profile().rules.speed
    }

    /// The drop from one height, and a moment of what follows. It measures from the lower floor.
    pub async fn drop(&self, height: f64, work: &Work) -> Track {
        let mut runner = Runner::in_scene(&self.setup, self.scene(Some(height)), work);
        runner.track.datum.z -= height as f32;
        let mut end_ms = f64::MAX;
        while runner.elapsed_ms() < end_ms {
            let before = runner.body();
            let Some(body) = self.step(&mut runner) else {
                break;
            };
            let has_bounced = before.velocity.z < 0.0 && body.velocity.z > 0.0;
            if body.on_ground || has_bounced {
                end_ms = end_ms.min(runner.elapsed_ms() + AFTERMATH_MS);
            }
            work.pause().await;
        }
        runner.into_track()
    }

    /// Every height up to `most`. Where overbounce is off, a kept fall comes to nothing, and none counts.
    pub async fn kept_falls(&self, most: f64, work: &Work) -> KeptFalls {
        self.kept_falls_on(FINEST, most, work).await
    }

    async fn kept_falls_on(&self, grid: Grid, most: f64, work: &Work) -> KeptFalls {
        let mut runner = Runner::in_scene(&self.setup, self.scene(None), work);
        while runner.track.height(runner.steps()) > -most - GROUND_REACH
            && self.step(&mut runner).is_some()
        {
            work.pause().await;
        }
        let free_fall = runner.into_track();
        let mut bands = Vec::new();
        if let Some(recording) = free_fall
            .recording()
            .filter(|_| self.setup.rules.overbounce)
        {
            bands = self.bands(recording, grid, work).await;
        }
        bands.retain(|band| band.low <= most);
        KeptFalls { bands, free_fall }
    }

    async fn bands(&self, free_fall: &Recording, grid: Grid, work: &Work) -> Vec<Band> {
        // A split command can land and bounce between two states, so its steps are taken singly.
        let mut single_steps = free_fall.rules;
        single_steps.exact_steps = true;
        let mut player = free_fall.simulation_under(&single_steps);
        let mut splitter = free_fall.simulation();
        let top = splitter.body().origin.z;
        let mut log = Log::default();
        let mut bands = Vec::new();
        // Depths are indexes of the grid.
        let mut shallowest = grid.index(0.0) + 1;
        for command in &free_fall.commands {
            splitter.step_observed(command, log.cleared());
            for &ms in &log.steps {
                let command = Command { ms, ..*command };
                let before = player.clone();
                let free = player.step(&command);
                let land = |depth: i64| {
                    work.spend(LANDING_COST);
                    let world = self.brushes(Some(grid.height(depth))).into();
                    let mut log = Log::default();
                    let body = before.with_world(&world).step_observed(&command, &mut log);
                    (body, log.hard_landing_is_fatal() != Some(true))
                };
                let keeps_fall = |depth| {
                    let is_kept = |(body, survives): (Body, bool)| {
                        survives && body.velocity.z == free.velocity.z
                    };
                    free.velocity.z < 0.0 && is_kept(land(depth))
                };
                let deepest = grid.index(f64::from(top - free.origin.z) + GROUND_REACH);
                let airborne = first(shallowest, deepest, &|depth| !land(depth).0.on_ground);
                let unstruck = first(shallowest, airborne, &keeps_fall);
                if unstruck != airborne {
                    let world = self.brushes(Some(grid.height(unstruck))).into();
                    let bounce = Bounce::of(&before.with_world(&world), &command, self.run_speed());
                    work.spend(LANDING_COST);
                    add_band(&mut bands, grid, [unstruck, airborne - 1], bounce);
                }
                shallowest = airborne;
            }
            work.pause().await;
        }
        bands
    }

    /// The ground for a drop of this height, from the setup's floor. A fall from rest has no upper floor.
    pub fn ground(&self, height: f64) -> Outline {
        match self.jumps {
            true => Outline::brink(self.edge(), 0.0).then_floor(0.0, -height),
            false => Outline::level(-height),
        }
    }

    /// Where the upper floor ends, which is just under the player's heels.
    fn edge(&self) -> f64 {
        (1.0 - self.setup.profile().half_width).into()
    }

    fn brushes(&self, height: Option<f64>) -> Vec<Brush> {
        match height {
            Some(height) => self.setup.placed(self.ground(height)).floor(),
            None if self.jumps => self.setup.brink(self.edge()).floor(),
            None => Vec::new(),
        }
    }

    fn scene(&self, height: Option<f64>) -> Scene {
        let mut scene = self.setup.scene_of(self.brushes(height));
        scene.start.on_ground = self.jumps;
        scene
    }

    fn step(&self, runner: &mut Runner) -> Option<Body> {
        runner.go_straight(self.jumps && runner.steps() == 0)
    }
}

/// Joins it to the last band, if the two touch.
fn add_band(bands: &mut Vec<Band>, grid: Grid, [first, last]: [i64; 2], bounce: Bounce) {
    match bands.last_mut() {
        Some(band) if band.high == grid.height(first - 1) => band.high = grid.height(last),
        _ => bands.push(Band {
            low: grid.height(first),
            high: grid.height(last),
            bounce,
        }),
    }
}
