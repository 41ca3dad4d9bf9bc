//! How long a sprint lasts in the Wolfenstein games, and how long its stamina takes to come back.

use hangtime_core::Start;

use crate::keys::{Keys, Side};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// The keys stay down this long after the stamina is spent, to show the speed that is left.
const AFTERMATH_MS: f64 = 1000.0;
/// Stamina that has not changed for this long is not going to.
const PATIENCE_MS: f64 = 1000.0;

/// The keys held until the stamina is gone, and then released until it is full.
#[derive(Clone, Debug)]
pub struct Endurance {
    /// The whole of it.
    pub track: Track,
    /// The first step that leaves too little to sprint on.
    pub spent_step: usize,
    /// The last step with the keys down, which leaves none.
    pub release_step: usize,
    /// Whether the track ends with a full bar. On the shortest steps it never refills.
    pub refills: bool,
}

impl Endurance {
    /// `None` where the setup's keys use no stamina.
    pub async fn run(setup: &Setup, work: &Work) -> Option<Self> {
        let mut runner = Runner::new(setup, work);
        let is_spent = |stamina| stamina <= Start::SPENT_STAMINA;
        if !hold_until(&mut runner, setup, is_spent, work).await {
            return None;
        }
        let spent_step = runner.steps();
        while runner.elapsed_ms() < runner.track.ms(spent_step) + AFTERMATH_MS {
            runner.go_straight(false)?;
        }
        let release_step = runner.steps();
        let is_full = |stamina| stamina == Start::FULL_STAMINA;
        let refills = hold_until(&mut runner, &setup.with_keys(Keys::None), is_full, work).await;
        Some(Self {
            track: runner.into_track(),
            spent_step,
            release_step,
            refills,
        })
    }

    /// How long a full bar sprints for.
    pub fn sprint_ms(&self) -> f64 {
        self.track.ms(self.spent_step)
    }

    /// The time from empty to full.
    pub fn refill_ms(&self) -> Option<f64> {
        let track = &self.track;
        self.refills
            .then(|| track.ms(track.steps()) - track.ms(self.release_step))
    }
}

/// Returns whether the stamina gets there.
async fn hold_until(
    runner: &mut Runner<'_>,
    holding: &Setup,
    is_there: fn(u32) -> bool,
    work: &Work,
) -> bool {
    let mut stamina = runner.player().as_start().stamina;
    let mut changed_at_ms = runner.elapsed_ms();
    while !is_there(stamina) {
        let command = holding.command(runner.ms, Side::Right, false);
        if runner.elapsed_ms() - changed_at_ms > PATIENCE_MS || runner.step(command).is_none() {
            return false;
        }
        let now = runner.player().as_start().stamina;
        if now != stamina {
            stamina = now;
            changed_at_ms = runner.elapsed_ms();
        }
        work.pause().await;
    }
    true
}
