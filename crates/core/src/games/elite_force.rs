//! Elite Force holomatch: Quake III at a slower run. No recording backs it.

use super::quake3;
use crate::{Evidence, Game, Profile, Rules};

pub(super) const PROFILE: Profile = Profile {
    name: "eliteforce",
    nicknames: &[
        "ef",
        "stvef",
        "startrekeliteforce",
        "startrekvoyagereliteforce",
    ],
    label: "Elite Force (not measured)",
    evidence: Evidence::Unchecked,
    modelled_on: Some(Game::Quake3),
    rules: Rules {
        speed: 250.0,
        ..Rules::QUAKE3
    },
    ..quake3::PROFILE
};
