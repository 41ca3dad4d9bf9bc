//! A figure's motion as a GIF, whose frames the page draws on a canvas.

use wasm_bindgen::prelude::*;

use crate::chart::figure::Figure;
use crate::study::js::{JsResult, error, to_js};

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(js_name = gifWidth)]
    pub fn gif_width(&self) -> f64 {
        self.figure.width.unwrap_or(hangtime_charts::GIF_WIDTH)
    }

    /// The frames of its GIF.
    #[wasm_bindgen(unchecked_return_type = "Shot[]")]
    pub fn shots(&self) -> JsResult<JsValue> {
        to_js(&hangtime_charts::shots(&self.figure).map_err(error)?)
    }

    /// A new figure, with only the panels in which something moves.
    #[wasm_bindgen(js_name = movingPart)]
    pub fn moving_part(&self) -> Figure {
        Figure::of(self.figure.moving_part())
    }
}

#[wasm_bindgen]
pub struct GifWriter(hangtime_charts::GifWriter);

#[wasm_bindgen]
impl GifWriter {
    #[wasm_bindgen(constructor)]
    pub fn new(figure: &Figure, across: u32, down: u32) -> JsResult<GifWriter> {
        let writer = hangtime_charts::GifWriter::new(&figure.figure, across, down);
        Ok(Self(writer.map_err(error)?))
    }

    pub fn add(&mut self, rgba: &[u8], centiseconds: u16) -> JsResult<()> {
        self.0.add(rgba, centiseconds).map_err(error)
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn finish(self) -> JsResult<Vec<u8>> {
        self.0.finish().map_err(error)
    }
}
