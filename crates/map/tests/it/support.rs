//! The measurements that were made in six real maps.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::sync::{Arc, LazyLock};

use flate2::read::GzDecoder;
use hangtime_map::{Entry, Map, Maps};
use serde_json::Value;

use crate::debian::{archives, root};

pub static EXPECTED: LazyLock<serde_json::Map<String, Value>> = LazyLock::new(|| {
    serde_json::from_slice(&fs::read(root().join("tests/maps/expected.json")).unwrap()).unwrap()
});

/// Each line of a file of measurements.
pub fn lines(folder: &str, map: &str) -> impl Iterator<Item = String> + use<> {
    let file = File::open(root().join(format!("tests/maps/{folder}/{map}.jsonl.gz"))).unwrap();
    BufReader::new(GzDecoder::new(file))
        .lines()
        .map(Result::unwrap)
}

/// The six maps that were measured, each with what is expected of it. Some have several versions.
pub fn measured_maps() -> Vec<(Arc<Map>, Maps, &'static Value)> {
    let archives = archives();
    let mut found = Vec::new();
    for path in &archives {
        let open = || BufReader::new(File::open(path).unwrap());
        for entry in Entry::all_in(open(), "").unwrap() {
            let Some(expected) = EXPECTED.get(&entry.name) else {
                continue;
            };
            let map = entry.read_from(open()).unwrap();
            if map.sha256 == expected["original_sha256"] {
                let mut maps = Maps::default();
                maps.add(&entry.name, || Ok(map));
                found.push((maps.get(&entry.name).unwrap(), maps, expected));
            }
        }
    }
    assert!(archives.is_empty() || found.len() == EXPECTED.len());
    found
}
