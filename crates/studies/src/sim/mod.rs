//! What stands between a series and the engine: its clock, its world, and who presses what.

mod aim;
mod best_yaw;
mod clock;
mod log;
mod pilot;
mod run;
mod setup;

pub(crate) use aim::{Aim, direction_of};
pub(crate) use best_yaw::Goal;
pub(crate) use clock::{Clock, ClockKind};
pub(crate) use log::{Entry, Log};
pub(crate) use pilot::{Pilot, Style};
pub(crate) use run::{Ending, LONGEST_RUN_MS, Run, Runner};
pub(crate) use setup::{Keys, Setup, Side, Surface, slab, wire_yaw};
