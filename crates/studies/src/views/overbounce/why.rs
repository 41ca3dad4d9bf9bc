use hangtime_core::{Family, KeptFall};
use hangtime_links::Series;

use crate::views::why::Why;

pub(super) const WHY: &[Why] = &[
    Why::when(
        keeps_falls,
        "You count as on the ground when the floor is a hair below you. If a step of a fall happens to \
         end in that sliver, you are grounded without having struck anything, and still have all your \
         downward speed.",
    ),
    Why::when(
        |series| {
            keeps_falls(series)
                && series.profile().kept_fall == KeptFall::Overbounce
                && series.profile().bounces_straight_up
        },
        "The next step turns your velocity along the floor and keeps its length. Standing still, you are \
         thrown back up as fast as you fell. Moving, the whole fall becomes forward speed.",
    ),
    Why::when(
        |series| series.profile().family == Family::Wolfenstein,
        "If you are moving, the next step turns the whole fall into forward speed. There is no bounce \
         straight up, and a drop of more than 258 units hurts and stops you dead, or kills.",
    ),
    Why::when(
        keeps_falls,
        "Where the steps of a fall end depends on the frame rate and on gravity, so each has its own set \
         of heights. Mappers move a floor by a unit to add or remove one.",
    ),
    Why::when(
        |series| keeps_falls(series) && series.setup().has_uneven_steps(),
        "On this clock, steps differ in length, and a fall can begin anywhere in their pattern. A player \
         can't choose that phase, so a height is safe only if it is in all of them.",
    ),
    Why::when(
        |series| !keeps_falls(series),
        "An overbounce needs a landing that keeps the speed of its fall, which the next step then turns \
         along the floor. Here no landing does.",
    ),
];

fn keeps_falls(series: &Series) -> bool {
    series.setup().rules.overbounce && series.profile().kept_fall != KeptFall::Impossible
}
