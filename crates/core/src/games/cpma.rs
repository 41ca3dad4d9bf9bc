//! Challenge ProMode Arena 1.48, where CPM comes from. It differs from DeFRaG's only in its rules.

use super::cpm;
use crate::{Evidence, Game, Profile, Rocket, Rules, Snap};

pub(super) const PROFILE: Profile = Profile {
    name: "cpma",
    nicknames: &["challengepromodearena"],
    label: "CPMA",
    evidence: Evidence::SomeDemos,
    modelled_on: Some(Game::Cpm),
    rules: Rules {
        snap: Snap::None,
        jump_velocity: 275.0,
        double_jump: 105.0,
        overbounce: false,
        ..cpm::PROFILE.rules
    },
    snaps: &[Snap::None, Snap::Nearest, Snap::Truncate],
    // Its own is not known.
    rocket: Rocket::QUAKE3,
    ..cpm::PROFILE
};
