//! What one command in open air adds to the horizontal speed.

mod by_length;
mod flyer;
mod heading_scan;
mod rounded;
mod smooth;
mod step;

pub use by_length::MeanGains;
pub use rounded::{OverHeadings, RoundedAir};
pub use smooth::{BestAngle, Hand, SmoothAir, Turn, Zones};
pub use step::AirStep;
