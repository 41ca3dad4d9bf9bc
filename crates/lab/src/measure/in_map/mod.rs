//! Experiments in a real map.

mod jumper;
mod leap;
mod pads;
mod place;
mod route;

pub use jumper::Technique;
pub use leap::{Ends, Leap, LeapRun, LeapSearch};
pub use pads::{Arrival as PadArrival, PadFlight, PadFlights};
pub use place::{MapPlace, Unfit};
