//! What a caller holds: a source, the task that answers it, and the finished study.

mod advice;
mod assemble;
mod basis;
mod captions;
mod clock_notes;
mod controls;
mod demo;
mod inspect;
mod link;
mod maps;
mod notes;
mod overlap;
mod recordings;
mod source;
mod steering;
mod study;
mod task;
mod thin;
mod untangle;
mod zoom;

pub use controls::Controls;
pub use demo::DemoFile;
pub use inspect::{StageReport, StepReport};
pub use link::Link;
pub use recordings::Recordings;
pub use source::{File, Source, read_query};
pub use steering::Round;
pub use study::{Run, Study};
pub use task::{Progress, Task};
