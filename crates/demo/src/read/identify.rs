//! What a file is. A demo has no signature, so its name counts too.

use super::errors::ReadError;
use super::layout::Layout;

const ARCHIVES: [&str; 9] = ["zip", "7z", "rar", "gz", "bz2", "xz", "zst", "tar", "lz"];
/// Enough of a file to tell text from anything else.
const SAMPLE_BYTES: usize = 256;

/// The part of a file's name that says what it is, in lower case and without its dot. Copies get
/// names such as `run.DM_68 (1).txt`.
pub(super) fn ending_of(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let name = name.to_ascii_lowercase();
    let last = name.rsplit_once('.').map_or("", |(_, last)| last);
    let digits = name
        .rsplit_once(".dm_")
        .and_then(|(_, rest)| rest.split(|letter: char| !letter.is_ascii_digit()).next());
    match digits {
        Some(digits) if game_of_extension(last).is_none() => format!("dm_{digits}"),
        _ => last.into(),
    }
}

/// The protocol in a file's name, if it has one. The error is for the name of a demo that isn't covered.
pub(super) fn protocol_in(name: &str) -> Result<Option<u32>, ReadError> {
    let extension = ending_of(name);
    let protocol = extension
        .strip_prefix("dm_")
        .and_then(|digits| digits.parse().ok());
    let uncovered = protocol.filter(|&protocol| Layout::of(protocol).is_none());
    match game_of_extension(&extension).or(uncovered.map(game_of_protocol)) {
        Some(game) => Err(ReadError::Unsupported { extension, game }),
        None => Ok(protocol),
    }
}

fn game_of_extension(extension: &str) -> Option<&'static str> {
    Some(match extension {
        "dem" => "Quake, or of a game built on it",
        "qwd" | "mvd" | "qwz" => "QuakeWorld",
        "dm2" | "mvd2" => "Quake II",
        "dm3" => "Quake III before 1.29",
        "urtdemo" => "Urban Terror",
        _ => return None,
    })
}

pub(super) fn game_of_protocol(protocol: u32) -> &'static str {
    match protocol {
        43..=48 => "Quake III before 1.29",
        57..=60 => "Return to Castle Wolfenstein",
        82..=84 => "Enemy Territory",
        _ => "another game or version",
    }
}

/// What a file is instead, if that can be told. Ask only once it has failed to read as a demo,
/// since a demo's first bytes can be anything.
pub(super) fn other_kind(bytes: &[u8]) -> Option<ReadError> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_text = |byte: &u8| !byte.is_ascii_control() || byte.is_ascii_whitespace();
    match infer::get(bytes).map(|kind| kind.extension()) {
        Some(extension) if ARCHIVES.contains(&extension) => Some(ReadError::Archive(extension)),
        Some(extension) => Some(ReadError::OtherKind(extension)),
        None => sample.iter().all(is_text).then_some(ReadError::Text),
    }
}
