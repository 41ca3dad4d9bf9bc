//! Computing a figure in slices. Figures leave as bytes, so that they can cross from a Worker.

use hangtime_figure::Figure;
use hangtime_recording::Verdict;
use hangtime_studies::Progress;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::js::{Outcome, error, refused, to_js};

fn encode(figure: &Figure) -> Outcome<Vec<u8>> {
    postcard::to_allocvec(figure).map_err(|_| error("The figure could not be encoded."))
}

#[wasm_bindgen]
pub struct Job {
    job: hangtime_studies::Job,
    /// Of the present stage, from 0 to 1.
    #[wasm_bindgen(readonly)]
    pub fraction: f64,
    preview: Option<Box<Figure>>,
}

impl From<hangtime_studies::Job> for Job {
    fn from(job: hangtime_studies::Job) -> Self {
        Self {
            job,
            fraction: 0.0,
            preview: None,
        }
    }
}

#[wasm_bindgen]
impl Job {
    /// Runs for about this many steps, and returns the study once it is done.
    pub fn advance(&mut self, steps: u32) -> Outcome<Option<Study>> {
        match self.job.advance(steps).map_err(refused)? {
            Progress::Done(study) => Ok(Some(Study(study))),
            Progress::Working { fraction, preview } => {
                self.fraction = fraction;
                self.preview = preview;
                Ok(None)
            }
        }
    }

    /// The quick part of the figure, if the last slice finished it.
    pub fn preview(&self) -> Outcome<Option<Vec<u8>>> {
        self.preview.as_deref().map(encode).transpose()
    }
}

#[derive(Serialize, Tsify)]
struct RunLength<'a> {
    label: &'a str,
    /// 0 for a series that is no run.
    steps: usize,
    /// What it tries, where the figure tells of other attempts too.
    attempt: Option<&'a str>,
    misses: bool,
}

#[wasm_bindgen]
pub struct Study(pub(crate) Box<hangtime_studies::Study>);

#[wasm_bindgen]
impl Study {
    pub fn figure(&self) -> Outcome<Vec<u8>> {
        encode(&self.0.figure)
    }

    #[wasm_bindgen(unchecked_return_type = "RunLength[]")]
    pub fn runs(&self) -> Outcome<JsValue> {
        let lengths = self.0.run_lengths().into_iter();
        let runs = lengths
            .enumerate()
            .map(|(series, (label, steps))| RunLength {
                label,
                steps,
                attempt: self.0.attempt(series),
                misses: self.0.misses(series),
            });
        to_js(&runs.collect::<Vec<_>>())
    }

    /// For a recording with states: whether they are all the game's.
    pub fn matches(&self) -> Option<bool> {
        let checked = self
            .0
            .verdict
            .as_ref()
            .filter(|verdict| **verdict != Verdict::NoStates);
        checked.map(|verdict| matches!(verdict, Verdict::Matches { .. }))
    }

    /// The step that the inspector should open on.
    #[wasm_bindgen(js_name = firstStep)]
    pub fn first_step(&self) -> Option<usize> {
        self.0.inspected.map(|(_, step)| step)
    }

    /// The report on a step, and its diagram.
    #[wasm_bindgen(unchecked_return_type = "[report: StepReport, diagram: Uint8Array]")]
    pub fn inspect(&self, series: usize, step: usize) -> Outcome<Vec<JsValue>> {
        let report = self.0.inspect(series, step).map_err(refused)?;
        Ok(vec![
            to_js(&report)?,
            js_sys::Uint8Array::from(encode(&report.diagram)?.as_slice()).into(),
        ])
    }
}
