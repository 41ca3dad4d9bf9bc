//! Finding where to look.

mod best_yaw;
mod bounds;
mod probe;

pub(crate) use best_yaw::Goal;
pub(crate) use probe::Aim;
