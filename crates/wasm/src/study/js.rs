//! Values and errors as JavaScript gets them.

use hangtime_studies::{Link, Refusal};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// A result whose failure JavaScript gets as an ordinary `Error`.
pub(crate) type JsResult<T> = Result<T, JsValue>;

pub(crate) fn error(message: impl ToString) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}

/// A refusal as an `Error`, whose `fix` is a link that would work, with a label, or null.
pub(crate) fn refused(refusal: Refusal) -> JsValue {
    let fix = to_js(&refusal.fix()).unwrap_or_default();
    let error = with_property(error(&refusal), "fix", &fix);
    match refusal {
        // The page knows this by its name, and asks for the map.
        Refusal::MissingMap(_) => with_property(error, "name", &"MissingMap".into()),
        _ => error,
    }
}

pub(crate) fn with_property(object: JsValue, name: &str, value: &JsValue) -> JsValue {
    js_sys::Reflect::set(&object, &name.into(), value).ok();
    object
}

/// A value as bytes that can cross from a Worker, for [`decode`] to read on the other side.
pub(crate) fn encode(value: &impl Serialize) -> JsResult<JsValue> {
    let bytes =
        postcard::to_allocvec(value).map_err(|_| error("A figure could not be encoded."))?;
    Ok(js_sys::Uint8Array::from(&bytes[..]).into())
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> JsResult<T> {
    postcard::from_bytes(bytes).map_err(|_| error("A figure could not be decoded."))
}

pub(crate) fn parse(link: &str) -> JsResult<Link> {
    link.parse().map_err(refused)
}

/// A value as a plain object. Each caller names its TypeScript type, which is generated from the
/// Rust one.
pub(crate) fn to_js(value: &impl Serialize) -> JsResult<JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(error)?)
}
