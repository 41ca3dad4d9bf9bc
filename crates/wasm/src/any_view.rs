//! Naming this links every view's study into a build.

use wasm_bindgen::prelude::*;

use crate::study::job::Job;
use crate::study::js::{Outcome, parse};

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(link: &str) -> Outcome<Job> {
        Ok(hangtime_studies::Job::new(parse(link)?).into())
    }
}
