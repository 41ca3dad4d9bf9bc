use hangtime_core::Snap;

use crate::views::why::{Why, is_exact, rounding, rounds};

pub(super) const WHY: &[Why] = &[
    Why::when(
        rounds,
        "Each step, gravity takes a little of your upward speed. The game then rounds what is left to a \
         whole number. At a steady frame rate the fraction is the same on every step, so the rounding \
         always goes the same way, and its errors add up instead of cancelling.",
    ),
    Why::when(
        rounds,
        "At 125 fps the usual gravity takes 6.4, and rounding gives 0.4 back. That is a loss of 6 every 8 \
         ms, or a gravity of 750. At 142 fps it takes 5.6, and rounding takes 0.4 more.",
    ),
    Why::when(
        |series| rounding(series) == Snap::Truncate,
        "After each step the game cuts your speed toward zero. So the errors take from it on the way up, \
         and change sign at the top of the jump.",
    ),
    Why::when(
        |series| series.setup().rules.has_fixed_physics(),
        "Fixed physics rounds nothing. It hands back what rounding would have given at one frame rate, \
         which is 125 fps unless the server says otherwise.",
    ),
    Why::when(
        is_exact,
        "Where nothing is rounded, each step takes exactly its share of gravity, and there is no error to \
         add up.",
    ),
];
