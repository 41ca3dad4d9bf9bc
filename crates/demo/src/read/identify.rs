//! Which game a demo is of, and why a file that is no demo is refused.

use hangtime_files::{FileKind, demo_protocol, paths};

use super::errors::ReadError;
use super::layout::Layout;

/// The protocol in a file's name, if it has one. A name of another game's demo is refused.
pub(super) fn protocol_in(path: &str) -> Result<Option<u32>, ReadError> {
    let name = paths::file_name(path).to_ascii_lowercase();
    let unsupported = |extension, game| Err(ReadError::Unsupported { extension, game });
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    if let Some(game) = game_of_extension(extension) {
        return unsupported(extension.into(), game);
    }
    match demo_protocol(path) {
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

/// The refusal of a file that has failed to read as a demo, if its bytes show what it is instead.
pub(super) fn other_kind(bytes: &[u8]) -> Option<ReadError> {
    Some(match FileKind::by_contents(bytes)? {
        FileKind::Demo => return None,
        FileKind::Map => ReadError::Map,
        FileKind::Zip(extension @ "zip") | FileKind::Archive(extension) => {
            ReadError::Archive(extension)
        }
        FileKind::Zip(extension) | FileKind::Other(extension) => ReadError::OtherKind(extension),
        FileKind::Recording | FileKind::Table | FileKind::OtherJson | FileKind::Text => {
            ReadError::Text
        }
    })
}
