//! Return to Castle Wolfenstein 1.41b, multiplayer. It is Enemy Territory with Quake III's box,
//! slide and longest step, and a hard landing that stops the player only after the command.

use super::enemy_territory;
use crate::{Profile, Rule};

pub(super) const PROFILE: Profile = Profile {
    name: "rtcw",
    nicknames: &["returntocastlewolfenstein", "wolfmp"],
    label: "RTCW",
    tunable: enemy_territory::PROFILE.tunable.split_at(10).0,
    whole: &[Rule::Gravity, Rule::Speed],
    is_capsule: false,
    tune: enemy_territory::tune,
    ..enemy_territory::PROFILE
};
