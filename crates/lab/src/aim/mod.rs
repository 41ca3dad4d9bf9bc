//! Finding where to look.

mod best_yaw;
mod bounds;
mod forecast;
mod mirrored;
mod one_side;
mod peak;
mod probe;
#[cfg(test)]
pub(crate) mod setups;

pub(crate) use best_yaw::Goal;
pub(crate) use mirrored::Mirrored;
pub(crate) use peak::{Peak, Pushes};
pub(crate) use probe::{Aim, Textbook};
