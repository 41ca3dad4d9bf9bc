//! Reading and writing that is safe to script.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use hangtime_figure::escape;
use walkdir::{DirEntry, WalkDir};

/// Reads a file, or standard input for `-`. It stops one byte past `max_bytes`, which is enough for
/// the caller to refuse.
pub fn read(path: &Path, max_bytes: usize) -> Result<Vec<u8>> {
    let failed = || format!("can't read {}", path.display());
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if is_dangling(path) {
        return Err(anyhow!("it is a link that leads nowhere").context(failed()));
    } else {
        Box::new(File::open(path).with_context(failed)?)
    };
    let mut bytes = Vec::new();
    source
        .take(max_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(failed)?;
    Ok(bytes)
}

/// What becomes of files and folders whose names begin with a dot.
#[derive(Clone, Copy, PartialEq)]
pub enum Hidden {
    Skipped,
    Included,
}

/// The files in a folder and below it whose names are wanted, in order.
/// What can't be opened is among them, so that reading it gives the cause and spoils nothing else.
pub fn in_folder(
    folder: &Path,
    hidden: Hidden,
    wants: impl Fn(&str) -> bool,
) -> impl Iterator<Item = PathBuf> {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let is_skipped = move |path: &Path| {
        hidden == Hidden::Skipped && path != folder && name(path).starts_with('.')
    };
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let shown = walk
        .into_iter()
        .filter_entry(move |entry: &DirEntry| !is_skipped(entry.path()));
    shown.filter_map(move |found| match found {
        Ok(entry) => {
            let is_wanted = entry.file_type().is_file() && wants(&name(entry.path()));
            is_wanted.then(|| entry.into_path())
        }
        // A link back to a folder above leads to nothing new.
        Err(error) if error.loop_ancestor().is_some() => None,
        Err(error) => match error.path().unwrap_or(folder) {
            path if is_skipped(path) => None,
            path if is_dangling(path) && !wants(&name(path)) => {
                // An editor's lock is such a link by design.
                if !name(path).starts_with(".#") {
                    tell(&format!(
                        "note: {} is a link that leads nowhere.",
                        name_of(path)
                    ));
                }
                None
            }
            path => Some(path.into()),
        },
    })
}

fn is_dangling(path: &Path) -> bool {
    path.is_symlink() && !path.exists()
}

/// A path as a message names it.
pub fn name_of(path: &Path) -> String {
    match path == Path::new("-") {
        true => "standard input".into(),
        false => escape::one_line(&path.to_string_lossy()),
    }
}

/// The length of a regular file, which is known without reading it.
pub fn length(path: &Path) -> Option<u64> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file);
    file.map(|file| file.len())
}

/// Writes to standard output. A reader that has gone away, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("can't write the output")
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it doesn't panic when that is closed.
pub fn tell(message: &str) {
    writeln!(io::stderr(), "{message}").ok();
}

/// A regular file appears whole or not at all. Anything else, such as a pipe, is written to as it
/// is. A link is written through, not replaced.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match fs::metadata(path) {
        Ok(old) if old.is_file() => fs::canonicalize(path)
            .and_then(|target| replace(&target, bytes, Some(old.permissions()))),
        Err(error) if error.kind() == io::ErrorKind::NotFound && !path.is_symlink() => {
            replace(path, bytes, None)
        }
        _ => fs::write(path, bytes),
    };
    written.with_context(|| format!("can't write {}", path.display()))
}

fn replace(target: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = target
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new()
        .make_in(folder.unwrap_or(Path::new(".")), |draft| {
            File::create_new(draft)
        })?;
    draft.write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
