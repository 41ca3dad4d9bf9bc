//! Why a map can't be had.

use crate::limits::{Limit, MAX_BYTES};

const SUPPORTED: &str =
    "Hangtime reads the .bsp and .pk3 files of Quake III and the games built on it.";

/// Why a map can't be had. Any text in it may be a stranger's: escape it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MapError {
    /// The file has no bytes.
    #[error("The file is empty.")]
    Empty,
    /// The map is longer than [`MAX_BYTES`], or would be once unpacked.
    #[error("The map is larger than the limit of {} MiB.", MAX_BYTES >> 20)]
    TooLarge,
    /// The map is past one of the other limits.
    #[error("The map has more {} than the limit of {}.", .0.what, .0.most)]
    TooMany(Limit),
    /// The file is an editor's .map.
    #[error(
        "This is a map's source, which has no tree or bevels to collide with. Compile it, with q3map2 \
         for example, and open the .bsp."
    )]
    Source,
    /// The file is a map of this game.
    #[error("This is a map of {0}, which has another format. {SUPPORTED}")]
    OtherGame(String),
    /// The file is of a well-known kind, with this extension.
    #[error(
        "This is not a map: by its contents it is a .{0} file. If a map is packed in it, unpack that first."
    )]
    OtherKind(&'static str),
    /// The file doesn't begin as a map does.
    #[error("This is not a map, or its start is damaged. {SUPPORTED}")]
    NotAMap,
    /// The map is damaged in this way.
    #[error("The map is damaged: {0}.")]
    Damaged(String),
    /// The archive can't be unpacked, for this reason.
    #[error("The archive can't be unpacked: {0}.")]
    Archive(String),
    /// The archive has no .bsp. It may have this file, which was likely meant.
    #[error("The archive has no map, which would be a .bsp in its maps folder.{}", hint(.0.as_deref()))]
    NoMap(Option<String>),
    /// No map of this name has been given.
    #[error("The map {0} is not at hand.")]
    Missing(String),
    /// The file can't be read, for this reason.
    #[error("The file can't be read: {0}.")]
    Unreadable(String),
}

fn hint(file: Option<&str>) -> String {
    match file {
        Some(name) if name.ends_with(".map") => format!(" It has the source {name}: compile that."),
        Some(name) => format!(" It has {name} inside: unpack that, and open it."),
        None => String::new(),
    }
}

pub(crate) type Read<T> = Result<T, MapError>;

pub(crate) fn damaged<T>(fault: impl Into<String>) -> Read<T> {
    Err(MapError::Damaged(fault.into()))
}
