//! The built site as one file, for a host that has no Rust.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::build::dist;
use crate::publish::files_in;

/// The one folder that it unpacks to.
const FOLDER: &str = "hangtime";

/// Zips `dist/`. Its entries have no dates, so one build always gives the same bytes.
pub fn write(folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let path = folder.join(format!("hangtime-{}-site.zip", env!("CARGO_PKG_VERSION")));
    let mut zip = ZipWriter::new(File::create(&path)?);
    for file in files_in(&dist())? {
        let name = PathBuf::from(FOLDER).join(file.strip_prefix(dist())?);
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(file)?)?;
    }
    zip.finish()?;
    Ok(path)
}
