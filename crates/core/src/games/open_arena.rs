//! OpenArena 0.8.8: Quake III without the rounding, and with two small changes.

use super::quake3;
use crate::quake3::Tuning;
use crate::{AccelerateRule, Limiter, Profile, Rule, Rules, Snap};

pub(super) const PROFILE: Profile = Profile {
    name: "openarena",
    nicknames: &["oa"],
    label: "OpenArena",
    rules: Rules {
        snap: Snap::None,
        pmove_msec: 11.0,
        ..Rules::QUAKE3
    },
    tunable: &quake3::rules_and::<15>(&[Rule::GravityModifier]),
    snaps: &[Snap::None, Snap::Nearest],
    // Its own client is ioquake3.
    limiter: Limiter {
        repays_late_frames: true,
        ..quake3::PROFILE.limiter
    },
    tune,
    ..quake3::PROFILE
};

fn tune(tuning: &mut Tuning, rules: &Rules) {
    tuning.jumps_onto_flooded_banks = true;
    if rules.spectator {
        tuning.accelerate_rule = AccelerateRule::Quake2;
    }
}
