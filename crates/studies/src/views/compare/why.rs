use crate::views::why::Why;

pub(super) const WHY: &[Why] = &[
    Why::always(
        "The constants are those that Hangtime runs. Under each is the line of the game's source that \
         has it. Where the source is closed, it says how the value is known.",
    ),
    Why::always(
        "A jump that is set replaces your upward speed. One that is added goes on top of it, so a ramp \
         throws you higher. In the air the keys push you until your speed in their direction reaches a \
         limit, which is either 30 or the wish speed: the speed that the keys ask for.",
    ),
    Why::always(
        "The results are stepped: one plain jump from a run, and strafing with forward and strafe held. \
         Each game is at the frame rate that its players usually set, which is not always the one that \
         it ships with. Another rate can give other results.",
    ),
];
