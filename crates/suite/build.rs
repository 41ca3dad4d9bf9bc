//! Packs `recordings/` into one archive, with the same bytes each time, and lists the files'
//! fingerprints.

#[path = "src/fingerprint.rs"]
mod fingerprint;

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const FOLDER: &str = "recordings";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut archive = ZipWriter::new(File::create(out.join("recordings.zip"))?);
    let mut fingerprints = Vec::new();
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for entry in WalkDir::new(FOLDER).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "json") {
            archive.start_file_from_path(path.strip_prefix(FOLDER)?, options)?;
            let bytes = fs::read(path)?;
            archive.write_all(&bytes)?;
            fingerprints.push(fingerprint::fingerprint(&bytes));
        }
    }
    archive.finish()?;
    fs::write(out.join("fingerprints.rs"), format!("{fingerprints:?}"))?;
    Ok(())
}
