//! From a source to its study. Figures leave as bytes, so that they can cross from a Worker.

use std::rc::Rc;

use hangtime_figure::Figure;
use hangtime_recording::Verdict;
use hangtime_studies::{File, Run};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::js::{JsResult, encode, refused, to_js, with_property};
use super::task::Task;

/// A query and the files that it needs. Only the `tools` build can add any.
#[wasm_bindgen]
pub struct Source {
    query: String,
    pub(crate) files: Vec<Rc<dyn File>>,
}

#[wasm_bindgen]
impl Source {
    #[wasm_bindgen(constructor)]
    pub fn new(query: String) -> Self {
        let files = Vec::new();
        Self { query, files }
    }

    /// Uses the source up, for a task that gives its `Study`.
    pub fn task(self) -> JsResult<Task> {
        let source = hangtime_studies::Source::new(&self.query, self.files).map_err(refused)?;
        Ok(Task::of(source.task(), Study))
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct StudySummary<'a> {
    runs: Vec<Run<'a>>,
    /// For a recording with states: whether they are all the game's.
    matches: Option<bool>,
    /// The step that the inspector should open on.
    first_step: Option<usize>,
}

#[wasm_bindgen]
pub struct Study(pub(crate) hangtime_studies::Study);

#[wasm_bindgen]
impl Study {
    /// All that the page needs of a study, until it inspects a step.
    #[wasm_bindgen(unchecked_return_type = "StudySummary & { figure: Uint8Array }")]
    pub fn summary(&self) -> JsResult<JsValue> {
        let verdict = self.0.verdict.as_ref();
        let verdict = verdict.filter(|verdict| !matches!(verdict, Verdict::NoStates));
        let summary = to_js(&StudySummary {
            runs: self.0.runs(),
            matches: verdict.map(|verdict| matches!(verdict, Verdict::Matches { .. })),
            first_step: self.0.inspected.map(|(_, step)| step),
        })?;
        Ok(with_property(summary, "figure", &encode(&self.0.figure)?))
    }

    /// The report on a step, a figure of its diagrams, and its place for `Figure.mark`.
    #[wasm_bindgen(
        unchecked_return_type = "[report: StepReport, diagrams: Uint8Array, markers: Uint8Array]"
    )]
    pub fn inspect(&self, series: usize, step: usize) -> JsResult<Vec<JsValue>> {
        let report = self.0.inspect(series, step).map_err(refused)?;
        let words = to_js(&report)?;
        let diagrams = Figure {
            panels: report.diagrams,
            ..Figure::default()
        };
        Ok(vec![words, encode(&diagrams)?, encode(&report.markers)?])
    }
}
