//! The first download: all that the first chart needs. It has no logic of its own, and is not a
//! public interface: `web/hangtime.js` is.

mod chart;
mod study;

use study::job::Job;
use study::js::{Outcome, parse};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Job {
    /// There is none for a view that loads late.
    #[wasm_bindgen(js_name = ofEarlyLink)]
    pub fn of_early_link(link: &str) -> Outcome<Option<Job>> {
        Ok(hangtime_studies::Job::if_early(parse(link)?).map(Job::from))
    }
}

fn main() {
    study::report_panics();
}
