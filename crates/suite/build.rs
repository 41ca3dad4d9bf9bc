//! Packs `recordings/` into one archive, with the same bytes each time.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::{env, io};

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const FOLDER: &str = "recordings";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let path = Path::new(&env::var("OUT_DIR")?).join("recordings.zip");
    let mut archive = ZipWriter::new(File::create(path)?);
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for entry in WalkDir::new(FOLDER).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "json") {
            archive.start_file_from_path(path.strip_prefix(FOLDER)?, options)?;
            io::copy(&mut File::open(path)?, &mut archive)?;
        }
    }
    archive.finish()?;
    Ok(())
}
