//! What no chart needs, and so is left out of the first download.

mod demos;
mod exports;
mod files;
mod gif;
mod maps;
mod recordings;
mod simulation;
mod suite;

use crate::study::js::{JsResult, error};

/// Looks a name up in a list such as `TableMarkup::NAMED`.
fn named<T: Copy>(what: &str, name: &str, known: &[(&str, T)]) -> JsResult<T> {
    known
        .iter()
        .find(|(known, _)| *known == name)
        .map(|&(_, value)| value)
        .ok_or_else(|| {
            let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
            error(format!(
                "{what} can't be \"{name}\": it must be one of {}.",
                names.join(", ")
            ))
        })
}
