//! Checking many files at once, and reading the suite's archive.

use hangtime_recording::{Comparison, Recording};
use hangtime_suite::{Batch, BatchError, Case, Checker, Entry, MAX_BATCH_BYTES, MAX_FILES};
use hangtime_suite::{CaseResult, Report, Tally};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::study::job::Job;
use crate::study::js::{Outcome, error, to_js};

#[wasm_bindgen]
#[derive(Default)]
pub struct Files(Batch);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes(name: &str) -> usize {
        Batch::most_bytes(name)
    }

    /// Refuses files by their number and length, before they are loaded.
    #[wasm_bindgen(js_name = checkLength)]
    pub fn check_length(count: usize, bytes: f64) -> Outcome<()> {
        match (count > MAX_FILES, bytes > MAX_BATCH_BYTES as f64) {
            (true, _) => Err(error(BatchError::TooMany)),
            (_, true) => Err(error(BatchError::TooLarge)),
            _ => Ok(()),
        }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Outcome<()> {
        self.0.add(name, bytes).map_err(error)
    }

    #[wasm_bindgen(js_name = addUnreadable)]
    pub fn add_unreadable(&mut self, name: &str, cause: &str) -> Outcome<()> {
        self.0.add_unreadable(name, cause).map_err(error)
    }

    #[wasm_bindgen(js_name = hasTables)]
    pub fn has_tables(&self) -> bool {
        self.0.has_tables()
    }

    /// Lets tables answer the recordings in the suite's archive.
    #[wasm_bindgen(js_name = addSuite)]
    pub fn add_suite(&mut self, archive: &[u8]) -> Outcome<()> {
        let mut references = Batch::default();
        references.add("the suite", archive).map_err(error)?;
        self.0.add_references(references);
        Ok(())
    }

    pub fn check(&self, tolerance: f64) -> Outcome<Checking> {
        let comparison = Comparison::within(tolerance).map_err(error)?;
        Ok(Checking {
            entries: self.0.entries(),
            done: 0,
            checker: Checker::new(comparison),
            comparison,
        })
    }
}

#[wasm_bindgen]
pub struct Checking {
    entries: Vec<Entry>,
    done: usize,
    checker: Checker,
    comparison: Comparison,
}

#[wasm_bindgen]
impl Checking {
    /// Checks one more file, and returns the report once all are done.
    pub fn advance(&mut self) -> Option<Checked> {
        let comparison = self.comparison;
        let Some(entry) = self.entries.get(self.done) else {
            let report = std::mem::replace(&mut self.checker, Checker::new(comparison)).finish();
            return Some(Checked { report, comparison });
        };
        self.checker.compare_entry(entry);
        self.done += 1;
        None
    }

    #[wasm_bindgen(getter)]
    pub fn fraction(&self) -> f64 {
        self.done as f64 / self.entries.len().max(1) as f64
    }
}

#[derive(Serialize, Tsify)]
struct CheckReport<'a> {
    sentence: String,
    notes: Vec<String>,
    rules: Vec<RuleRow>,
    /// The failures come first, from the simplest up.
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
    /// The one that it fails on.
    rule: Option<&'static str>,
    /// What the recording is of, in its own words.
    about: String,
    words: &'a str,
}

#[wasm_bindgen]
pub struct Checked {
    report: Report,
    comparison: Comparison,
}

#[wasm_bindgen]
impl Checked {
    #[wasm_bindgen(unchecked_return_type = "CheckReport")]
    pub fn report(&self) -> Outcome<JsValue> {
        let report = &self.report;
        to_js(&CheckReport {
            sentence: report.sentence(),
            notes: report.notes(),
            rules: report.tallies().iter().map(rule_row).collect(),
            files: report.cases().iter().map(file_row).collect(),
        })
    }

    /// Charts one of the report's files.
    pub fn job(&self, file: usize, from: Option<f64>, to: Option<f64>) -> Outcome<Job> {
        let case = self.report.cases().get(file);
        let case = case.ok_or_else(|| error("That file has been closed."))?;
        let recording = case.recording.clone().ok_or_else(|| error(&case.words))?;
        let job =
            hangtime_studies::Job::of_recording_between(recording, self.comparison, [from, to]);
        Ok(job.into())
    }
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
            _ => "failed",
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
pub fn read_suite(archive: &[u8]) -> Outcome<JsValue> {
    let tests = hangtime_suite::Test::in_archive(archive).map_err(error)?;
    let file = |test: hangtime_suite::Test| SuiteFile {
        rules: test.topics().map(|topic| topic.name()).collect(),
        name: test.name,
        json: test.json,
    };
    to_js(&tests.into_iter().map(file).collect::<Vec<_>>())
}
