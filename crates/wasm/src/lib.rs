//! A thin layer for JavaScript, with no logic of its own. It is not a public interface:
//! `web/hangtime.js` is.

mod canvas;
mod figure;
mod link;
mod simulation;
mod study;

use hangtime_studies::Refusal;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// A failure is an ordinary `Error`.
type Outcome<T> = Result<T, JsValue>;

fn error(message: impl ToString) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}

/// The error's `fix` is a link that would work, with a label, or null.
fn refused(refusal: Refusal) -> JsValue {
    let error = error(refusal.message);
    if let Ok(fix) = to_js(&refusal.fix) {
        js_sys::Reflect::set(&error, &"fix".into(), &fix).ok();
    }
    error
}

fn to_js(value: &impl Serialize) -> Outcome<JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(error)?)
}

/// Looks a name up in a list such as `TableFormat::NAMED`.
fn named<T: Copy>(what: &str, name: &str, known: &[(&str, T)]) -> Outcome<T> {
    known.iter().find(|(known, _)| *known == name).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
        error(format!("{what} can't be \"{name}\": it must be one of {}.", names.join(", ")))
    })
}
