use hangtime_core::{FrameTime, Game};

use super::settings::{MEASURE, Measure, ROWS, Rows};
use crate::views::why::{FIRST_QUAKES, Why, is_exact, rounds};

pub(super) const WHY: &[Why] = &[
    Why::when(
        |series| series.profile().limiter.frame_time != FrameTime::Fractional,
        "The game's clock counts whole milliseconds, so a frame cap doesn't give the rate that you type. \
         Many caps give steps of one length, and so the same jump. That is why the chart is a staircase.",
    ),
    Why::when(
        rounds,
        "Each step, the usual gravity takes 0.8 a millisecond from your upward speed, and the result is \
         rounded to a whole number. At 3, 4 and 8 ms the rounding is in your favour; at 1, 2 and 7 ms it \
         is against you.",
    ),
    Why::when(
        |series| {
            is_exact(series) && !FIRST_QUAKES.contains(&series.game) && series.game != Game::Quake2
        },
        "With no rounding, every rate flies the same arc, and rates differ only in where on it their \
         frames end.",
    ),
    Why::of(
        &[Game::Quake, Game::QuakeWorld, Game::Quake2],
        "The game takes a whole step's gravity before moving, so long frames jump lower.",
    ),
    Why::when(
        |series| series.clock().vsync > 0.0,
        "With vertical sync, any cap that is faster than your display runs at the display's rate. Its \
         steps are a mix of two lengths, and the result lies between the two. A slower cap still works as \
         it would without.",
    ),
    Why::when(
        |series| matches!(series.get(&MEASURE), Measure::AirTime | Measure::Distance),
        "Advice on distance goes by the widest gap that a plain run crosses, since a jump's length also \
         counts where a frame happens to end.",
    ),
    Why::when(
        |series| series.get(&MEASURE).is_of_strafing(),
        "Advice on strafing goes by the speed after a chain of hops, since rounding can trap a player at \
         one speed, however good the average step looks. Which speeds those are depends on the heading, \
         so set the one that you strafe on.",
    ),
    Why::when(
        |series| series.get(&ROWS) == Rows::Best,
        "A cap is worth typing if it beats every slower one for height, ledge or distance, or strafes \
         best of all. Caps under 40 are left out, and a display's own rate is there to compare with.",
    ),
    Why::always("Pick a cap that your machine can hold."),
];
