use hangtime_core::{Family, Game, KeptFall};

use crate::views::shared::optimal;
use crate::views::why::{FIRST_QUAKES, Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::when(
        |series| series.game != Game::Quake,
        "Friction acts only on the ground, and the game decides on a jump before it applies any. Hop on \
         the first grounded step and you keep all that strafing gave you.",
    ),
    Why::of(
        &[Game::Quake],
        "Friction acts only on the ground, but Quake applies it before it decides on a jump. So every hop \
         pays, unless the push on the ground makes up for it.",
    ),
    Why::when(
        |series| {
            series.profile().kept_fall == KeptFall::Overbounce && series.setup().rules.overbounce
        },
        "A fall can end a step just above the floor: grounded, but with its downward speed intact. Hop \
         late then, and that speed is turned forward. That is an overbounce.",
    ),
    Why::when(
        |series| series.profile().kept_fall == KeptFall::SwallowsJump,
        "A fall can end a step just above the floor: grounded, but with its downward speed intact. The \
         next jump is added to that speed, and is swallowed by it.",
    ),
    Why::when(
        |series| series.profile().kept_fall == KeptFall::DelaysJump,
        "A fall can end a step just above the floor: grounded, but with its downward speed intact. That \
         starts a timer, which refuses the next jump.",
    ),
    Why::when(
        rounds,
        "Rounding favours some directions, so the textbook angle is not the best. The best yaw is the one \
         that leaves the most speed after rounding, on every step.",
    ),
    optimal::WHY,
    Why::of(
        FIRST_QUAKES,
        "The push that gains most is at a right angle to your motion, and strong enough to swing you \
         round by more than half a turn in one hop. The player here changes sides only on landing, so the \
         path curls off sideways or backwards. Real players change sides in mid-air to hold a course, and \
         gain as much.",
    ),
    Why::when(
        |series| series.profile().family == Family::Wolfenstein,
        "The game allows a jump only every 850 ms. A hop on level ground is over sooner, so you wait on \
         the floor, and friction takes much of what you gained. Each jump also costs an eighth of your \
         stamina, and without stamina the push is weaker.",
    ),
];
