//! Reading and writing recordings.

use hangtime_recording::{Comparison, Recording};
use wasm_bindgen::prelude::*;

use super::named;
use crate::study::job::{Job, Study};
use crate::study::js::{Outcome, error, refused};

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(js_name = ofRecording)]
    pub fn of_recording(bytes: &[u8], tolerance: f64) -> Outcome<Job> {
        let comparison = Comparison::within(tolerance).map_err(error)?;
        let recording = Recording::read(bytes).map_err(error)?;
        Ok(hangtime_studies::Job::of_recording(recording, comparison).into())
    }
}

#[wasm_bindgen]
impl Study {
    /// For a recording: the first step whose state is wrong, missing, or has no command.
    #[wasm_bindgen(js_name = firstFault)]
    pub fn first_fault(&self) -> Option<usize> {
        self.0.verdict.as_ref()?.first_fault()
    }

    pub fn recording(&self, series: usize, format: &str) -> Outcome<String> {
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
