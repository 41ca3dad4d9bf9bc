//! Reading and editing links. A function that takes a `kind` serves that kind of file's queries too.

use hangtime_files::FileKind;
use hangtime_studies::{Controls, read_query};
use wasm_bindgen::prelude::*;

use crate::study::js::{JsResult, parse, refused, to_js};

/// The kinds of file that the pages open, by their names in JavaScript.
pub(crate) const KINDS: [(&str, FileKind); 4] = [
    ("map", FileKind::Map),
    ("demo", FileKind::Demo),
    ("recording", FileKind::Recording),
    ("table", FileKind::Table),
];

fn kind_named(name: Option<String>) -> Option<FileKind> {
    let name = name?;
    Some(KINDS.into_iter().find(|(known, _)| *known == name)?.1)
}

/// A link's controls. Its tabs carry what the `earlier` link had, and its own view has no use for.
#[wasm_bindgen(unchecked_return_type = "Controls")]
pub fn controls(link: &str, earlier: Option<String>) -> JsResult<JsValue> {
    let link = parse(link)?;
    let earlier = earlier.and_then(|earlier| earlier.parse().ok());
    to_js(&link.controls_after(earlier.as_ref().unwrap_or(&link)))
}

#[wasm_bindgen(js_name = studyLink)]
pub fn study_link(link: &str) -> JsResult<String> {
    Ok(parse(link)?.study_link())
}

/// The name of the map that a link needs, and the checksum that it has for that. It is empty for any other link.
#[wasm_bindgen(js_name = mapOf)]
pub fn map_of(link: &str) -> JsResult<Vec<String>> {
    let link = parse(link)?;
    Ok(link
        .map()
        .into_iter()
        .flat_map(|name| [name, link.checksum()])
        .collect())
}

/// The name of the project's own map.
#[wasm_bindgen(js_name = ownMap)]
pub fn own_map() -> String {
    hangtime_map::OWN_MAP.into()
}

/// The controls of a query for a figure of a file.
#[wasm_bindgen(js_name = fileControls, unchecked_return_type = "Controls")]
pub fn file_controls(query: &str, kind: String) -> JsResult<JsValue> {
    let query = read_query(query, kind_named(Some(kind))).map_err(refused)?;
    to_js(&Controls::of(&query))
}

/// A link with a value for each of these names, in one series or else in all.
#[wasm_bindgen(js_name = withSettings)]
pub fn with_settings(
    link: &str,
    names: Vec<String>,
    values: Vec<String>,
    series: Option<usize>,
    kind: Option<String>,
) -> JsResult<String> {
    let changes = names.iter().zip(&values);
    let changes: Vec<_> = changes.map(|(name, value)| (&**name, &**value)).collect();
    let query = read_query(link, kind_named(kind)).map_err(refused)?;
    let changed = query.with_named(&changes, series);
    Ok(changed
        .map_err(|fault| refused(fault.into()))?
        .with_strays())
}

/// A link that shows part of its x axis: these ends, or the nearest that its view allows.
#[wasm_bindgen]
pub fn zoomed(link: &str, from: f64, to: f64, kind: Option<String>) -> JsResult<String> {
    let mut query = read_query(link, kind_named(kind)).map_err(refused)?;
    query.zoom(from, to);
    Ok(query.with_strays())
}

#[wasm_bindgen(js_name = withoutUnused)]
pub fn without_unused(link: &str) -> JsResult<String> {
    Ok(parse(link)?.without_unused().with_unknown_names())
}

#[wasm_bindgen(js_name = withSeriesAdded)]
pub fn with_series_added(link: &str, copied: usize) -> JsResult<String> {
    Ok(parse(link)?.with_series_added(copied).with_unknown_names())
}

#[wasm_bindgen(js_name = withSeriesRemoved)]
pub fn with_series_removed(link: &str, series: usize) -> JsResult<String> {
    Ok(parse(link)?
        .with_series_removed(series)
        .with_unknown_names())
}
