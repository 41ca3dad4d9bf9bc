//! Reading, checking, editing and writing a link.

mod check;
mod edit;
mod grammar;
mod read;
mod series_columns;
mod stray;
mod unused;
mod values;
mod write;

pub use grammar::{Grammar, ViewEntry};
pub use values::Query;
