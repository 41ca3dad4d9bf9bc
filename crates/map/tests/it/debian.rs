//! The real maps, which come from Debian's packages.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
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
        // What `eprintln` writes is shown only for a test that fails.
        _ = writeln!(io::stderr(), "A test is left out, since {lack}");
    }
    paths.sort();
    paths
}
