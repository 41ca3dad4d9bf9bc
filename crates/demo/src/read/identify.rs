//! What a file is. A demo has no signature, so its name counts too.

use super::errors::ReadError;
use super::layout::Layout;

const ARCHIVES: [&str; 9] = ["zip", "7z", "rar", "gz", "bz2", "xz", "zst", "tar", "lz"];
/// Enough of a file to tell text from anything else.
const SAMPLE_BYTES: usize = 256;

/// The protocol in a file's name, if it has one. Copies get names such as `run.DM_68 (1).txt`.
pub(super) fn protocol_in(name: &str) -> Result<Option<u32>, ReadError> {
    let name = name
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(name)
        .to_ascii_lowercase();
    let unsupported = |extension, game| Err(ReadError::Unsupported { extension, game });
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if let Some(game) = game_of_extension(extension) {
        return unsupported(extension.into(), game);
    }
    let number = name.rsplit_once(".dm_").and_then(|(_, rest)| {
        let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
        digits.parse().ok()
    });
    match number {
        Some(protocol) if Layout::of(protocol).is_none() => {
            unsupported(format!("dm_{protocol}"), game_of_protocol(protocol))
        }
        protocol => Ok(protocol),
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
