//! Every recording in `crates/suite/recordings`, replayed bit for bit.

use std::fs;
use std::path::Path;

use hangtime_recording::{Comparison, Recording, Verdict};

/// Two equally short decimals can name one 32-bit float, so states are compared as those floats.
fn in_32_bits(recording: &Recording) -> Recording {
    let mut narrowed = recording.clone();
    narrowed
        .states
        .iter_mut()
        .flatten()
        .flatten()
        .for_each(|value| *value = f64::from(*value as f32));
    narrowed
}

fn replays_exactly(game: &str, expected_files: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../suite/recordings")
        .join(game);
    let mut failures = Vec::new();
    let mut files = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let recording = Recording::read(&fs::read(&path).unwrap())
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let rewritten = Recording::read(recording.to_json().unwrap().as_bytes()).unwrap();
        match recording.check(Comparison::default()) {
            Verdict::Matches { .. } if in_32_bits(&rewritten) == in_32_bits(&recording) => {}
            Verdict::Matches { .. } => {
                failures.push(format!("{path:?} changes when written and read"))
            }
            verdict => failures.push(format!("{path:?}: {verdict}")),
        }
        files += 1;
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert_eq!(files, expected_files);
}

#[test]
fn quake3() {
    replays_exactly("quake3", 110);
}

#[test]
fn trepidation() {
    replays_exactly("trepidation", 8);
}

#[test]
fn quake() {
    replays_exactly("quake", 52);
}

#[test]
fn quakeworld() {
    replays_exactly("quakeworld", 52);
}

#[test]
fn quake2() {
    replays_exactly("quake2", 41);
}

#[test]
fn cpm() {
    replays_exactly("cpm", 29);
}

#[test]
fn quakelive() {
    replays_exactly("quakelive", 12);
}

#[test]
fn et() {
    replays_exactly("et", 32);
}

#[test]
fn rtcw() {
    replays_exactly("rtcw", 5);
}

#[test]
fn openarena() {
    replays_exactly("openarena", 7);
}

#[test]
fn launches() {
    replays_exactly("launches", 18);
}
