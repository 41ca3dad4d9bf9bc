//! Values and errors as JavaScript gets them.

use hangtime_studies::{Link, Refusal};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// A failure is an ordinary `Error`.
pub(crate) type Outcome<T> = Result<T, JsValue>;

pub(crate) fn error(message: impl ToString) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}

/// The error's `fix` is a link that would work, with a label, or null.
pub(crate) fn refused(refusal: Refusal) -> JsValue {
    let error = error(&refusal);
    if let Ok(fix) = to_js(&refusal.fix()) {
        js_sys::Reflect::set(&error, &"fix".into(), &fix).ok();
    }
    error
}

pub(crate) fn parse(link: &str) -> Outcome<Link> {
    link.parse().map_err(refused)
}

/// Each caller names the TypeScript type that this gives, which is generated from the Rust one.
pub(crate) fn to_js(value: &impl Serialize) -> Outcome<JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(error)?)
}
