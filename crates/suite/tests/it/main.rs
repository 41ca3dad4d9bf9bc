//! Checking ports.

mod arithmetic;
mod batches;
mod strength;
