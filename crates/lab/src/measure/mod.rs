//! The experiments.

mod air;
mod behaviour;
mod chain;
mod course;
mod crossing;
mod endurance;
mod fall;
mod in_map;
mod jump;
mod launch;
mod ledge;
mod search;
mod sprint;
mod takeoffs;

pub use air::{
    AirStep, BestAngle, Hand, MeanGains, OverHeadings, RoundedAir, SmoothAir, Turn, Zones,
};
pub use behaviour::Behaviour;
pub use chain::{Chain, Hop, Oddity, Plan};
pub use course::{
    Course, CourseRun, End, Failure, Incident, IncidentKind, Leaving, Obstacle, Overlap, Shots,
};
pub use crossing::{Crossing, cross_by_air_jumps};
pub use endurance::Endurance;
pub use fall::{Band, Bounce, Departure, Fall, KeptFalls, Odds};
pub use in_map::{
    Access, Effort, Ends, Findings, JumpKind, Leap, LeapRun, LeapSearch, LeapVerdict, MapPlace,
    Means, Mend, PadArrival, PadFlight, PadFlights, Player, Shift, Survey, Technique, TooLarge,
    UnfairJump, Unfit, Worth,
};
pub use jump::{Jump, Outcome, Until};
pub use launch::{AirControl, Blasted, Catch, Flight, JumpPad, Spread, WeaponJump};
pub use ledge::LedgeJump;
pub use search::narrow;
pub use sprint::Sprint;
pub use takeoffs::{Arrival, Best, Span, TakeOffs};
