//! Questions about movement: a link in, a figure out.
//!
//! ```
//! let study = hangtime_studies::study("view=jump&fps=125").unwrap();
//! assert!(study.figure.sentence.contains("48.53"));
//! ```
//!
//! Trigonometry goes through `libm`, so that a link gives the same numbers on every platform.

#![warn(missing_docs)]

// Each of these uses only those above it.
mod refusal;

mod settings;

mod link;

mod views;

mod job;

#[cfg(test)]
mod properties;

pub use job::{
    Controls, DemoControls, DemoFile, DemoLink, Job, Link, Progress, StageReport, StepReport,
    Study, settings_help, settings_markdown,
};
pub use refusal::{Cause, Refusal};
pub use views::demo::DemoTable;
pub use views::{Example, Group, VIEWS, View};

/// Reads a link and runs its study to the end. [`Job`] does the same in slices.
pub fn study(link: &str) -> Result<Study, Refusal> {
    Job::new(link.parse()?).finish()
}
