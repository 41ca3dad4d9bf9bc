//! Hops that the reader steers. They are stepped between the page's frames, and not in the Worker.

use wasm_bindgen::prelude::*;

use super::figure::Figure;
use crate::study::js::{JsResult, parse};

#[wasm_bindgen]
pub struct Round(hangtime_studies::Round);

#[wasm_bindgen]
impl Round {
    /// With the settings of one of a link's series, from 0.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, series: usize) -> JsResult<Round> {
        Ok(Self(parse(link)?.round(series)))
    }

    /// How many seconds a round lasts.
    pub fn seconds() -> f64 {
        hangtime_studies::Round::SECONDS
    }

    pub fn figure(&self) -> Figure {
        Figure::of(self.0.figure().clone())
    }

    /// The way that the reader looks, in radians anticlockwise from the right.
    pub fn yaw(&self) -> f64 {
        self.0.yaw()
    }

    pub fn sentence(&self) -> String {
        self.0.sentence()
    }

    /// Steps on to a time and a yaw, and brings the round's figure up to date.
    #[wasm_bindgen(js_name = runUntil)]
    pub fn run_until(&mut self, seconds: f64, yaw: f64, figure: &mut Figure) {
        self.0.run_until(seconds, yaw);
        figure.figure.clone_from(self.0.figure());
    }
}
