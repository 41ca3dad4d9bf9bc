//! A message as a stream of bits, and the values that are written in it.

use super::code::decode;
use crate::demo::Fault;

/// A whole number is sent with this added, in 13 bits.
const WHOLE_BIAS: i32 = 4096;

pub(super) struct Bits<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// At least the next 57 bits, the first being the lowest, with zeros past the end.
    #[inline]
    fn peek(&self) -> u64 {
        let rest = &self.bytes[self.position / 8..];
        let word = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 8];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        u64::from_le_bytes(word) >> (self.position % 8)
    }

    #[inline]
    fn advance(&mut self, count: usize) -> Result<(), Fault> {
        if self.position + count > self.bytes.len() * 8 {
            return Err(Fault::EndsEarly);
        }
        self.position += count;
        Ok(())
    }

    #[inline]
    pub fn flag(&mut self) -> Result<bool, Fault> {
        let byte = self.bytes.get(self.position / 8).ok_or(Fault::EndsEarly)?;
        let bit = byte >> (self.position % 8) & 1;
        self.position += 1;
        Ok(bit == 1)
    }

    /// A number of up to 32 bits. Its lowest bits are plain, and each whole byte above them is coded.
    #[inline]
    pub fn unsigned(&mut self, width: u8) -> Result<u32, Fault> {
        let ahead = self.peek();
        let plain = width % 8;
        let mut value = ahead as u32 & ((1 << plain) - 1);
        let mut used = plain;
        for byte in 0..width / 8 {
            let word = decode(ahead >> used);
            if word.length == 0 {
                return Err(Fault::NoSuchCode);
            }
            value |= u32::from(word.symbol) << (plain + 8 * byte);
            used += word.length;
        }
        self.advance(used.into())?;
        Ok(value)
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.unsigned(8)? as u8)
    }

    pub fn integer(&mut self) -> Result<i32, Fault> {
        Ok(self.unsigned(32)? as i32)
    }

    /// The bits of a 32-bit float.
    #[inline]
    pub fn real(&mut self) -> Result<u32, Fault> {
        if self.flag()? {
            self.unsigned(32)
        } else {
            let whole = self.unsigned(13)? as i32 - WHOLE_BIAS;
            Ok((whole as f32).to_bits())
        }
    }

    pub fn string(&mut self, most_bytes: usize) -> Result<Vec<u8>, Fault> {
        let mut text = Vec::new();
        loop {
            match self.byte()? {
                0 => return Ok(text),
                _ if text.len() == most_bytes => return Err(Fault::LongText),
                byte => text.push(byte),
            }
        }
    }
}
