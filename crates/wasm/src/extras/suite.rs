//! Checking many files at once, and reading the suite's archive.

use hangtime_recording::{Comparison, Recording};
use hangtime_studies::Recordings;
use hangtime_suite::{BatchError, Case, CaseResult, MAX_BATCH_BYTES, MAX_FILES, Tally};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::files::OpenFile;
use super::maps::MapSet;
use crate::study::js::{JsResult, error, to_js};
use crate::study::task::Task;

/// Recordings and tables that have yet to be checked.
#[wasm_bindgen]
#[derive(Default)]
pub struct Batch(hangtime_suite::Batch);

#[wasm_bindgen]
impl Batch {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = maxBytes)]
    pub fn max_bytes(name: &str) -> usize {
        hangtime_suite::Batch::max_bytes(name)
    }

    /// Refuses files by their number and length, before they are loaded.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(count: usize, bytes: f64) -> JsResult<()> {
        match (count > MAX_FILES, bytes > MAX_BATCH_BYTES as f64) {
            (true, _) => Err(error(BatchError::TooMany)),
            (_, true) => Err(error(BatchError::TooLarge)),
            _ => Ok(()),
        }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> JsResult<()> {
        self.0.add(name, bytes).map_err(error)
    }

    #[wasm_bindgen(js_name = addUnreadable)]
    pub fn add_unreadable(&mut self, name: &str, cause: &str) -> JsResult<()> {
        self.0.add_unreadable(name, cause).map_err(error)
    }

    #[wasm_bindgen(js_name = hasTables)]
    pub fn has_tables(&self) -> bool {
        self.0.has_tables()
    }

    #[wasm_bindgen(js_name = mapNames)]
    pub fn map_names(&self) -> Vec<String> {
        self.0.map_names().into_iter().collect()
    }

    #[wasm_bindgen(js_name = addMaps)]
    pub fn add_maps(&mut self, maps: &MapSet) {
        self.0.add_maps(&maps.0);
    }

    /// Lets tables answer the recordings in the suite's archive.
    #[wasm_bindgen(js_name = addSuite)]
    pub fn add_suite(&mut self, archive: &[u8]) -> JsResult<()> {
        let mut references = hangtime_suite::Batch::default();
        references.add("the suite", archive).map_err(error)?;
        self.0.add_references(references);
        Ok(())
    }

    /// A task that gives an `OpenFile`, whose summary is a `CheckReport`.
    pub fn check(&self, tolerance: f64) -> JsResult<Task> {
        let comparison = Comparison::within(tolerance).map_err(error)?;
        let task = Recordings::check(&self.0, comparison);
        Ok(Task::of(task, |checked| OpenFile::new(checked, report)))
    }
}

#[derive(Serialize, Tsify)]
struct CheckReport<'a> {
    sentence: String,
    notes: Vec<String>,
    rules: Vec<RuleRow>,
    /// The files. Failures come first, from the simplest up.
    files: Vec<FileRow<'a>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RuleRow {
    name: &'static str,
    about: &'static str,
    passed: usize,
    failed: usize,
    blocked: usize,
    left_out: usize,
}

#[derive(Serialize, Tsify)]
struct FileRow<'a> {
    name: &'a str,
    #[tsify(type = r#""passed" | "failed" | "left out" | "unreadable""#)]
    outcome: &'static str,
    /// The rule that the file fails on.
    rule: Option<&'static str>,
    /// What the recording is of, in its own words.
    about: String,
    words: &'a str,
}

fn report(open: &OpenFile) -> JsResult<JsValue> {
    to_js(
        &open
            .get::<Recordings>()?
            .report()
            .map(|report| CheckReport {
                sentence: report.sentence(),
                notes: report.notes(),
                rules: report.tallies().iter().map(rule_row).collect(),
                files: report.cases().iter().map(file_row).collect(),
            }),
    )
}

fn rule_row(tally: &Tally) -> RuleRow {
    RuleRow {
        name: tally.topic.name(),
        about: tally.topic.about(),
        passed: tally.passed,
        failed: tally.failed,
        blocked: tally.blocked,
        left_out: tally.left_out,
    }
}

fn file_row(case: &Case) -> FileRow<'_> {
    let about = case.recording.as_ref().map(Recording::about_in_brief);
    FileRow {
        name: &case.name,
        outcome: match case.outcome {
            CaseResult::Passed => "passed",
            CaseResult::LeftOut => "left out",
            CaseResult::Unreadable => "unreadable",
            CaseResult::Failed { .. } => "failed",
        },
        rule: case.failed_on().map(|topic| topic.name()),
        about: about.unwrap_or_default(),
        words: &case.words,
    }
}

#[derive(Serialize)]
struct SuiteFile {
    name: String,
    rules: Vec<&'static str>,
    json: String,
}

/// The recordings in the suite's archive, from the simplest up.
#[wasm_bindgen(
    js_name = readSuite,
    unchecked_return_type = "{ name: string, rules: string[], json: string }[]"
)]
pub fn read_suite(archive: &[u8]) -> JsResult<JsValue> {
    let tests = hangtime_suite::Test::in_archive(archive).map_err(error)?;
    let file = |test: hangtime_suite::Test| SuiteFile {
        rules: test.topics().map(|topic| topic.name()).collect(),
        name: test.name,
        json: test.json,
    };
    to_js(&tests.into_iter().map(file).collect::<Vec<_>>())
}
