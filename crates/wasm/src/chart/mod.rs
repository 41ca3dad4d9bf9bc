//! Editing a link, and drawing a figure.

mod canvas;
pub(crate) mod figure;
pub(crate) mod link;
mod map;
mod round;
