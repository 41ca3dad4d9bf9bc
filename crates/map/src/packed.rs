//! The maps in a .bsp or a .pk3, found without unpacking anything.

use std::borrow::Cow;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use crate::read::identify;
use crate::{MAX_BYTES, Map, MapError, name_of};

/// Enough of a file to tell what it is.
const SAMPLE_BYTES: u64 = 4096;
const MAX_MAPS: crate::Limit = crate::Limit {
    what: "maps in one archive",
    most: 4096,
};

/// Where a map is in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As [`name_of`] gives it.
    pub name: String,
    /// The bytes that hold it.
    pub range: Range<u64>,
    /// How they hold it.
    pub packing: Packing,
}

/// How some bytes hold a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packing {
    /// Whether they must be inflated.
    pub is_deflated: bool,
    /// The map's length, and its CRC-32, where an archive gives them.
    pub check: Option<(u64, u32)>,
}

impl Entry {
    /// Every map in a .bsp or a .pk3, in order of name. Of an archive it reads only the directory, and a
    /// few bytes before each map.
    pub fn all_in(mut file: impl Read + Seek, file_name: &str) -> Result<Vec<Self>, MapError> {
        let mut start = Vec::new();
        file.by_ref()
            .take(SAMPLE_BYTES)
            .read_to_end(&mut start)
            .map_err(unreadable)?;
        if start.starts_with(b"PK") {
            return in_archive(file);
        }
        identify(&start)?;
        let length = file.seek(SeekFrom::End(0)).map_err(unreadable)?;
        let entry = Self {
            name: name_of(file_name),
            range: 0..length,
            packing: Packing::default(),
        };
        Ok(vec![entry])
    }

    /// Refuses a map that is past the limit, packed or unpacked, before any of it is loaded.
    pub fn check_length(&self) -> Result<(), MapError> {
        let unpacked = self.packing.check.map_or(0, |(length, _)| length);
        match unpacked.max(self.range.end - self.range.start) > MAX_BYTES as u64 {
            true => Err(MapError::TooLarge),
            false => Ok(()),
        }
    }

    /// Reads the map from the file that it was found in.
    pub fn read_from(&self, mut file: impl Read + Seek) -> Result<Map, MapError> {
        self.check_length()?;
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(self.range.start))
            .map_err(unreadable)?;
        file.take(self.range.end - self.range.start)
            .read_to_end(&mut bytes)
            .map_err(unreadable)?;
        self.read(&bytes)
    }

    /// Reads the map from the bytes of its range.
    pub fn read(&self, bytes: &[u8]) -> Result<Map, MapError> {
        self.check_length()?;
        Map::read(&self.name, &self.packing.unpacked(bytes)?)
    }
}

impl Packing {
    fn unpacked<'a>(&self, packed: &'a [u8]) -> Result<Cow<'a, [u8]>, MapError> {
        let Some((length, checksum)) = self.check else {
            return Ok(packed.into());
        };
        let mut bytes = Cow::from(packed);
        if self.is_deflated {
            // One byte past the stated length shows that it was false.
            let mut inflated = Vec::new();
            let decoded = DeflateDecoder::new(packed)
                .take(length + 1)
                .read_to_end(&mut inflated);
            decoded.map_err(|error| MapError::Archive(error.to_string()))?;
            bytes = inflated.into();
        }
        let mut crc = Crc::new();
        crc.update(&bytes);
        match (bytes.len() as u64, crc.sum()) == (length, checksum) {
            true => Ok(bytes),
            false => Err(MapError::Archive(
                "the map is not what its directory says, so it is damaged".into(),
            )),
        }
    }
}

fn in_archive(file: impl Read + Seek) -> Result<Vec<Entry>, MapError> {
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    let paths = archive
        .file_names_raw()
        .map(|path| String::from_utf8_lossy(path).to_lowercase());
    // macOS packs a resource fork beside each file.
    let is_a_map = |path: &str| path.ends_with(".bsp") && !name_of(path).starts_with("._");
    let (mut maps, others): (Vec<_>, Vec<_>) = paths.zip(0..).partition(|(path, _)| is_a_map(path));
    if maps.is_empty() {
        let has = |ending| others.iter().find(|(path, _)| path.ends_with(ending));
        return Err(MapError::NoMap(
            has(".pk3").or(has(".map")).map(|(path, _)| path.clone()),
        ));
    }
    MAX_MAPS.check(maps.len())?;
    // Of two with one name, the game has the one in its maps folder.
    maps.sort_by_cached_key(|(path, _)| (name_of(path), !path.starts_with("maps")));
    maps.dedup_by_key(|(path, _)| name_of(path));
    // All are tried before any failure is told, so that a reader of pieces learns all that it lacks.
    let entries: Vec<_> = maps
        .iter()
        .map(|(path, index)| entry(&mut archive, path, *index))
        .collect();
    entries.into_iter().collect()
}

fn entry(
    archive: &mut ZipArchive<impl Read + Seek>,
    path: &str,
    index: usize,
) -> Result<Entry, MapError> {
    let file = archive.by_index_raw(index).map_err(damaged)?;
    let is_deflated = match file.compression() {
        _ if file.encrypted() => return Err(MapError::Archive("it has a password".into())),
        CompressionMethod::Stored => false,
        CompressionMethod::Deflated => true,
        _ => {
            return Err(MapError::Archive(
                "the game reads only what is stored or deflated".into(),
            ));
        }
    };
    let start = file.data_start().unwrap_or_default();
    Ok(Entry {
        name: name_of(path),
        range: start..start.saturating_add(file.compressed_size()),
        packing: Packing {
            is_deflated,
            check: Some((file.size(), file.crc32())),
        },
    })
}

fn unreadable(error: io::Error) -> MapError {
    MapError::Unreadable(error.to_string())
}

fn damaged(error: ZipError) -> MapError {
    MapError::Archive(format!("it is damaged, or has been cut short ({error})"))
}
