//! ET: Legacy as it ships: Enemy Territory with its own game code, and fixed physics on.

use super::enemy_territory;
use crate::{Game, Mod, Profile, Rules};

pub(super) const PROFILE: Profile = Profile {
    name: "etlegacy",
    nicknames: &["etl"],
    label: "ET: Legacy",
    modelled_on: Some(Game::EnemyTerritory),
    rules: Rules {
        game_mod: Mod::Legacy,
        fixed_physics: true,
        ..enemy_territory::PROFILE.rules
    },
    ..enemy_territory::PROFILE
};
