//! The lab's experiments, from outside.

mod human;
mod launches;
mod optimal;
mod tracks;
