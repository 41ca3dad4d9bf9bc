//! Finding the maps in a file that can only be read a piece at a time and with a wait, as a browser's is.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use crate::{Entry, MapError};

/// It holds a file's first bytes, or an entry's header.
const FIRST_PIECE_BYTES: u64 = 8 << 10;
/// An archive's directory is found from a record that is no further than this from its end.
const TAIL_BYTES: u64 = 72 << 10;
/// No directory needs this many doublings of a piece, so an archive that does has none.
const MAX_ROUNDS: usize = 16;

/// The parts of a file that have been loaded.
pub struct Pieces {
    length: u64,
    /// Each under its offset.
    loaded: BTreeMap<u64, Vec<u8>>,
    position: u64,
    wanted: Vec<Range<u64>>,
    rounds: usize,
}

/// What a look at the pieces has found.
pub enum Listing {
    /// These must be loaded first.
    Wants(Vec<Range<u64>>),
    /// The file's maps.
    Done(Vec<Entry>),
}

impl Pieces {
    /// For a file of this length, of which nothing has been loaded.
    pub fn new(length: u64) -> Self {
        Self {
            length,
            loaded: BTreeMap::new(),
            position: 0,
            wanted: vec![
                0..FIRST_PIECE_BYTES.min(length),
                length.saturating_sub(TAIL_BYTES)..length,
            ],
            rounds: 0,
        }
    }

    /// Takes the bytes that are at an offset.
    pub fn add(&mut self, offset: u64, bytes: Vec<u8>) {
        self.loaded.insert(offset, bytes);
    }

    /// As [`Entry::all_in`], unless that needs more of the file.
    pub fn list(&mut self, file_name: &str) -> Result<Listing, MapError> {
        self.rounds += 1;
        if self.wanted.is_empty() {
            self.position = 0;
            let found = Entry::all_in(&mut *self, file_name);
            if self.wanted.is_empty() || self.rounds > MAX_ROUNDS {
                return found.map(Listing::Done);
            }
        }
        Ok(Listing::Wants(std::mem::take(&mut self.wanted)))
    }
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let position = self.position;
        if position >= self.length || buffer.is_empty() {
            return Ok(0);
        }
        let mut earlier = self.loaded.range(..=position).rev();
        let end_of = |(start, bytes): &(&u64, &Vec<u8>)| *start + bytes.len() as u64;
        let Some((start, bytes)) = earlier.clone().find(|piece| end_of(piece) > position) else {
            // Reading on from a piece doubles it, so that a long directory takes few rounds.
            let last = earlier.find(|piece| end_of(piece) == position);
            let size = last.map_or(FIRST_PIECE_BYTES, |(_, bytes)| 2 * bytes.len() as u64);
            self.wanted
                .push(position..(position + size).min(self.length));
            return Err(io::Error::other("its directory was not found"));
        };
        let count = (&bytes[(position - start) as usize..]).read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Pieces {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.length.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
