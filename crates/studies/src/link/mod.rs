//! The one grammar of the address bar, embeds, wiki templates and the command line.
//!
//! It knows no particular view: a [`Grammar`] is handed the list.

mod check;
mod edit;
mod grammar;
mod query;
mod read;
mod series_columns;
mod stray;
mod unused;
mod write;

pub(crate) use grammar::{Grammar, ViewEntry};
pub(crate) use query::Query;
