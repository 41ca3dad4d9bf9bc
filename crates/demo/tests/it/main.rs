//! Reading demos, and what is inferred from them.

mod coach;
mod estimates;
mod in_map;
mod physics;
mod reading;
mod support;
mod timer;
