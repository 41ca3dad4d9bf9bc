use hangtime_core::Weapon;

use super::settings::plan_of;
use crate::views::why::{Why, has_launches};

pub(super) const WHY: &[Why] = &[
    Why::when(
        has_launches,
        "A jump sets the upward speed and a blast adds to it, so the jump has to come first. The sooner \
         the blast follows, the nearer the player is to it, and the harder it pushes.",
    ),
    Why::when(
        has_launches,
        "Missiles move only in the server's frames, 20 times a second by default. A shot at the feet \
         blasts in the next of them, up to 50 ms later, and a player can neither see nor choose how long \
         that will be. That wait is the server's phase. The line is one phase, and the band spans them \
         all.",
    ),
    Why::when(
        |series| has_launches(series) && plan_of(series).launches.weapon == Weapon::Grenade,
        "A grenade blasts 2.5 s after the shot, so a grenade jump needs a delay of about −2440 ms.",
    ),
    Why::when(
        has_launches,
        "For a ledge that a well-timed jump always reaches, build below the lowest figure. The wall that \
         stops it is for the best aim, timing and luck, and counts the game's step up in mid-air. A \
         second shot at the wall itself goes higher still.",
    ),
];
