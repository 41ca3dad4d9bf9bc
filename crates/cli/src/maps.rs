//! The maps that `--maps` gives.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hangtime_figure::escape::one_line;
use hangtime_files::FileKind;
use hangtime_map::{Entry, MapError, Maps};

use crate::files::{self, Hidden, name_of};

/// Of two maps with one name the later is used, as in the game. None is read until it is needed.
pub fn found_in(paths: &[PathBuf]) -> Result<Maps> {
    let mut maps = Maps::default();
    for path in paths {
        match path.is_dir() {
            true => add_folder(&mut maps, path)?,
            false => add_file(&mut maps, path).with_context(|| name_of(path))?,
        }
    }
    Ok(maps)
}

/// A game's folder has archives of textures and sounds too, which are passed over.
fn add_folder(maps: &mut Maps, folder: &Path) -> Result<()> {
    let is_wanted = |name: &str| FileKind::in_folder(name) == Some(FileKind::Map);
    let mut has_any = false;
    for path in files::in_folder(folder, Hidden::Skipped, is_wanted) {
        match add_file(maps, &path) {
            Ok(()) => has_any = true,
            Err(MapError::NoMap(_)) => {}
            Err(error) => files::tell(&format!(
                "note: {}: {}",
                name_of(&path),
                one_line(&error.to_string())
            )),
        }
    }
    ensure!(
        has_any,
        "{} has no .bsp, and no .pk3 with a map in it",
        name_of(folder)
    );
    Ok(())
}

fn add_file(maps: &mut Maps, path: &Path) -> Result<(), MapError> {
    for entry in Entry::all_in(open(path)?, &path.to_string_lossy())? {
        let (name, path) = (entry.name.clone(), path.to_owned());
        maps.add(&name, move || entry.read_from(open(&path)?));
    }
    Ok(())
}

fn open(path: &Path) -> Result<BufReader<File>, MapError> {
    let file = File::open(path).map_err(|error| MapError::Unreadable(error.to_string()))?;
    Ok(BufReader::new(file))
}
