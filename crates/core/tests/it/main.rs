//! The engines, from outside.

mod measured;
mod worlds;
