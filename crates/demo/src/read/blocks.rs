//! A file as a series of numbered messages.

use crate::demo::{Ending, Fault};

const END_MARKER: i32 = -1;
/// Twice what Quake III allows, as in Quake Live.
const MAX_MESSAGE_BYTES: i32 = 32_768;

pub(super) struct Block<'a> {
    pub number: i32,
    pub message: &'a [u8],
}

/// Takes the next block off the front of a file.
pub(super) fn take<'a>(rest: &mut &'a [u8]) -> Result<Block<'a>, Ending> {
    if rest.is_empty() {
        return Err(Ending::NoMarker);
    }
    let (number, after) = rest.split_first_chunk().ok_or(Ending::Truncated)?;
    let (length, after) = after.split_first_chunk().ok_or(Ending::Truncated)?;
    let length = match i32::from_le_bytes(*length) {
        END_MARKER => return Err(Ending::Marker),
        length @ 0..=MAX_MESSAGE_BYTES => length as usize,
        length => return Err(Ending::Corrupt(Fault::BlockLength(length))),
    };
    let (message, after) = after.split_at_checked(length).ok_or(Ending::Truncated)?;
    *rest = after;
    Ok(Block {
        number: i32::from_le_bytes(*number),
        message,
    })
}

/// How many messages a file has, counted no further than one past `most`. An empty one ends the
/// count, as it would the reading.
pub(super) fn count(mut file: &[u8], most: usize) -> usize {
    let blocks = std::iter::from_fn(|| take(&mut file).ok());
    let messages = blocks.take_while(|block| !block.message.is_empty());
    messages.take(most + 1).count()
}
