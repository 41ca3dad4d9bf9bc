//! Unpacking a zip, a file at a time.

use std::io::{Cursor, Read};

use hangtime_files::paths;
use hangtime_recording::MAX_BYTES;
use zip::ZipArchive;
use zip::result::ZipResult;

/// The name and the bytes of each file that is wanted. One that is too large to read is cut off
/// just past the limit, which is enough for its reader to refuse it.
pub(crate) fn unpack(
    bytes: &[u8],
    is_wanted: impl Fn(&str) -> bool,
) -> ZipResult<impl Iterator<Item = (String, ZipResult<Vec<u8>>)>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut wanted = Vec::new();
    for (index, name) in archive.file_names().enumerate() {
        let name = name?;
        if is_wanted(&name) {
            wanted.push((index, paths::parts(&name).join("/")));
        }
    }
    let mut contents = move |index| {
        let mut bytes = Vec::new();
        let file = archive.by_index(index)?;
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    Ok(wanted
        .into_iter()
        .map(move |(index, name)| (name, contents(index))))
}
