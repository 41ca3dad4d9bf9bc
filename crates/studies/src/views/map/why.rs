use crate::views::why::{Why, has_launches, rounds};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "The picture is of what collides, which is not what the game draws: invisible clip brushes are floors \
         and walls, and a curve is a few flat facets. Walls and ceilings are left out. A floor is shown if there \
         is room on it for a crouched player, whether or not anyone can get there.",
    ),
    Why::when(
        |series| has_launches(series) && rounds(series),
        "A pad is aimed for the true gravity, but rounding changes the gravity that a player feels, and so where \
         they land. Each pad is stepped on in its middle, and at its rim from each open side. Its platform is the \
         highest floor that 60, 125 or 333 fps usually lands on, and a miss is to die or end well below that.",
    ),
];
