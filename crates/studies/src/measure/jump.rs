//! One jump: its apex, its landing, and the highest ledge that it reaches.

use super::greatest;
use crate::job::Work;
use crate::sim::{Keys, Run, Runner, Setup, Side, Surface, slab};

const FARTHEST_TAKE_OFF: i32 = 200;
/// Long enough after the apex for a player who hangs in the air to drift to any ledge.
const LEDGE_PATIENCE_MS: f64 = 3000.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Until {
    Apex,
    Landing,
}

/// The first arc only: it ends with the first command that reports on ground.
pub(crate) struct Jump {
    pub run: Run,
    /// `None` for a jump that is still rising when the run ends.
    pub apex_step: Option<usize>,
    pub landed: bool,
}

impl Jump {
    pub async fn fly(setup: &Setup, until: Until, work: &Work) -> Self {
        let mut runner = Runner::new(setup.recording_in(setup.world()), &setup.clock, work);
        let stops_at_apex = until == Until::Apex && setup.is_ballistic();
        let (mut top, mut top_step, mut landed) = (runner.body().origin.z, 0, false);
        while let Some(body) = runner.step(jumping(setup, &runner)) {
            if body.origin.z > top {
                (top, top_step) = (body.origin.z, runner.run.steps());
            }
            landed = body.on_ground;
            if landed || (stops_at_apex && body.origin.z < top) {
                break;
            }
            if work.is_slice_over() {
                work.pause().await;
            }
        }
        let last = runner.body();
        let still_rising = !landed && last.velocity.z > 0.0 && last.origin.z == top;
        Self {
            run: runner.run,
            apex_step: (!still_rising).then_some(top_step),
            landed,
        }
    }

    pub fn apex(&self) -> Option<f64> {
        self.apex_step.map(|step| self.run.height(step))
    }

    pub fn air_ms(&self) -> Option<f64> {
        self.landed.then(|| self.run.times_ms[self.run.steps()])
    }

    pub fn distance(&self) -> Option<f64> {
        self.landed.then(|| self.run.distance(self.run.steps()))
    }

    /// The sum of the rounding errors in vertical speed, up to the apex.
    pub fn extra_velocity(&self) -> Option<f64> {
        let mut sum = 0.0;
        self.run.observe(self.apex_step?, &mut |_, log| {
            sum += log.rounding_error()[2]
        });
        Some(sum)
    }

    /// The greatest whole height that can be landed on, running straight at it with forward held
    /// and taking off from the best whole distance. A slope or deep water has none.
    pub async fn ledge(&self, setup: &Setup, work: &Work) -> Option<f64> {
        let (apex_step, profile) = (
            self.apex_step.filter(|_| setup.is_ballistic())?,
            setup.profile(),
        );
        let mut setup = setup
            .with_keys(Keys::Forward)
            .facing(0.0, setup.start_speed);
        if setup.surface == Surface::Edge {
            setup.surface = Surface::Normal;
        }
        let search = LedgeSearch {
            setup,
            likeliest: (self.run.distance(apex_step) as i32).clamp(1, FARTHEST_TAKE_OFF),
            deadline_ms: self.run.times_ms[apex_step] + LEDGE_PATIENCE_MS,
            work,
        };
        let highest =
            self.run.height(apex_step) + f64::from(profile.stand_off + profile.air_step) + 0.001;
        greatest(1, highest as i32, &mut |height| {
            Box::pin(search.reaches(height))
        })
        .await
        .map(f64::from)
    }
}

/// The apex of the parabola that the rules describe.
pub(crate) fn ideal_apex(setup: &Setup) -> Option<f64> {
    let jump = f64::from(setup.rules.jump_velocity);
    (setup.gravity() > 0.0).then(|| jump * jump / (2.0 * setup.gravity()))
}

fn jumping(setup: &Setup, runner: &Runner) -> hangtime_core::Command {
    setup.command(
        runner.ms,
        Side::Right,
        runner.run.steps() == 0 || setup.hold_jump,
    )
}

struct LedgeSearch<'a> {
    setup: Setup,
    /// The take-off distance that meets the ledge at the apex.
    likeliest: i32,
    deadline_ms: f64,
    work: &'a Work,
}

impl LedgeSearch<'_> {
    async fn reaches(&self, height: i32) -> bool {
        let mut farthest = FARTHEST_TAKE_OFF;
        for index in 0..2 * FARTHEST_TAKE_OFF {
            let distance = self.likeliest
                + if index % 2 == 0 {
                    index / 2
                } else {
                    -1 - index / 2
                };
            if !(1..=farthest).contains(&distance) {
                continue;
            }
            match self.attempt(height as f32, distance as f32) {
                Ok(()) => return true,
                // It fell before it came near, and would from any farther off.
                Err(covered) if covered + 2.0 < distance as f32 => {
                    farthest = farthest.min(covered as i32 + 2)
                }
                Err(_) => {}
            }
            self.work.pause().await;
        }
        false
    }

    /// A failure gives how far the player had come.
    fn attempt(&self, height: f32, distance: f32) -> Result<(), f32> {
        let (setup, profile) = (&self.setup, self.setup.profile());
        let mut world = setup.world();
        world.push(slab(
            profile.half_width + distance,
            f32::MAX,
            setup.floor + height,
        ));
        let mut runner = Runner::new(setup.recording_in(world), &setup.clock, self.work);
        while let Some(body) = runner.step(jumping(setup, &runner)) {
            let below_top = height - (body.origin.z - runner.run.datum.z);
            if body.on_ground && below_top < 0.5 {
                return Ok(());
            }
            let has_missed = body.velocity.z < 0.0 && below_top > profile.air_step + 0.5;
            if body.on_ground || has_missed || runner.elapsed_ms() > self.deadline_ms {
                break;
            }
        }
        Err(runner.body().origin.x)
    }
}
