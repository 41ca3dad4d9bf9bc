//! What a file is. The pages, the command line and the readers all ask here.

#![warn(missing_docs)]

pub mod paths;

use hangtime_recording::is_table;

const ARCHIVES: [&str; 8] = ["7z", "rar", "gz", "bz2", "xz", "zst", "tar", "lz"];
/// Enough of a file to tell text from anything else.
const SAMPLE_BYTES: usize = 256;

/// A kind of file, whether or not Hangtime reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A demo of Quake III or of a game built on it.
    Demo,
    /// A recording, or JSON that may be a damaged one.
    Recording,
    /// A table of a recording's states.
    Table,
    /// A compiled map of any game, a map's source, or an archive of maps.
    Map,
    /// A zip, or a format that is built on one, with its usual extension.
    Zip(&'static str),
    /// An archive that is no zip, with its usual extension.
    Archive(&'static str),
    /// A whole JSON object with none of a recording's keys, as an editor's settings are.
    OtherJson,
    /// Text of no kind that is listed here.
    Text,
    /// Any other well-known format, with its usual extension.
    Other(&'static str),
}

impl FileKind {
    /// The kind that a name's ending stands for.
    pub fn by_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "json" => Some(Self::Recording),
            "csv" | "tsv" => Some(Self::Table),
            "bsp" | "pk3" | "map" => Some(Self::Map),
            "zip" => Some(Self::Zip("zip")),
            other => {
                let protocol = other.strip_prefix("dm_")?.parse::<u32>();
                protocol.is_ok().then_some(Self::Demo)
            }
        }
    }

    /// The kind that a file's bytes show, for which its start is enough. A demo has no signature,
    /// and its first bytes can be anything: so ask only of a file that is not known to be one.
    pub fn by_contents(bytes: &[u8]) -> Option<Self> {
        let format = infer::get(bytes).map(|format| format.extension());
        let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
        let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
        Some(match format {
            _ if is_zip(bytes) => Self::Zip(format.unwrap_or("zip")),
            _ if hangtime_map::is_map(bytes) => Self::Map,
            Some(extension) if ARCHIVES.contains(&extension) => Self::Archive(extension),
            _ if is_table(bytes) => Self::Table,
            Some(extension) => Self::Other(extension),
            None if sample.iter().all(is_text) => Self::of_text(&String::from_utf8_lossy(bytes)),
            None => return None,
        })
    }

    /// The kind of a file within a folder or an archive, if it is worth opening. A hidden demo is
    /// not, but a hidden recording is, since it may be the one that fails.
    pub fn in_folder(path: &str) -> Option<Self> {
        Self::by_name(path).filter(|kind| match kind {
            Self::Demo => !paths::is_hidden(path),
            // A mapper's folder has each map's source beside it.
            Self::Map => !paths::is_hidden(path) && !path.to_ascii_lowercase().ends_with(".map"),
            Self::Recording | Self::Table => !paths::is_companion(path),
            _ => false,
        })
    }

    /// The kind of a file that a user has dropped, from its name and some bytes at each end. A zip
    /// counts as what is in it: demos first, and then maps.
    pub fn of_dropped(name: &str, start: &[u8], end: &[u8]) -> Option<Self> {
        let named = Self::by_name(name).filter(|kind| !matches!(kind, Self::Zip(_)));
        match named.or_else(|| Self::by_contents(start)) {
            Some(Self::Zip(_)) => zipped_names(end)
                .filter_map(Self::in_folder)
                .min_by_key(|&kind| (kind != Self::Demo, kind != Self::Map)),
            Some(Self::OtherJson) => Some(Self::Recording),
            None => demo_protocol(name).map(|_| Self::Demo),
            kind => kind,
        }
    }

    fn of_text(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim();
        let has_key = ["\"game\"", "\"commands\"", "\"states\""].map(|key| text.contains(key));
        if !text.starts_with('{') {
            Self::Text
        } else if text.ends_with('}') && !has_key.contains(&true) {
            Self::OtherJson
        } else {
            Self::Recording
        }
    }
}

/// The protocol in a demo's name. Copies get names such as `run.DM_68 (1).txt`.
pub fn demo_protocol(path: &str) -> Option<u32> {
    let name = paths::file_name(path).to_ascii_lowercase();
    let (_, rest) = name.rsplit_once(".dm_")?;
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok()
}

fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The names in as much of a zip's directory as these bytes have. It is at the zip's end.
fn zipped_names(end: &[u8]) -> impl Iterator<Item = &str> {
    (0..end.len()).filter_map(|at| {
        let (header, rest) = end[at..].split_first_chunk::<46>()?;
        let length = u16::from_le_bytes([header[28], header[29]]);
        let name = rest.get(..length.into());
        str::from_utf8(name.filter(|_| header.starts_with(b"PK\x01\x02"))?).ok()
    })
}

#[cfg(test)]
mod tests {
    use super::FileKind::{self, Demo, Other, Recording, Table, Text};

    /// A zip's signature, and its directory.
    fn zip(names: &[&str]) -> Vec<u8> {
        let mut bytes = b"PK\x03\x04".to_vec();
        for name in names {
            let mut header = [0; 46];
            header[..4].copy_from_slice(b"PK\x01\x02");
            header[28] = name.len() as u8;
            bytes.extend(header.into_iter().chain(name.bytes()));
        }
        bytes
    }

    #[test]
    fn a_dropped_file_is_known_by_its_name_and_else_by_its_bytes() {
        for (name, bytes, kind) in [
            ("RUN.DM_68", &b"any text"[..], Some(Demo)),
            ("run.dm_68 (1).txt", b"\x01\0\0\0", Some(Demo)),
            ("run.dm_68.png", b"\x89PNG\r\n\x1a\n", Some(Other("png"))),
            ("run.txt", b"\xef\xbb\xbf {\"game\": ", Some(Recording)),
            ("run.txt", b"x,y,z,vx,vy,vz,on_ground\n", Some(Table)),
            ("run.txt", b"seta com_maxfps 125", Some(Text)),
            ("run", b"\x01\0\0\0", None),
            ("a.zip", &zip(&["a.json", "old/b.dm_91"]), Some(Demo)),
            ("a.zip", &zip(&["._b.dm_91", "a.json"]), Some(Recording)),
            ("a.zip", &zip(&["a.txt"]), None),
        ] {
            assert_eq!(FileKind::of_dropped(name, bytes, bytes), kind, "{name}");
        }
    }

    #[test]
    fn a_folder_gives_hidden_recordings_but_no_hidden_demos() {
        let paths = [".out/a.csv", ".old/a.dm_68", "._a.json", "a.zip"];
        assert_eq!(
            paths.map(FileKind::in_folder),
            [Some(Table), None, None, None]
        );
    }
}
