//! What a caller holds: a link, the job that answers it, and the finished study.

mod advice;
mod assemble;
mod clock_notes;
mod controls;
mod demo;
mod inspect;
mod link;
mod notes;
mod slices;
mod study;
mod thin;
mod zoom;

pub use controls::Controls;
pub use demo::{DemoControls, DemoFile, DemoLink};
pub use inspect::{StageReport, StepReport};
pub use link::Link;
pub use slices::{Job, Progress};
pub use study::Study;
