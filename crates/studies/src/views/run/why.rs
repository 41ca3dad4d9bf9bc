use hangtime_core::{Family, Rule};

use crate::views::why::Why;

pub(super) const WHY: &[Why] = &[
    Why::always(
        "On the ground, each step first takes a share of your speed as friction, then pushes you along \
         your keys up to the run speed. The push is the stronger, so a run settles at exactly that speed.",
    ),
    Why::always(
        "Let go and only friction is left. Below the stop speed it no longer fades, so you come to a \
         clean halt.",
    ),
    Why::when(
        |series| series.profile().has_slick,
        "Slick ground turns friction off.",
    ),
    Why::when(
        |series| series.profile().has(Rule::EdgeFriction),
        "Beside a drop, the game doubles friction.",
    ),
    Why::when(
        |series| series.profile().family == Family::Wolfenstein,
        "You run at 256, or sprint at 352 while stamina lasts. Stamina is counted in whole numbers, so \
         the time that it takes to come back depends on the frame rate.",
    ),
];
