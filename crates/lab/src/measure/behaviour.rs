//! Rules that no setting states, found by stepping.

use super::chain::{Chain, Plan};
use super::jump::{Jump, Until};
use crate::keys::Keys;
use crate::setup::Setup;
use crate::style::Style;
use crate::work::Work;

/// Running up this slope gives an upward speed that no rounding could be taken for.
const RAMP_DEGREES: f64 = 20.0;

/// How a game jumps and lands, as its step does it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Behaviour {
    /// The upward speed of a jump from level ground.
    pub jump_velocity: f64,
    /// Whether a jump is added to upward speed. Otherwise it replaces it.
    pub adds_jump: bool,
    /// Whether a hop that is made as soon as it can be loses speed on the ground.
    pub has_hop_friction: bool,
}

impl Behaviour {
    /// There is none for a setup that can't jump.
    pub async fn of(setup: &Setup, work: &Work) -> Option<Self> {
        let mut on_a_ramp = *setup;
        on_a_ramp.runway.slope = RAMP_DEGREES.to_radians();
        let level = upward_speed(setup, work).await?;
        let coasting = setup.with_keys(Keys::None);
        let chain = Chain::fly(&coasting, &Plan::new(Style::Straight, 2), work, &|_| {}).await;
        Some(Self {
            jump_velocity: level.into(),
            adds_jump: upward_speed(&on_a_ramp, work).await? > level,
            has_hop_friction: chain.hops.get(1)?.landing_cost > 0.0,
        })
    }
}

async fn upward_speed(setup: &Setup, work: &Work) -> Option<f32> {
    let (_, velocity) = Jump::fly(setup, Until::Apex, work).await.track.takeoff()?;
    Some(velocity.z)
}
