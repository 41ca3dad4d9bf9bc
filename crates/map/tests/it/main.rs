//! Maps, from their files to movement in them.

mod archives;
mod debian;
mod exercise;
mod floors;
mod measured;
mod movement;
mod properties;
mod refusals;
mod support;
