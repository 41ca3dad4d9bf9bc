use hangtime_core::Rule;

use crate::views::why::{FIRST_QUAKES, Why};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "Your keys and your view together make a wish: the direction that the game pushes you in. The \
         game limits only your speed along that direction, which is the shadow of your velocity on it. It \
         never looks at your whole speed.",
    ),
    Why::always(
        "Point the wish far enough to the side and the shadow falls short of the limit, so there is room \
         for a push. Part of that push is still forward, and so you speed up. Drag the end of the wish to \
         see where the push starts, and where it begins to brake.",
    ),
    Why::of(
        FIRST_QUAKES,
        "In this game the limit is only 30, but the push is strong enough to reach it in one step. So the \
         best wish is at a right angle.",
    ),
    Why::when(
        |series| series.profile().has(Rule::AirControl),
        "With a strafe key alone the limit is only 30, and the push is strong, so the best wish is near a \
         right angle. With forward alone, air control swings the velocity toward the wish, at no cost in \
         speed.",
    ),
];
