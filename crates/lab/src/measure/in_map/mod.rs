//! Experiments in a real map.

mod leap;
mod pads;
mod place;
mod route;

pub use leap::{Ends, Leap, LeapRun, LeapSearch, Technique};
pub use pads::{Arrival as PadArrival, PadFlight, PadFlights};
pub use place::{MapPlace, Unfit};
