use std::collections::HashMap;
use std::rc::Rc;

use hangtime_figure::{Figure, Headings, TableMarkup};
use hangtime_map::{Draft, Map, Maps};
use hangtime_recording::{Comparison, Recording, Verdict};
use hangtime_studies::{Refusal, Source, Study};
use serde_json::Value;

pub fn figure(link: &str) -> Figure {
    hangtime_studies::study(link)
        .unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
        .figure
}

/// A link's study, with these maps at hand.
pub fn study_among(link: &str, maps: &Maps) -> Study {
    let source = Source::new(link, vec![Rc::new(maps.clone())]);
    let study = source.and_then(|source| source.task().finish());
    study.unwrap_or_else(|refusal| panic!("{link}: {refusal}"))
}

/// With a map named `made`.
pub fn maps_with(draft: &Draft) -> Maps {
    let (mut maps, bytes) = (Maps::default(), draft.compile());
    maps.add("made", move || Map::read("made", &bytes));
    maps
}

pub fn refusal(link: &str) -> Refusal {
    hangtime_studies::study(link)
        .err()
        .unwrap_or_else(|| panic!("{link} was accepted"))
}

pub fn notes(link: &str) -> String {
    figure(link)
        .notes
        .iter()
        .map(|note| note.text.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The words on a link's exported picture, with a space where a line ends.
pub fn picture_text(link: &str, width: f64) -> String {
    let study = hangtime_studies::study(link).unwrap_or_else(|refusal| panic!("{link}: {refusal}"));
    let svg = hangtime_charts::svg(&study.figure, width, None);
    let elements = svg.split("<text").skip(1);
    let texts = elements.map(|element| element.split(['>', '<']).nth(1).unwrap().trim());
    texts.collect::<Vec<_>>().join(" ")
}

pub fn rows(link: &str) -> Vec<Value> {
    rows_of(&figure(link))
}

pub fn rows_of(figure: &Figure) -> Vec<Value> {
    serde_json::from_str(&figure.table_in(TableMarkup::Json, Headings::Names)).unwrap()
}

pub fn row(link: &str) -> Value {
    rows(link).remove(0)
}

pub fn column(link: &str, name: &str) -> Vec<f64> {
    rows(link)
        .iter()
        .map(|row| row[name].as_f64().unwrap_or(f64::NAN))
        .collect()
}

/// Asserts that a value rounds to a figure as it is printed.
#[track_caller]
pub fn assert_prints(value: &Value, printed: &str, context: &str) {
    let decimals = printed
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len());
    let error = (value.as_f64().unwrap_or(f64::NAN) - printed.parse::<f64>().unwrap()).abs();
    assert!(
        error <= 0.5 * 10_f64.powi(-(decimals as i32)) + 1e-6,
        "{context}: {value} is not {printed}"
    );
}

pub fn repository_file(path: &str) -> String {
    format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A table of `tests/measured`.
pub fn measured(name: &str) -> Vec<HashMap<String, String>> {
    let text =
        std::fs::read_to_string(repository_file(&format!("tests/measured/{name}.csv"))).unwrap();
    let mut lines = text.lines().map(|line| line.split(',').map(String::from));
    let names: Vec<_> = lines.next().unwrap().collect();
    let rows: Vec<_> = lines
        .map(|cells| names.iter().cloned().zip(cells).collect())
        .collect();
    assert!(rows.len() > 10);
    rows
}

/// A cap that gives Quake III steps of this length.
pub fn cap_for(ms: &str) -> f64 {
    1000.0 / (ms.parse::<f64>().unwrap() + 0.01)
}

/// Asserts some columns of a link's first row, whose figures are given with spaces between.
#[track_caller]
pub fn assert_row(link: &str, names: &[&str], printed: &str) {
    let row = row(link);
    assert_eq!(names.len(), printed.split(' ').count());
    for (name, printed) in names.iter().zip(printed.split(' ')) {
        assert_prints(&row[name], printed, &format!("{link} {name}"));
    }
}

/// Compares one column, down its rows, with values as they are printed.
#[track_caller]
pub fn assert_column(link: &str, name: &str, printed: &str) {
    let rows = rows(link);
    assert_eq!(rows.len(), printed.split(' ').count(), "{link}");
    for (row, printed) in rows.iter().zip(printed.split(' ')) {
        assert_prints(&row[name], printed, &format!("{link} {name}"));
    }
}

/// What the inspector says of the step that a link names.
pub fn story(link: &str) -> String {
    let study = hangtime_studies::study(link).unwrap();
    let (series, step) = study.inspected.unwrap();
    study.inspect(series, step).unwrap().story
}

pub const JUMP: &[&str] = &["apex", "air_ms", "ledge"];

/// Asserts the best gain, its angle and the mean. The table's angle is continuous. The measured one
/// is a wire yaw, and on short steps 32-bit noise picks it from the first few that get the whole push.
#[track_caller]
pub fn assert_unrounded_gain(link: &str, printed: &str) {
    let [best, angle, mean] = printed.split(' ').collect::<Vec<_>>().try_into().unwrap();
    assert_row(
        link,
        &["gain_heading", "gain_textbook"],
        &format!("{best} {mean}"),
    );
    let error = column(link, "angle")[0] - angle.parse::<f64>().unwrap();
    assert!(
        error.abs() <= 0.005 + 2.0 * 360.0 / 65536.0,
        "{link}: {error}"
    );
}

/// The first series' run, written and read back as a user would get it, and checked.
pub fn recording(link: &str) -> Recording {
    let written = hangtime_studies::study(link)
        .unwrap()
        .recording(0)
        .unwrap_or_else(|refusal| panic!("{link}: {refusal}"));
    let recording = Recording::read(written.to_json().unwrap().as_bytes()).unwrap();
    assert!(
        matches!(
            recording.check(Comparison::default()),
            Verdict::Matches { .. }
        ),
        "{link}"
    );
    recording
}

pub fn panel_ids(figure: &Figure) -> Vec<String> {
    figure.panels.iter().map(|panel| panel.id.clone()).collect()
}
