//! Questions about movement: a link in, a figure out.
//!
//! ```
//! let study = hangtime_studies::study("view=jump&fps=125").unwrap();
//! assert!(study.figure.sentence.contains("48.53"));
//! ```
//!
//! Trigonometry goes through `libm`, so that a link gives the same numbers on every platform.

mod controls;
mod inspect;
mod job;
mod link;
mod measure;
mod notes;
mod reference;
mod series;
mod settings;
mod sim;
mod study;
mod views;

pub use controls::Controls;
pub use inspect::StepReport;
pub use job::{Job, Progress};
pub use link::{Link, Refusal};
pub use reference::{settings_help, settings_markdown};
pub use study::Study;
pub use views::{Example, VIEWS, View};

/// Reads a link and runs its study to the end. [`Job`] does the same in slices.
pub fn study(link: &str) -> Result<Study, Refusal> {
    Job::new(link.parse()?).finish()
}
