//! Reading and editing links.

use hangtime_studies::Link;
use wasm_bindgen::prelude::*;

use super::js::{Outcome, refused, to_js};

pub(crate) fn parse(link: &str) -> Outcome<Link> {
    link.parse().map_err(refused)
}

#[wasm_bindgen(unchecked_return_type = "Controls")]
pub fn controls(link: &str) -> Outcome<JsValue> {
    to_js(&parse(link)?.controls())
}

/// Without a series, the value is for all of them.
#[wasm_bindgen(js_name = withSetting)]
pub fn with_setting(link: &str, name: &str, value: &str, series: Option<usize>) -> Outcome<String> {
    Ok(parse(link)?
        .try_with(name, series, value)
        .map_err(refused)?
        .to_string())
}

#[wasm_bindgen(js_name = withSeriesAdded)]
pub fn with_series_added(link: &str, copied: usize) -> Outcome<String> {
    Ok(parse(link)?.with_series_added(copied).to_string())
}

#[wasm_bindgen(js_name = withSeriesRemoved)]
pub fn with_series_removed(link: &str, series: usize) -> Outcome<String> {
    Ok(parse(link)?.with_series_removed(series).to_string())
}
