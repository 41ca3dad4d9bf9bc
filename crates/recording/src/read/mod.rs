//! From a file's bytes to a recording, or to its states.

mod bounded;
mod error;
mod json;
mod launches;
mod layout;
mod map;
mod numerals;
mod recording;
mod start;
mod states;
mod syntax;
mod table;
mod values;

pub use error::ReadError;
pub use map::map_named_by;
pub use states::is_table;
