//! Bytes to snapshots.

mod bits;
mod blocks;
mod code;
mod configstrings;
mod errors;
mod identify;
mod layout;
mod messages;
mod state;

use hangtime_lab::{Work, finish};

use crate::demo::{Demo, Ending, Stop};
pub use errors::ReadError;
use layout::Layout;
use messages::Reader;

/// The largest file that is read. A long match is a few megabytes.
pub const MAX_BYTES: usize = 250_000_000;
/// The most snapshots that are read. They would last eight hours at 33 a second.
pub const MAX_SNAPSHOTS: usize = 1_000_000;

const USUAL_PROTOCOL: u32 = 68;
/// Reading this many bytes costs about as much as a step of the game.
const BYTES_A_STEP: usize = 8;

impl Demo {
    /// Reads as much of a file as is sound: [`Self::stop`] says how much that was. The name
    /// suggests the protocol, and may be empty.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, ReadError> {
        finish(Self::read_in_slices(bytes, name, &Work::default()))
    }

    /// The same, reporting its progress and pausing as `work` asks.
    pub async fn read_in_slices(bytes: &[u8], name: &str, work: &Work) -> Result<Self, ReadError> {
        if bytes.is_empty() {
            return Err(ReadError::Empty);
        } else if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let named = identify::protocol_in(name)?;

        let mut reading = Reading::of(bytes, named.unwrap_or(USUAL_PROTOCOL), work).await?;
        let mut misnamed_as = None;
        if let Some(rival) = reading.rival_protocol() {
            // Tools that convert demos may leave the settings as they were, so neither is trusted.
            let rival = Reading::of(bytes, rival, work).await?;
            if rival.reader.snapshots.len() >= reading.reader.snapshots.len() {
                reading = rival;
                misnamed_as = named;
            }
        }
        match reading.failure(bytes) {
            Some(error) => Err(error),
            None => Ok(Self {
                misnamed_as,
                ..reading.reader.into_demo(reading.stop)
            }),
        }
    }
}

/// A file, read as one protocol.
struct Reading {
    layout: Layout,
    reader: Reader,
    stop: Stop,
}

impl Reading {
    async fn of(bytes: &[u8], protocol: u32, work: &Work) -> Result<Self, ReadError> {
        let layout = Layout::of(protocol).ok_or_else(|| renamed(protocol))?;
        let messages = blocks::count(bytes, MAX_SNAPSHOTS);
        if messages > MAX_SNAPSHOTS {
            return Err(ReadError::TooLong);
        }
        let mut reader = Reader::new(protocol, layout);
        // Nearly every message has one, and growing by doubling would take three times the memory.
        reader.snapshots.reserve_exact(messages);
        let mut rest = bytes;
        loop {
            let byte = bytes.len() - rest.len();
            let outcome = blocks::take(&mut rest).and_then(|block| {
                work.spend(1 + (block.message.len() / BYTES_A_STEP) as u64);
                reader.read_message(&block).map_err(Ending::Corrupt)
            });
            if reader.snapshots.len() + reader.parts.len() > MAX_SNAPSHOTS {
                return Err(ReadError::TooLong);
            }
            if let Err(ending) = outcome {
                let of_bytes = bytes.len();
                let stop = Stop {
                    ending,
                    byte,
                    of_bytes,
                };
                return Ok(Self {
                    layout,
                    reader,
                    stop,
                });
            }
            work.progress(byte, bytes.len());
            work.pause().await;
        }
    }

    /// The protocol that the file's own settings imply, if it would be read differently. Quake Live
    /// always states its own, and ioquake3 often states none.
    fn rival_protocol(&self) -> Option<u32> {
        let implied = self.reader.stated_protocol.unwrap_or(USUAL_PROTOCOL);
        (Layout::of(implied)? != self.layout).then_some(implied)
    }

    /// Why there is nothing worth showing, if that is so.
    fn failure(&self, bytes: &[u8]) -> Option<ReadError> {
        let Self { reader, stop, .. } = self;
        let foreign = reader
            .stated_protocol
            .filter(|&stated| Layout::of(stated).is_none());
        let has_begun = reader.stated_protocol.is_some() || !reader.parts.is_empty();
        Some(match (stop.ending, foreign) {
            (Ending::Corrupt(_), Some(protocol)) => renamed(protocol),
            _ if !reader.snapshots.is_empty() => return None,
            _ if !has_begun && let Some(error) = identify::other_kind(bytes) => error,
            (Ending::Corrupt(fault), _) if !has_begun => ReadError::NotADemo(fault),
            (Ending::Corrupt(fault), _) => ReadError::DamagedEarly {
                byte: stop.byte,
                fault,
            },
            _ => ReadError::NoSnapshots(stop.of_bytes),
        })
    }
}

fn renamed(protocol: u32) -> ReadError {
    let game = identify::game_of_protocol(protocol);
    ReadError::Renamed { protocol, game }
}
