use crate::views::why::{Why, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "In the air the game pushes you the way your keys point, but only until your speed in that \
         direction reaches a limit. It never checks your total speed. Point the keys off to the side and \
         there is always room for another push.",
    ),
    Why::always(
        "The faster you go, the further to the side you must point, and the less of each push adds to \
         your speed. So the gain falls as the speed rises.",
    ),
    Why::when(
        rounds,
        "The game then rounds your velocity to whole numbers. A player who always picks the aim that \
         rounds up gains more than the formula says, and the more frames there are, the more roundings \
         there are to pick. Each curve is that player's gain, averaged over all directions of travel. One \
         who just holds the textbook angle gets whatever that one aim is rounded to.",
    ),
    Why::when(
        rounds,
        "A push of less than half a unit is always rounded away. That is why the usual rules give no gain \
         at all at 1000 fps, where each push is a third of a unit.",
    ),
];
