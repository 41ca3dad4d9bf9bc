//! One jump: its apex, its landing, and the highest ledge that it reaches.

use hangtime_core::Body;

use super::search::greatest;
use crate::keys::Keys;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;
use crate::world::{Surface, slab};

const FARTHEST_TAKE_OFF: i32 = 200;
/// Long enough after the apex for a player who hangs in the air to drift to any ledge.
const LEDGE_PATIENCE_MS: f64 = 3000.0;

/// How far a jump is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Just past its apex, which is quicker. One that is no plain arc is followed to its landing.
    Apex,
    /// To the first command that ends on the ground.
    Landing,
}

/// A jump on the first frame, with the setup's keys held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Jump {
    /// The first arc only.
    pub track: Track,
    /// The highest step; `None` for a jump that is still rising when the run ends.
    pub apex_step: Option<usize>,
    /// Whether the track ends on the ground.
    pub landed: bool,
}

impl Jump {
    /// Steps it.
    pub async fn fly(setup: &Setup, until: Until, work: &Work) -> Self {
        let mut runner = Runner::new(setup, work);
        let stops_at_apex = until == Until::Apex && setup.is_ballistic();
        let mut top = runner.body().origin.z;
        let mut top_step = 0;
        let mut landed = false;
        while let Some(body) = step(&mut runner, setup) {
            if body.origin.z > top {
                top = body.origin.z;
                top_step = runner.steps();
            }
            landed = body.on_ground;
            if landed || (stops_at_apex && body.origin.z < top) {
                break;
            }
            work.pause().await;
        }
        let last = runner.body();
        let is_rising = !landed && last.velocity.z > 0.0 && last.origin.z == top;
        Self {
            track: runner.into_track(),
            apex_step: (!is_rising).then_some(top_step),
            landed,
        }
    }

    /// The greatest height after any command.
    pub fn apex(&self) -> Option<f64> {
        self.apex_step.map(|step| self.track.height(step))
    }

    /// The time to the landing.
    pub fn air_ms(&self) -> Option<f64> {
        self.landed.then(|| self.track.ms(self.track.steps()))
    }

    /// The horizontal distance to the landing.
    pub fn distance(&self) -> Option<f64> {
        self.landed.then(|| self.track.distance(self.track.steps()))
    }

    /// The sum of the rounding errors in vertical speed, up to the apex.
    pub fn extra_velocity(&self) -> Option<f64> {
        let mut sum = 0.0;
        self.track.observe(self.apex_step?, &mut |_, log| {
            sum += log.rounding_error()[2]
        });
        Some(sum)
    }

    /// The greatest whole height that can be landed on, running straight at it with forward held
    /// and taking off from the best whole distance. A slope or deep water has none. `setup` is
    /// the one that this jump was flown with.
    pub async fn ledge(&self, setup: &Setup, work: &Work) -> Option<f64> {
        let apex_step = self.apex_step.filter(|_| setup.is_ballistic())?;
        let mut setup = setup.with_keys(Keys::Forward).along_x(setup.start_speed);
        if setup.surface == Surface::Edge {
            setup.surface = Surface::Normal;
        }
        let search = LedgeSearch {
            setup,
            likeliest: (self.track.distance(apex_step) as i32).clamp(1, FARTHEST_TAKE_OFF),
            deadline_ms: self.track.ms(apex_step) + LEDGE_PATIENCE_MS,
            work,
        };
        let reach = setup.profile().stand_off + setup.profile().air_step;
        let highest = self.track.height(apex_step) + f64::from(reach) + 0.001;
        let ledge = greatest(1, highest as i32, async |height| {
            search.reaches(height).await
        });
        ledge.await.map(f64::from)
    }
}

fn step(runner: &mut Runner, setup: &Setup) -> Option<Body> {
    runner.go_straight(runner.steps() == 0 || setup.hold_jump)
}

struct LedgeSearch<'a> {
    setup: Setup,
    /// The take-off distance that meets the ledge at the apex.
    likeliest: i32,
    deadline_ms: f64,
    work: &'a Work,
}

enum Attempt {
    Landed,
    Missed { covered: f32 },
}

impl LedgeSearch<'_> {
    /// Tries take-off distances outward from the likeliest.
    async fn reaches(&self, height: i32) -> bool {
        let mut farthest = FARTHEST_TAKE_OFF;
        for offset in (0..FARTHEST_TAKE_OFF).flat_map(|away| [away, -1 - away]) {
            let distance = self.likeliest + offset;
            if !(1..=farthest).contains(&distance) {
                continue;
            }
            match self.attempt(height as f32, distance as f32) {
                Attempt::Landed => return true,
                // It fell before it came near, and would from any farther off.
                Attempt::Missed { covered } if covered + 2.0 < distance as f32 => {
                    farthest = farthest.min(covered as i32 + 2);
                }
                Attempt::Missed { .. } => {}
            }
            self.work.pause().await;
        }
        false
    }

    fn attempt(&self, height: f32, distance: f32) -> Attempt {
        let setup = &self.setup;
        let profile = setup.profile();
        let mut world = setup.world();
        world.push(slab(
            profile.half_width + distance,
            f32::MAX,
            setup.floor + height,
        ));
        let mut runner = Runner::in_scene(setup, setup.recording_in(world), self.work);
        while let Some(body) = step(&mut runner, setup) {
            let below_top = height - runner.track.offset(runner.steps()).z;
            if body.on_ground && below_top < 0.5 {
                return Attempt::Landed;
            }
            let has_missed = body.velocity.z < 0.0 && below_top > profile.air_step + 0.5;
            if body.on_ground || has_missed || runner.elapsed_ms() > self.deadline_ms {
                break;
            }
        }
        Attempt::Missed {
            covered: runner.body().origin.x,
        }
    }
}
