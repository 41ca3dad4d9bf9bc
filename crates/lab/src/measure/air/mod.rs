//! What one command in open air adds to the horizontal speed.

mod flyer;
mod rounded;
mod smooth;
mod step;
mod survey;

pub use rounded::{OverHeadings, RoundedAir};
pub use smooth::{BestAngle, Hand, SmoothAir, Turn, Zones};
pub use step::AirStep;
