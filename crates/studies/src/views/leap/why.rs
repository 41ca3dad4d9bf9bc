use crate::views::why::{Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "Each try starts at rest, runs up, jumps once and is stepped against the map's own collision. It counts only \
         if the player lands, walks on to the second place and stops there, and no pad, teleporter or deadly trigger is \
         touched. A player who misses is shown on the line of one who lands.",
    ),
    Why::when(
        rounds,
        "The game rounds the velocity after every frame, which changes the gravity that a player feels. A jump \
         rises 44.9 units at 60 fps, 48.5 at 125 and 54.6 at 333, and a falling player steps up 18 more. So a \
         ledge of 64 units is a wall to some frame rates, and a way up to others.",
    ),
];
