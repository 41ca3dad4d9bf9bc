//! Reading and editing links.

use wasm_bindgen::prelude::*;

use crate::study::js::{Outcome, parse, refused, to_js};

/// The tabs carry what the `earlier` link had, and this one's view has no use for.
#[wasm_bindgen(unchecked_return_type = "Controls")]
pub fn controls(link: &str, earlier: Option<String>) -> Outcome<JsValue> {
    let link = parse(link)?;
    let earlier = earlier.and_then(|earlier| earlier.parse().ok());
    to_js(&link.controls_after(earlier.as_ref().unwrap_or(&link)))
}

/// There is a value for each name. Without a series, they are for all of them.
#[wasm_bindgen(js_name = withSettings)]
pub fn with_settings(
    link: &str,
    names: Vec<String>,
    values: Vec<String>,
    series: Option<usize>,
) -> Outcome<String> {
    Ok(parse(link)?
        .with_settings(&paired(&names, &values), series)
        .map_err(refused)?
        .with_unknown_names())
}

pub(crate) fn paired<'a>(names: &'a [String], values: &'a [String]) -> Vec<(&'a str, &'a str)> {
    let pairs = names.iter().zip(values);
    pairs
        .map(|(name, value)| (name.as_str(), value.as_str()))
        .collect()
}

#[wasm_bindgen(js_name = withoutUnused)]
pub fn without_unused(link: &str) -> Outcome<String> {
    Ok(parse(link)?.without_unused().with_unknown_names())
}

#[wasm_bindgen]
pub fn zoomed(link: &str, from: f64, to: f64) -> Outcome<String> {
    Ok(parse(link)?.zoomed(from, to).with_unknown_names())
}

#[wasm_bindgen(js_name = withSeriesAdded)]
pub fn with_series_added(link: &str, copied: usize) -> Outcome<String> {
    Ok(parse(link)?.with_series_added(copied).with_unknown_names())
}

#[wasm_bindgen(js_name = withSeriesRemoved)]
pub fn with_series_removed(link: &str, series: usize) -> Outcome<String> {
    Ok(parse(link)?
        .with_series_removed(series)
        .with_unknown_names())
}
