//! A lump: an array of records of one size, each a row of 32-bit fields.

use std::ops::Range;

use hangtime_core::Vec3;

use crate::error::{Read, damaged};

/// No sound map has a coordinate near this, and products of two stay finite.
const MAX_MAGNITUDE: f32 = 1e9;

pub(crate) struct Lump<'a> {
    /// What it holds, as a message names that.
    pub name: &'static str,
    pub bytes: &'a [u8],
    pub record_size: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    lump: &'static str,
    bytes: &'a [u8],
}

impl<'a> Lump<'a> {
    pub fn len(&self) -> usize {
        self.bytes.len() / self.record_size
    }

    pub(super) fn records(&self) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let lump = self.name;
        self.bytes
            .chunks_exact(self.record_size)
            .map(move |bytes| Record { lump, bytes })
    }

    /// A number from the file, if it is that of a record.
    pub(super) fn index(&self, number: i32) -> Read<usize> {
        match usize::try_from(number) {
            Ok(index) if index < self.len() => Ok(index),
            _ => damaged(format!(
                "it refers to number {number} of its {} {}",
                self.len(),
                self.name
            )),
        }
    }

    pub(super) fn get(&self, number: i32) -> Read<Record<'a>> {
        let start = self.index(number)? * self.record_size;
        Ok(Record {
            lump: self.name,
            bytes: &self.bytes[start..start + self.record_size],
        })
    }

    /// The numbers of some of its records, from a first and a count that begin at a field of another.
    pub(super) fn range(&self, record: Record, field: usize) -> Read<Range<i32>> {
        let [first, count] = [record.int(field), record.int(field + 1)];
        if count < 0 {
            return damaged(format!("its {} count {count} {}", record.lump, self.name));
        } else if count == 0 {
            return Ok(0..0);
        }
        self.index(first)?;
        self.index(first.saturating_add(count - 1))?;
        Ok(first..first + count)
    }
}

impl Record<'_> {
    pub fn int(self, field: usize) -> i32 {
        i32::from_le_bytes(self.bytes.as_chunks().0[field])
    }

    pub fn float(self, field: usize) -> Read<f32> {
        match f32::from_bits(self.int(field) as u32) {
            value if value.abs() <= MAX_MAGNITUDE => Ok(value),
            value => damaged(format!("its {} have the number {value:e}", self.lump)),
        }
    }

    pub fn vector(self, field: usize) -> Read<Vec3> {
        Ok(Vec3::new(
            self.float(field)?,
            self.float(field + 1)?,
            self.float(field + 2)?,
        ))
    }
}
