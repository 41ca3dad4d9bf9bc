//! A panic ends in a trap, which has no message. So the message is handed to the page first.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../lib/engine/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

pub(crate) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
}
