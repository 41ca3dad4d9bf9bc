use crate::views::why::{Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "A much-copied table, printed in the Trepidation article \"Why FPS Effects Jumping\", lists each \
         frame rate at which 800/fps has a fraction above one half. It counts the rest of that unit as a \
         gain on every frame of a jump, and so recommends about 29, 41, 83, 92, 120, 140 and 170 fps.",
    ),
    Why::when(
        rounds,
        "Its arithmetic is right and its sign is backwards. A loss of 6.67 rounds up to 7, which is more \
         gravity, not less. On the clock that the table assumes, the jump is lowest just where it \
         promises most.",
    ),
    Why::when(
        rounds,
        "120 works all the same because no step lasts 8.33 ms. The game counts whole milliseconds, so a \
         cap of 120 runs at 8 ms, where a loss of 6.4 rounds down to 6.",
    ),
];
