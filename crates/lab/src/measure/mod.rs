//! The experiments.

mod air;
mod chain;
mod crossing;
mod fall;
mod flight;
mod jump;
mod ledge;
mod search;
mod sprint;

pub use air::{AirStep, BestAngle, Hand, OverHeadings, RoundedAir, SmoothAir, Zones};
pub use chain::{Chain, Hop, Oddity, Plan};
pub use crossing::Crossing;
pub use fall::{Band, Departure, Fall, Survey};
pub use jump::{Jump, Outcome, Until};
pub use sprint::Sprint;
