//! Where and why the reading of a file stopped.

/// The place in a file at which reading stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Why.
    pub ending: Ending,
    /// The start of the first block that was not read, from 0.
    pub byte: usize,
    /// The file's length.
    pub of_bytes: usize,
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// As the game ends one.
    Marker,
    /// After a whole block, as when the game is killed.
    NoMarker,
    /// Inside a block.
    Truncated,
    /// At something that no server sends.
    Corrupt(Fault),
}

impl Ending {
    /// Its name in a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Marker => "marker",
            Self::NoMarker => "no marker",
            Self::Truncated => "truncated",
            Self::Corrupt(_) => "corrupt",
        }
    }
}

/// Something in a file that no server sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Fault {
    #[error("a block claims an impossible length, {0} bytes")]
    BlockLength(i32),
    #[error("a message ends in the middle of a value")]
    EndsEarly,
    #[error("a message has bits that stand for nothing")]
    NoSuchCode,
    #[error("a message has an item of the unknown kind {0}")]
    NoSuchItem(u8),
    #[error("a text is longer than the game allows")]
    LongText,
    #[error("a setting has the impossible number {0}")]
    SettingIndex(u16),
    #[error("a snapshot comes before the server's settings")]
    NoGamestate,
    #[error("a snapshot's list of visible areas has {0} bytes, where 32 is the most")]
    AreaMask(u8),
    #[error("the player's state has {0} fields, more than there are")]
    PlayerFields(u8),
    #[error("an entity has {0} fields, more than there are")]
    EntityFields(u8),
}
