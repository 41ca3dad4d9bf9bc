//! The fields of a player and of an entity, in each protocol. Only these differ between them.

use super::bits::Bits;
use crate::demo::Fault;

/// A field is a number of so many bits, or else a real.
type Width = u8;
const R: Width = 0;

pub(super) const MAX_PLAYER_FIELDS: usize = 58;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub player: &'static [Width],
    pub entity: &'static [Width],
    pub is_quake_live: bool,
}

#[rustfmt::skip]
const PLAYER_68: [Width; 48] = [
    32, R, R, 8, R, R, R, R, 16, R, R, 8, 16, 16, 8, 4, 8, 8, 8, 16, 10, 4, 16, 10,
    16, 16, 16, 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 12, 8, 8, 8, 5, R, R, R, R, 10, 16,
];

#[rustfmt::skip]
const PLAYER_90: [Width; 50] = [
    32, R, R, 8, R, R, R, R, 16, R, R, 8, 16, 16, 8, 4, 8, 8, 8, 24, 10, 4, 16, 10,
    16, 16, 16, 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 12, 8, 8, 8, 5, R, R, R, R, 10, 16,
    32, 1,
];

#[rustfmt::skip]
const PLAYER_91: [Width; MAX_PLAYER_FIELDS] = [
    32, R, R, 8, R, R, R, R, 16, R, R, 8, 16, 16, 8, 4, 8, 8, 8, 24, 10, 4, 16, 10,
    16, 16, 16, 8, 8, 8, 8, 8, 8, 8, 8, 16, 16, 12, 8, 8, 8, 5, 8, R, R, R, R, 10, 16,
    32, 1, 32, 32, 8, 8, 8, 8, 8,
];

#[rustfmt::skip]
const ENTITY_68: [Width; 51] = [
    32, R, R, R, R, R, R, R, R, 10, R, 8, 8, 8, 8, 10, 8, 19, 10, 8, 8, R, 32, 8, R, R, R,
    24, 16, 8, 10, 8, 8, R, R, R, 8, R, 32, 32, 32, R, R, R, R, 32, R, R, R, 32, 16,
];

/// Protocols 73 and 90 have the first 53 and 55 of these.
#[rustfmt::skip]
const ENTITY_91: [Width; 58] = [
    32, R, R, R, R, R, R, R, R, 32, 10, R, 8, 8, 8, 8, 10, 8, 19, 10, 8, 8, R, 32, 8, R, R, R,
    24, 16, 8, 10, 8, 8, R, R, R, 8, R, 32, 32, 32, R, R, R, R, 32, 32, R, R, R, 32, 16,
    32, 1, 16, 16, 8,
];

impl Layout {
    pub fn of(protocol: u32) -> Option<Self> {
        let (player, entity): (&[_], &[_]) = match protocol {
            66..=68 | 70 | 71 => (&PLAYER_68, &ENTITY_68),
            73 => (&PLAYER_68, &ENTITY_91[..53]),
            90 => (&PLAYER_90, &ENTITY_91[..55]),
            91 => (&PLAYER_91, &ENTITY_91),
            _ => return None,
        };
        Some(Self {
            player,
            entity,
            is_quake_live: entity.len() > ENTITY_68.len(),
        })
    }

    /// Nothing is learned from other players or items, but the next value comes after them.
    pub fn skip_entity(&self, bits: &mut Bits) -> Result<(), Fault> {
        let is_gone = bits.flag()?;
        if is_gone || !bits.flag()? {
            return Ok(());
        }
        let count = bits.byte()?;
        let widths = self.entity.get(..count.into());
        for &width in widths.ok_or(Fault::EntityFields(count))? {
            let has_changed = bits.flag()?;
            // A field that has become zero has no value written.
            if has_changed && bits.flag()? {
                read_field(bits, width)?;
            }
        }
        Ok(())
    }
}

#[inline]
pub(super) fn read_field(bits: &mut Bits, width: Width) -> Result<u32, Fault> {
    if width == R {
        bits.real()
    } else {
        bits.unsigned(width)
    }
}
