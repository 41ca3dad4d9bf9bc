//! Reading and writing recordings.

use std::rc::Rc;

use hangtime_recording::{Comparison, Recording};
use hangtime_studies::Recordings;
use wasm_bindgen::prelude::*;

use super::maps::MapSet;
use super::named;
use crate::study::js::{JsResult, error, refused};
use crate::study::source::{Source, Study};

#[wasm_bindgen]
impl Source {
    /// Reads one recording, as the source's file.
    #[wasm_bindgen(js_name = addRecording)]
    pub fn add_recording(&mut self, bytes: &[u8], tolerance: f64, maps: &MapSet) -> JsResult<()> {
        let comparison = Comparison::within(tolerance).map_err(error)?;
        let recording = Recording::read_among(bytes, &maps.0).map_err(error)?;
        self.files
            .push(Rc::new(Recordings::one(recording, comparison)));
        Ok(())
    }
}

#[wasm_bindgen]
impl Study {
    /// For a recording: the first step whose state is wrong, missing, or has no command.
    #[wasm_bindgen(js_name = firstFault)]
    pub fn first_fault(&self) -> Option<usize> {
        self.0.verdict.as_ref()?.first_fault()
    }

    pub fn recording(&self, series: usize, format: &str) -> JsResult<String> {
        let write = named(
            "format",
            format,
            &[
                ("json", Recording::to_json as fn(&_) -> _),
                ("csv", Recording::to_csv),
            ],
        )?;
        write(&self.0.recording(series).map_err(refused)?).map_err(error)
    }
}
