//! Tables and snippets in each format.

mod markup;
mod text_stays_text;
