use hangtime_core::Rule;

use crate::views::why::{FIRST_QUAKES, Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "Your keys and view together make a wish direction, which the game pushes you in. Too near your \
         motion, and you are already fast enough that way, so there is no push. A little further out you \
         get part of it, then all of it. Past a right angle it brakes you.",
    ),
    Why::always(
        "The best aim is the first that gets the whole push. Forward and strafe together already push to \
         the side, so the crosshair belongs that much nearer to your motion than the push does. The strip \
         shows what a CGaz HUD does.",
    ),
    Why::when(
        |series| !FIRST_QUAKES.contains(&series.game),
        "Each push turns your motion, and the crosshair must turn with it. The best angle also widens as \
         you speed up, so staying on it takes a faster turn still.",
    ),
    Why::of(
        FIRST_QUAKES,
        "Each push turns your motion, and the crosshair must turn with it. The best push is at a right angle, \
         or nearly, at any speed. So the faster you go, the more slowly you turn.",
    ),
    Why::when(
        rounds,
        "The game rounds the result to whole numbers, which turns the curve into a staircase. Its stairs \
         are the snap zones. They are fixed to the map's axes, so they move with your heading.",
    ),
    Why::when(
        |series| series.profile().has(Rule::AirControl),
        "In this game the keys matter. A strafe key alone pushes hard at a right angle, so it turns fast \
         and gains little. Forward alone gains what both keys do, and air control then swings your motion \
         toward the crosshair. With forward held, a push past a right angle brakes harder.",
    ),
];
