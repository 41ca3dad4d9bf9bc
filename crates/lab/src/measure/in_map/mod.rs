//! Experiments in a real map.

mod jumper;
mod leap;
mod pads;
mod place;
mod route;
mod survey;

pub use jumper::Technique;
pub use leap::{Ends, Leap, LeapRun, LeapSearch, Mend, Shift};
pub use pads::{Arrival as PadArrival, PadFlight, PadFlights};
pub use place::{MapPlace, Unfit};
pub use survey::{
    Access, Effort, Findings, JumpKind, Means, Player, Survey, TooLarge, UnfairJump,
    Verdict as LeapVerdict, Worth,
};
