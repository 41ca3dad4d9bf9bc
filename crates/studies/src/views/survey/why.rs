use crate::views::why::{Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "The survey walks out from the spawn points. From every edge it looks for ground that a jump might get to, \
         and steps that jump for each series. Where only some land, the rest try hundreds more runs, as in a leap. \
         A jump is worth most if it is the only way to an item, and next if the others' way round takes longer.",
    ),
    Why::when(
        rounds,
        "The game rounds the velocity after every frame, which changes the gravity that a player feels. With a step \
         up at the end, a jump gets onto about 63 units at 60 fps, 66 at 125 and 72 at 333. So the commonest height in any \
         map, 64, is a wall to some players and a way up to others.",
    ),
];
