//! Questions about movement: a link in, a figure out.
//!
//! ```
//! let study = hangtime_studies::study("view=jump&fps=125").unwrap();
//! assert!(study.figure.sentence.contains("48.53"));
//! ```
//!
//! Trigonometry goes through `libm`, so that a link gives the same numbers on every platform.

#![warn(missing_docs)]

mod job;
mod refusal;
mod views;

#[cfg(test)]
mod properties;

pub use hangtime_links::LinkError;
pub use job::{
    Controls, DemoFile, File, Link, Progress, Recordings, Round, Run, Source, StageReport,
    StepReport, Study, Task, read_query,
};
pub use refusal::Refusal;
pub use views::demo::DemoTable;
pub use views::{CHECKSUM_DIGITS, Example, Group, VIEWS, View};

/// Reads a link and runs its study to the end. [`Source::task`] runs it in slices.
pub fn study(link: &str) -> Result<Study, Refusal> {
    Source::from(link.parse::<Link>()?).task().finish()
}

/// Every setting, for the command line's help.
pub fn settings_help() -> String {
    hangtime_links::settings_help(&views::GRAMMAR)
}

/// Every setting, as the table in `docs/links.md`.
pub fn settings_markdown() -> String {
    hangtime_links::settings_markdown(&views::GRAMMAR)
}
