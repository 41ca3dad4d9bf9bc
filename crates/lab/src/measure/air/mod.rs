//! What one command in open air adds to the horizontal speed.

mod flyer;
mod rounded;
mod smooth;

pub use rounded::RoundedAir;
pub use smooth::{BestAngle, SmoothAir, Zones};
