//! Taking out of the download what no visitor can see.

mod comments;
mod imports;
mod order;
mod panics;

pub use comments::without_comments;
pub use imports::shorten_imports;
pub use order::with_like_functions_together;
pub use panics::drop_panic_messages;
