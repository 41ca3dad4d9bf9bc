use hangtime_core::Game;

use crate::views::shared::optimal;
use crate::views::why::{Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "A gap can be wider than the jump is long. The player is a box, and needs only a sliver of it on \
         each platform.",
    ),
    Why::when(
        |series| series.setup().step_height() > 0.0,
        "The game also steps a player up in mid-air, just as on stairs. You can arrive below the far \
         platform and still end up on it.",
    ),
    Why::of(
        &[Game::Cpm, Game::Cpma, Game::QuakeLive],
        "This game can step you up while you are still rising, where Quake III waits until you fall.",
    ),
    Why::always(
        "Every yes here is a run that was stepped to a landing, with the game's own collision. A no only \
         means that this technique didn't make it: strafing, or a circle jump, goes further. Drag the \
         corner of the far platform to try another.",
    ),
    Why::always(
        "What a jump takes is the easiest way across that was found, whichever technique and keys you \
         chose. That is flown better than a hand can, so ask for a regular player's technique too. \
         Nothing here tries a weapon, a wall, a ramp or an earlier hop, and those can cross a gap that \
         nothing else does.",
    ),
    Why::when(
        |series| !series.profile().is_capsule && series.setup().heading != 0.0,
        "The player's box never turns, so it is longer across its corners. That makes a gap at 45° easier \
         than the same gap along an axis.",
    ),
    Why::when(
        |series| rounds(series) && series.setup().heading != 0.0,
        "Rounding favours some directions of travel, so the heading matters too.",
    ),
    optimal::WHY,
];
