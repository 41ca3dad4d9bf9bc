//! Starting and stopping on the ground.

use crate::keys::{Keys, Side};
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// A speed has settled once it has gone this long without a new extreme.
const QUIET_MS: f64 = 250.0;
/// A change smaller than this is none.
const SAME_SPEED: f64 = 0.005;
/// A speed that is still creeping after this long is taken as it is.
const LONGEST_HOLD_MS: f64 = 20_000.0;
/// A player who has lost nothing for this long is not going to stop.
const COASTING_MS: f64 = 500.0;

/// The keys held until the speed settles, and then released.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sprint {
    /// The whole of it.
    pub track: Track,
    /// The speed that it settles at.
    pub top_speed: f64,
    /// The first step at that speed.
    pub top_step: usize,
    /// The last step with the keys down.
    pub release_step: usize,
    /// The first step at rest after that; `None` for a player who never stops.
    pub stop_step: Option<usize>,
}

impl Sprint {
    /// Steps it.
    pub async fn run(setup: &Setup, work: &Work) -> Self {
        let mut runner = Runner::new(setup, work);
        let last_change = hold_until_settled(&mut runner, setup, work).await;
        let release_step = runner.steps();
        let stop_step = coast(&mut runner, setup, work).await;
        let track = runner.into_track();

        // Uneven steps can make a settled speed flutter; its top is the highest once settled.
        let settled = (last_change + 1).min(release_step)..=release_step;
        let top_speed = settled.map(|step| track.speed(step)).fold(0.0, f64::max);
        let direction = if top_speed >= track.speed(0) {
            1.0
        } else {
            -1.0
        };
        let is_at_top = |&step: &usize| direction * (top_speed - track.speed(step)) <= SAME_SPEED;
        let top_step = (0..=release_step).find(is_at_top).unwrap_or(release_step);
        Self {
            track,
            top_speed,
            top_step,
            release_step,
            stop_step,
        }
    }

    /// The time from the start to the top speed.
    pub fn ms_to_top(&self) -> f64 {
        self.track.ms(self.top_step)
    }

    /// The steps from the release to rest.
    pub fn steps_to_stop(&self) -> Option<usize> {
        Some(self.stop_step? - self.release_step)
    }

    /// The time from the release to rest.
    pub fn ms_to_stop(&self) -> Option<f64> {
        Some(self.track.ms(self.stop_step?) - self.track.ms(self.release_step))
    }
}

/// Returns the last step on which the speed was still changing.
async fn hold_until_settled(runner: &mut Runner<'_>, setup: &Setup, work: &Work) -> usize {
    let mut slowest = runner.track.speed(0);
    let mut fastest = slowest;
    let mut last_change = 0;
    while runner.elapsed_ms() < LONGEST_HOLD_MS && runner.go_straight(false).is_some() {
        let step = runner.steps();
        let speed = runner.track.speed(step);
        let is_knocked_back = runner.elapsed_ms() <= f64::from(setup.knockback_ms);
        if speed > fastest + SAME_SPEED || speed < slowest - SAME_SPEED || is_knocked_back {
            slowest = slowest.min(speed);
            fastest = fastest.max(speed);
            last_change = step;
        }
        let quiet_ms = runner.elapsed_ms() - runner.track.ms(last_change);
        if quiet_ms >= QUIET_MS && step - last_change >= 3 {
            break;
        }
        work.pause().await;
    }
    last_change
}

/// Returns the first step at rest, if there is one.
async fn coast(runner: &mut Runner<'_>, setup: &Setup, work: &Work) -> Option<usize> {
    let idle = setup.with_keys(Keys::None);
    let mut slowest = f64::MAX;
    let mut slowed_at_ms = 0.0;
    loop {
        let speed = runner.track.speed(runner.steps());
        if speed == 0.0 {
            return Some(runner.steps());
        }
        if speed < slowest {
            slowest = speed;
            slowed_at_ms = runner.elapsed_ms();
        }
        if runner.elapsed_ms() - slowed_at_ms > COASTING_MS {
            return None;
        }
        runner.step(idle.command(runner.ms, Side::Right, false))?;
        work.pause().await;
    }
}
