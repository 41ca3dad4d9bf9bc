//! Settings, and the one grammar of the address bar, embeds, wiki templates and the command line.
//!
//! A [`Setting`] is declared once: in [`common`], or in the view that it belongs to. Its declaration
//! drives reading and writing a [`Query`], the page's [`Control`], the command line's help, the
//! reference page and the property tests. Code reads one by its type, as `series.get(&GAIT)`.
//!
//! This crate knows no particular view: a [`Grammar`] is handed the list.

mod control;
mod error;
mod query;
mod reference;
mod settings;
mod starting_points;

pub use control::Control;
pub use error::LinkError;
pub use query::{Grammar, Query, ViewEntry};
pub use reference::{settings_help, settings_markdown};
pub use settings::*;
pub use starting_points::StartingPoint;
