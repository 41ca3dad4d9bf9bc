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
/// A player who has lost nothing for this long is not going to stop.
const COASTING_MS: f64 = 500.0;

/// The keys held until the speed settles, and then released.
///
/// Its fields count the track's steps, which are commands. Its methods count the game's own, of
/// which a command can make several, or none.
#[derive(Clone, Debug)]
pub struct Sprint {
    /// The whole of it.
    pub track: Track,
    /// Whether the speed had settled when the keys were released. If not, it has no top.
    pub settles: bool,
    /// The speed that it settles at, or else had got to. Without a push it is the greatest.
    pub top_speed: f64,
    /// The first step at that speed.
    pub top_step: usize,
    /// The last step with the keys down; 0 if they give no push that keeps the player moving.
    pub release_step: usize,
    start: Span,
    stop: Option<Span>,
}

/// Some of the game's own steps.
#[derive(Clone, Copy, Debug, Default)]
struct Span {
    steps: usize,
    ms: f64,
}

impl Sprint {
    /// A speed that is still changing after this long is taken to have no top.
    pub const MAX_HOLD_MS: f64 = 20_000.0;

    /// Steps it.
    pub async fn run(setup: &Setup, work: &Work) -> Self {
        let mut runner = Runner::new(setup, work);
        let settled_from = hold_until_settled(&mut runner, setup, work).await;
        let only_coasts = setup.keys == Keys::None || runner.track.speed(runner.steps()) == 0.0;
        let release_step = if only_coasts { 0 } else { runner.steps() };
        let stops = coast(&mut runner, setup, work).await;
        let track = runner.into_track();

        // Uneven steps can make a settled speed flutter; its top is the highest once settled.
        let (first, last) = if only_coasts {
            (0, track.steps())
        } else {
            (settled_from.unwrap_or(release_step), release_step)
        };
        let top_speed = (first..=last)
            .map(|step| track.speed(step))
            .fold(0.0, f64::max);
        let direction = if top_speed >= track.speed(0) {
            1.0
        } else {
            -1.0
        };
        let is_at_top = |speed: f64| direction * (top_speed - speed) <= SAME_SPEED;
        let top_step = (0..last).find(|&step| is_at_top(track.speed(step)));
        let top_step = top_step.unwrap_or(last);
        let last_moving = (release_step..=track.steps()).rfind(|&step| track.speed(step) > 0.0);
        let stop_step = stops.then(|| last_moving.map_or(release_step, |step| step + 1));
        work.spend(track.steps() as u64 * setup.steps_in(setup.clock().step_ms()));
        Self {
            settles: settled_from.is_some() || (only_coasts && stops),
            top_speed,
            top_step,
            release_step,
            start: span(setup, &track, 0, top_step, &is_at_top),
            stop: stop_step
                .map(|last| span(setup, &track, release_step, last, &|speed| speed == 0.0)),
            track,
        }
    }

    /// The game's steps from the start to the top speed.
    pub fn steps_to_top(&self) -> usize {
        self.start.steps
    }

    /// The time from the start to the top speed.
    pub fn ms_to_top(&self) -> f64 {
        self.start.ms
    }

    /// The game's steps from the release to rest.
    pub fn steps_to_stop(&self) -> Option<usize> {
        Some(self.stop?.steps)
    }

    /// The time from the release to rest.
    pub fn ms_to_stop(&self) -> Option<f64> {
        Some(self.stop?.ms)
    }
}

/// The game's steps after one command, up to that of the command `last` whose speed arrives.
fn span(
    setup: &Setup,
    track: &Track,
    after: usize,
    last: usize,
    arrives: &dyn Fn(f64) -> bool,
) -> Span {
    let mut span = Span::default();
    track.observe(last, &mut |command, log| {
        for (index, ms) in log.steps.iter().enumerate().filter(|_| command > after) {
            span.steps += 1;
            span.ms += ms;
            let end = log.entries.iter().rfind(|entry| entry.step == index);
            if command == last && end.is_some_and(|entry| arrives(entry.after.level_length())) {
                break;
            }
        }
    });
    // Where the commands are the steps, their own times are the more exact.
    if span.steps == last - after && setup.rules.fixed_step_ms().is_none() {
        span.ms = track.ms(last) - track.ms(after);
    }
    span
}

/// Returns the first step after the speed stopped changing, if it did.
async fn hold_until_settled(runner: &mut Runner<'_>, setup: &Setup, work: &Work) -> Option<usize> {
    let mut slowest = runner.track.speed(0);
    let mut fastest = slowest;
    let mut last_change = 0;
    while runner.elapsed_ms() < Sprint::MAX_HOLD_MS {
        runner.go_straight(false)?;
        let step = runner.steps();
        let speed = runner.track.speed(step);
        let is_knocked_back = runner.elapsed_ms() <= f64::from(setup.runway.knockback_ms);
        if speed > fastest + SAME_SPEED || speed < slowest - SAME_SPEED || is_knocked_back {
            slowest = slowest.min(speed);
            fastest = fastest.max(speed);
            last_change = step;
        }
        let quiet_ms = runner.elapsed_ms() - runner.track.ms(last_change);
        if quiet_ms >= QUIET_MS && step - last_change >= 3 {
            return Some(last_change + 1);
        }
        work.pause().await;
    }
    None
}

/// Returns whether the player comes to rest.
async fn coast(runner: &mut Runner<'_>, setup: &Setup, work: &Work) -> bool {
    let idle = setup.with_keys(Keys::None);
    let mut slowest = f64::MAX;
    let mut slowed_at_ms = 0.0;
    loop {
        let speed = runner.track.speed(runner.steps());
        if speed == 0.0 {
            return true;
        }
        if speed < slowest {
            slowest = speed;
            slowed_at_ms = runner.elapsed_ms();
        }
        let is_coasting = runner.elapsed_ms() - slowed_at_ms > COASTING_MS;
        if is_coasting
            || runner
                .step(idle.command(runner.ms, Side::Right, false))
                .is_none()
        {
            return false;
        }
        work.pause().await;
    }
}
