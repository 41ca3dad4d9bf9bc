//! Why a file can't be read.

use super::{MAX_BYTES, MAX_SNAPSHOTS};
use crate::demo::Fault;

const SUPPORTED: &str =
    "Hangtime reads .dm_66, .dm_67, .dm_68, .dm_70, .dm_71, .dm_73, .dm_90 and .dm_91.";

/// Why nothing can be shown of a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The file has no bytes.
    #[error("The file is empty.")]
    Empty,
    /// The file is longer than [`MAX_BYTES`].
    #[error("The file is larger than the limit of {} MB.", MAX_BYTES / 1_000_000)]
    TooLarge,
    /// The file has more than [`MAX_SNAPSHOTS`] snapshots, or messages.
    #[error("The demo is longer than the limit of {} million snapshots.", MAX_SNAPSHOTS / 1_000_000)]
    TooLong,
    /// The file is packed, in the format with this extension.
    #[error("This is a {0} archive, not a demo. Unpack it, and open the demo that is inside.")]
    Archive(&'static str),
    /// The file is a file of a well-known kind, with this extension.
    #[error("This is not a demo: by its contents it is a .{0} file.")]
    OtherKind(&'static str),
    /// The file is a map.
    #[error("This is a map, not a demo. Open it under Maps, or give it to a link with --maps.")]
    Map,
    /// The file is text.
    #[error("This is text, not a demo. {SUPPORTED}")]
    Text,
    /// The file's name is that of a demo that is not covered.
    #[error("A .{extension} file is a demo of {game}. {SUPPORTED}")]
    Unsupported {
        /// The extension, without its dot.
        extension: String,
        /// What writes such files.
        game: &'static str,
    },
    /// Whatever its name, the file's settings give a protocol that is not covered.
    #[error(
        "Whatever its name says, this is a demo of {game}: its settings give protocol {protocol}. {SUPPORTED}"
    )]
    Renamed {
        /// The protocol in its settings.
        protocol: u32,
        /// What has that protocol.
        game: &'static str,
    },
    /// The file doesn't begin as a demo does.
    #[error("This is not a demo that Hangtime knows, or its start is damaged: {0}. {SUPPORTED}")]
    NotADemo(Fault),
    /// The file stops before its first snapshot.
    #[error(
        "The file stops after {0} bytes, before its first snapshot, so there is nothing to show."
    )]
    NoSnapshots(usize),
    /// The file is damaged before its first snapshot.
    #[error("The demo is damaged at byte {byte}, before its first snapshot: {fault}.")]
    DamagedEarly {
        /// The start of the damaged block.
        byte: usize,
        /// What is wrong there.
        fault: Fault,
    },
}
