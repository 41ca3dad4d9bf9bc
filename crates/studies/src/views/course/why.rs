use hangtime_core::{Family, Game};

use crate::views::shared::weapons::fires;
use crate::views::why::{Why, has_launches};

pub(super) const WHY: &[Why] = &[
    Why::always(
        "The player starts at x = 0 and runs to the right, over ground that is very wide. Each frame is \
         stepped with the game's own collision. They jump and fire where you say, and nowhere else, so a \
         run that doesn't finish says nothing of what other moves could do.",
    ),
    Why::always(
        "The bars in the ground are the take-offs from which one jump finishes, with all else as it is. \
         They can have holes, since a jump can only come at the start of a frame.",
    ),
    Why::always(
        "A surface takes the part of your velocity that goes into it, and leaves the rest. So a ramp turns \
         speed into height, and a landing on a downward slope turns height into speed. Ground that is \
         steeper than about 45.6° can't be stood on, and has no friction.",
    ),
    Why::when(
        |series| series.setup().step_height() > 0.0,
        "The game steps you up in mid-air, just as on stairs, so you can arrive below a ledge and still \
         end up on it.",
    ),
    Why::when(
        |series| series.profile().family != Family::Earlier,
        "For a quarter of a second after you land from a jump, a wall stops you but takes none of your \
         speed. If you rise over it in that time, you go on as fast as you came. That is a skim.",
    ),
    Why::of(
        &[Game::Cpm, Game::Cpma],
        "In CPM a jump is added to the upward speed that a ramp has given you, where Quake III replaces it.",
    ),
    Why::when(
        |series| fires(series) && has_launches(series),
        "The server flies a missile only on its own frames, so the same shot can blast a little sooner or \
         later, and push more or less. The chart shows one of those phases, and the details span them all.",
    ),
];
