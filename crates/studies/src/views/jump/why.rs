use hangtime_core::{Family, Game, Snap};

use crate::views::why::{FIRST_QUAKES, Why, is_exact, rounding, rounds};

pub(super) const WHY: &[Why] = &[
    Why::when(
        rounds,
        "The game moves you in steps, one for each frame. After every step it rounds your velocity to \
         whole numbers, to save network bandwidth. Players call this snapping.",
    ),
    Why::when(
        rounds,
        "At 125 fps a step is 8 ms, and the usual gravity should take 6.4 from your upward speed. \
         Rounding makes that 6, on every step, so gravity is in effect 750 instead of 800. At 142 fps the \
         loss of 5.6 becomes 6, and you jump lower.",
    ),
    Why::when(
        |series| series.game == Game::Quake3 && rounds(series),
        "These heights need steady steps, which a real client gets only from a server with pmove_fixed. \
         Otherwise it nudges its clock at every snapshot, and steps of 9 and 6 ms round the wrong way. So \
         125 fps rises about 48.1, not 48.53; in public matches, 1,900 jumps had a median of 47.93. Set \
         the clock to live to see it.",
    ),
    Why::when(
        |series| series.profile().family != Family::Earlier && is_exact(series),
        "With no rounding, every frame rate flies the same arc. Rates differ only in where on it their \
         frames happen to end.",
    ),
    Why::when(
        |series| series.profile().family != Family::Earlier && rounding(series) == Snap::Truncate,
        "Rounding toward zero takes from your speed on the way up, and gives it back on the way down. So \
         the jump is lower, and the fall slower.",
    ),
    Why::when(
        |series| series.setup().rules.has_fixed_physics(),
        "Fixed physics rounds nothing, and hands back what rounding would have given at one frame rate. \
         So every rate jumps much alike.",
    ),
    Why::of(
        &[Game::Quake2],
        "Quake II cuts position and velocity to eighths, toward zero, after every step. It also takes a \
         whole step's gravity before moving, so long frames jump lower.",
    ),
    Why::of(
        FIRST_QUAKES,
        "The game rounds nothing, but takes a whole step's gravity before moving. So long frames jump \
         lower.",
    ),
];
