//! Which drops end grounded with their downward speed intact.
//!
//! The upper floor stays put and the lower one moves, so every drop begins with the same free
//! fall. Each step of it is run again above floors at different depths, to find the depths at
//! which that step lands without striking.

use hangtime_core::{Body, Brush, Simulation, Start};
use hangtime_recording::Recording;

use crate::job::Work;
use crate::sim::{Ending, Keys, Log, Run, Runner, Setup, Side, slab};

/// Edges are found to this fraction of a unit, which is about what 32 bits hold at 4096.
const PARTS: f64 = 4096.0;
/// No game finds ground further below the feet than this.
const GROUND_REACH: f64 = 2.0;
/// How long a single drop is followed after it lands, to show the bounce.
const AFTERMATH_MS: f64 = 400.0;

pub(crate) struct Drop {
    setup: Setup,
    jumps: bool,
}

impl Drop {
    /// A fall starts at rest. A jump runs off the edge, so as not to land where it began.
    pub fn new(setup: &Setup, jumps: bool) -> Self {
        let speed = if jumps {
            setup.profile().rules.speed.into()
        } else {
            0.0
        };
        Self {
            setup: setup.with_keys(Keys::None).facing(0.0, speed),
            jumps,
        }
    }

    fn world(&self, height: Option<f64>) -> Vec<Brush> {
        let upper = self.jumps.then(|| {
            slab(
                f32::MIN,
                1.0 - self.setup.profile().half_width,
                self.setup.floor,
            )
        });
        let lower = height.map(|height| slab(f32::MIN, f32::MAX, self.setup.floor - height as f32));
        upper.into_iter().chain(lower).collect()
    }

    fn recording(&self, height: Option<f64>) -> Recording {
        let mut recording = self.setup.recording_in(self.world(height));
        recording.start = Start {
            on_ground: self.jumps,
            ..recording.start
        };
        recording
    }

    fn step(&self, runner: &mut Runner) -> Option<Body> {
        runner.step(self.setup.command(
            runner.ms,
            Side::Right,
            self.jumps && runner.run.steps() == 0,
        ))
    }

    /// The drop from one height, and a moment of what follows it.
    pub async fn run(&self, height: f64, work: &Work) -> Run {
        let mut runner = Runner::new(self.recording(Some(height)), &self.setup.clock, work);
        runner.run.datum.z -= height as f32;
        let mut end_ms = f64::MAX;
        while runner.elapsed_ms() < end_ms {
            let before = runner.body();
            let Some(body) = self.step(&mut runner) else {
                break;
            };
            if body.on_ground || (before.velocity.z < 0.0 && body.velocity.z > 0.0) {
                end_ms = end_ms.min(runner.elapsed_ms() + AFTERMATH_MS);
            }
            work.pause().await;
        }
        runner.run
    }

    /// The bands of height up to `most`, each with both ends included, and the free fall.
    pub async fn bands(&self, most: f64, work: &Work) -> (Vec<[f64; 2]>, Run) {
        let mut runner = Runner::new(self.recording(None), &self.setup.clock, work);
        while runner.run.height(runner.run.steps()) > -most - GROUND_REACH
            && self.step(&mut runner).is_some()
        {
            work.pause().await;
        }
        let fall = runner.run;

        // A split command can land and bounce between two states, so its steps are taken singly.
        let mut single_steps = self.setup.rules;
        single_steps.exact_steps = true;
        let mut player = Simulation::new(
            self.setup.game,
            &single_steps,
            &fall.recording.world,
            &fall.recording.start,
        );
        let (mut whole, mut log) = (fall.recording.simulation(), Log::default());
        let mut bands: Vec<[f64; 2]> = Vec::new();
        let mut shallowest = 1;
        for command in &fall.recording.commands {
            whole.step_observed(command, log.cleared());
            for &ms in &log.steps {
                let command = hangtime_core::Command { ms, ..*command };
                let before = player.clone();
                let free = player.step(&command);
                let land = |parts: i64| {
                    work.spend(8);
                    before
                        .with_world(&self.world(Some(parts as f64 / PARTS)))
                        .step(&command)
                };
                let deepest =
                    ((f64::from(fall.datum.z - free.origin.z) + GROUND_REACH) * PARTS) as i64;
                let airborne = first(shallowest, deepest, &|parts| !land(parts).on_ground);
                let unstruck = first(shallowest, airborne, &|parts| {
                    free.velocity.z < 0.0 && land(parts).velocity.z == free.velocity.z
                });
                let band = [unstruck as f64 / PARTS, (airborne - 1) as f64 / PARTS];
                match bands.last_mut() {
                    _ if unstruck == airborne => {}
                    Some(last) if last[1] == (unstruck - 1) as f64 / PARTS => last[1] = band[1],
                    _ => bands.push(band),
                }
                shallowest = airborne;
            }
            work.pause().await;
        }
        bands.retain(|band| band[0] <= most);
        (bands, fall)
    }
}

/// Whether a free fall stopped before it had covered the heights asked for.
pub(crate) fn fell_short(fall: &Run) -> Option<f64> {
    (fall.ending != Ending::Finished).then(|| -fall.height(fall.steps()).min(0.0))
}

/// The first number from `low` that passes, or else `high`. Once one passes, all later ones must.
fn first(mut low: i64, mut high: i64, passes: &dyn Fn(i64) -> bool) -> i64 {
    if low >= high || passes(low) {
        return low;
    }
    while high - low > 1 {
        let middle = low + (high - low) / 2;
        *(if passes(middle) { &mut high } else { &mut low }) = middle;
    }
    high
}
