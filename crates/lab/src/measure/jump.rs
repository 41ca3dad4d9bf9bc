//! One jump: its apex and its landing.

use hangtime_core::Body;

use super::ledge;
use crate::runner::Runner;
use crate::setup::Setup;
use crate::track::Track;
use crate::work::Work;

/// A player whose height has changed by less than this in the last second is afloat.
const STILL: f64 = 0.01;

/// How far a jump is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// Just past its apex, which is quicker. One that is no plain arc is followed to its landing.
    Apex,
    /// To the first command that ends on the ground.
    Landing,
}

/// What came of pressing the jump key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The game made no jump of it, as for a swimmer or a flyer.
    NoJump,
    /// The jump was over within its first command, so that no state shows it.
    Unseen,
    /// The player left the ground, and came back to it.
    Landed,
    /// The player was still going up when the run ended.
    Rising,
    /// The player came to rest above the ground.
    Afloat,
    /// The player was past the apex when the run ended.
    Falling,
}

/// A jump on the first frame, with the setup's keys held.
#[derive(Clone, Debug)]
pub struct Jump {
    /// The first arc only.
    pub track: Track,
    /// The highest step; `None` if there is no jump to see, or it is still rising at the end.
    pub apex_step: Option<usize>,
    /// What came of it.
    pub outcome: Outcome,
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
        let track = runner.into_track();
        let outcome = outcome(&track, landed, top_step);
        let has_apex = matches!(
            outcome,
            Outcome::Landed | Outcome::Afloat | Outcome::Falling
        );
        Self {
            track,
            apex_step: has_apex.then_some(top_step),
            outcome,
        }
    }

    /// The greatest height after any command.
    pub fn apex(&self) -> Option<f64> {
        self.apex_step.map(|step| self.track.height(step))
    }

    /// The time to the landing.
    pub fn air_ms(&self) -> Option<f64> {
        Some(self.track.ms(self.landing_step()?))
    }

    /// The horizontal distance to the landing.
    pub fn distance(&self) -> Option<f64> {
        Some(self.track.distance(self.landing_step()?))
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
    /// and taking off from the best distance. A slope or deep water has none. `setup` is
    /// the one that this jump was flown with.
    pub async fn ledge(&self, setup: &Setup, work: &Work) -> Option<f64> {
        let apex_step = self.apex_step.filter(|_| setup.is_ballistic())?;
        ledge::highest(setup, &self.track, apex_step, work).await
    }

    fn landing_step(&self) -> Option<usize> {
        (self.outcome == Outcome::Landed).then(|| self.track.steps())
    }
}

pub(super) fn step(runner: &mut Runner, setup: &Setup) -> Option<Body> {
    runner.go_straight(runner.steps() == 0 || setup.hold_jump)
}

fn outcome(track: &Track, landed: bool, top_step: usize) -> Outcome {
    let end = track.steps();
    if end > 0 && !has_jumped(track) {
        Outcome::NoJump
    } else if landed && end == 1 {
        Outcome::Unseen
    } else if landed {
        Outcome::Landed
    } else if is_afloat(track) {
        Outcome::Afloat
    } else if top_step == end {
        Outcome::Rising
    } else {
        Outcome::Falling
    }
}

fn has_jumped(track: &Track) -> bool {
    let mut has_jumped = false;
    track.observe(1, &mut |_, log| {
        has_jumped = log.has_jump();
    });
    has_jumped
}

/// A run that stops at its apex, or that is cut short early, can't show it.
fn is_afloat(track: &Track) -> bool {
    let end = track.steps();
    let earlier = (0..end).rfind(|&step| track.seconds(end) - track.seconds(step) >= 1.0);
    earlier.is_some_and(|earlier| {
        (earlier..end).all(|step| (track.height(step) - track.height(end)).abs() < STILL)
    })
}
