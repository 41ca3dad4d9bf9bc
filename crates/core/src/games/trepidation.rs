//! Trepidation. Its one change to Quake III is that the ground check can jump.

use super::quake3;
use crate::quake3::{Footing, Quake3, Step, Variant};
use crate::{Observer, Profile, Simulation, Stage, Takeoff};

/// One jump check is skipped after this many jumps, and then they are counted afresh.
const JUMP_COUNT_LIMIT: u32 = 4;

pub(super) const PROFILE: Profile = Profile {
    name: "trepidation",
    nicknames: &["trep"],
    label: "Trepidation",
    simulate: Simulation::of::<Quake3<Trepidation>>,
    ..quake3::PROFILE
};

#[derive(Clone, Copy, Default)]
struct Trepidation {
    /// Jumps since the ground.
    jump_count: u32,
}

impl Variant for Trepidation {
    fn try_jump<O: Observer + ?Sized>(step: &mut Step<Self>, _observer: &mut O) -> Option<Takeoff> {
        let takeoff = step.try_jump()?;
        let count = &mut step.state.own.jump_count;
        *count = count.saturating_add(1);
        Some(takeoff)
    }

    fn after_ground_check<O: Observer + ?Sized>(
        step: &mut Step<Self>,
        footing: Footing,
        observer: &mut O,
    ) {
        let is_spent = step.game.rules.flight || step.state.own.jump_count >= JUMP_COUNT_LIMIT;
        let may_jump = match footing {
            Footing::Buried | Footing::Leaving => false,
            Footing::Steep => true,
            Footing::Airborne if !is_spent => true,
            Footing::Airborne | Footing::Walking => {
                step.state.own.jump_count = 0;
                false
            }
        };
        if may_jump && let Some(takeoff) = Self::try_jump(step, observer) {
            step.report(Stage::Jump(takeoff), observer);
        }
    }
}
