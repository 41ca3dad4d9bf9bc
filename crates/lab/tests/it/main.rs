//! The lab's experiments, from outside.

mod launches;
mod optimal;
mod tracks;
