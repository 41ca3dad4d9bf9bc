//! Reading demos, and what is inferred from them.

mod estimates;
mod physics;
mod reading;
mod support;
mod timer;
