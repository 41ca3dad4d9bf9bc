use crate::views::why::{Why, has_launches, rounds};

pub(super) const WHY: &[Why] = &[
    Why::when(
        has_launches,
        "A jump pad is a trigger with a target. The game gives the player the speed that would carry a \
         thrown stone from the trigger's centre to peak at the target, so on level ground the landing is \
         about twice as far away as the target. The arc starts wherever the player last touches the \
         trigger, so a wide pad scatters its landings.",
    ),
    Why::when(
        |series| has_launches(series) && rounds(series),
        "The aim assumes the true gravity, but rounding changes the gravity that a player feels: 750 at \
         125 fps and 667 at 333 fps, against the usual 800. Weaker gravity makes a longer flight.",
    ),
    Why::when(
        has_launches,
        "A player with no keys held slides on after landing, and further still after an overbounce. The \
         floor that catches all was built, and holds each until they stop. It is measured to the player's \
         middle, so it has some room to spare. To shorten it, make the pad narrower or the throw shorter.",
    ),
    Why::when(
        has_launches,
        "Air control is flown from the middle of the pad with the game's own acceleration: holding back \
         all the way, or strafing at the textbook angle. A player who uses the rounding can go a little \
         further.",
    ),
];
