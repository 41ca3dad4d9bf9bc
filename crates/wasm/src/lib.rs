//! A thin layer for JavaScript, with no logic of its own. It is not a public interface:
//! `web/hangtime.js` is.

mod canvas;
mod figure;
mod link;
mod study;
#[cfg(feature = "tools")]
mod tools;

use std::io::{self, Write};

use hangtime_studies::Refusal;
use serde::Serialize;
use wasm_bindgen::JsValue;

/// Smaller and quicker than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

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
    let mut json = Vec::new();
    value
        .serialize(&mut serde_json::Serializer::with_formatter(
            &mut json,
            PlainFloats,
        ))
        .map_err(|_| error("Not JSON."))?;
    js_sys::JSON::parse(std::str::from_utf8(&json).unwrap_or_default())
}

/// Writes floats with the standard library, sparing the download a second formatter's tables.
struct PlainFloats;

impl serde_json::ser::Formatter for PlainFloats {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        out.write_all(value.to_string().as_bytes())
    }
}
