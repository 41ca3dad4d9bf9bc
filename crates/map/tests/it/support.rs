//! The real maps, which come from Debian's packages, and the measurements that were made in them.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use flate2::read::GzDecoder;
use hangtime_map::{Entry, Map, Maps};
use serde_json::Value;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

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

/// Debian's archives, if they have been fetched. Otherwise the test is left out, and says so.
pub fn archives() -> Vec<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    let folder = env::var_os("HANGTIME_MAPS").map_or(target.join("maps"), PathBuf::from);
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().path())
        .collect();
    if paths.is_empty() {
        let lack = "the real maps are missing: run tests/maps/fetch-maps.sh target/maps";
        assert!(env::var_os("HANGTIME_ALL_SUITES").is_none(), "{lack}");
        writeln!(io::stderr(), "A test is left out, since {lack}").unwrap();
    }
    paths.sort();
    paths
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
