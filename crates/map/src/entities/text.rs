//! The entity lump, as lists of keys and values.

use hangtime_core::Vec3;

use super::numbers;
use crate::error::{Read, damaged};
use crate::limits;

/// One entity's pairs, in order. The bytes are Latin-1.
pub(super) struct Entity<'a>(Vec<(&'a [u8], &'a [u8])>);

pub(super) fn entities(lump: &[u8]) -> Read<Vec<Entity<'_>>> {
    limits::ENTITY_BYTES.check(lump.len())?;
    let mut tokens = Tokens(lump.split(|&byte| byte == 0).next().unwrap_or_default());
    let mut entities = Vec::new();
    while let Some(opening) = tokens.next() {
        let number = entities.len() + 1;
        if !opening.starts_with(b"{") {
            return damaged(format!("entity {number} doesn't begin with a brace"));
        }
        let mut pairs = Vec::new();
        loop {
            match tokens.next() {
                Some([b'}', ..]) => break,
                Some(key) if let Some(value) = tokens.next().filter(|value| *value != b"}") => {
                    pairs.push((key, value))
                }
                _ => return damaged(format!("entity {number} is cut short")),
            }
        }
        entities.push(Entity(pairs));
        limits::ENTITIES.check(number)?;
    }
    Ok(entities)
}

struct Tokens<'a>(&'a [u8]);

impl<'a> Tokens<'a> {
    /// Takes the text as far as a mark, and the mark. Without one it takes all.
    fn until(&mut self, mark: &[u8]) -> &'a [u8] {
        let length = self.0.windows(mark.len()).position(|window| window == mark);
        let (taken, rest) = self.0.split_at(length.unwrap_or(self.0.len()));
        self.0 = rest.get(mark.len()..).unwrap_or_default();
        taken
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        loop {
            match self.0 {
                [] => return None,
                [..=b' ', rest @ ..] => self.0 = rest,
                [b'/', b'/', ..] => _ = self.until(b"\n"),
                [b'/', b'*', rest @ ..] => {
                    self.0 = rest;
                    self.until(b"*/");
                }
                [b'"', rest @ ..] => {
                    self.0 = rest;
                    return Some(self.until(b"\""));
                }
                text => {
                    let length = text.iter().take_while(|&&byte| byte > b' ').count();
                    self.0 = &text[length..];
                    return Some(&text[..length]);
                }
            }
        }
    }
}

impl<'a> Entity<'a> {
    /// Of a key that is given twice, the later.
    pub fn get(&self, key: &str) -> Option<&'a [u8]> {
        let (_, value) = self
            .0
            .iter()
            .rfind(|(known, _)| known.eq_ignore_ascii_case(key.as_bytes()))?;
        Some(value)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        Some(
            self.get(key)?
                .iter()
                .map(|&byte| char::from(byte))
                .collect(),
        )
    }

    pub fn class(&self) -> &'a str {
        str::from_utf8(self.get("classname").unwrap_or_default()).unwrap_or_default()
    }

    pub fn number(&self, key: &str) -> Option<f32> {
        self.get(key).map(numbers::scalar)
    }

    /// 0 if it is absent.
    pub fn integer(&self, key: &str) -> i32 {
        self.number(key).unwrap_or(0.0) as i32
    }

    pub fn has_flag(&self, bit: i32) -> bool {
        self.integer("spawnflags") & bit != 0
    }

    pub fn origin(&self) -> Vec3 {
        numbers::vector(self.get("origin").unwrap_or_default())
    }

    /// The pitch, the yaw and the roll, from whichever of its two keys is later.
    pub fn angles(&self) -> [f32; 3] {
        let angles = self.0.iter().rev().find_map(|&(key, value)| {
            if key.eq_ignore_ascii_case(b"angles") {
                return Some(numbers::vector(value).to_array());
            }
            key.eq_ignore_ascii_case(b"angle")
                .then(|| [0.0, numbers::scalar(value), 0.0])
        });
        angles.unwrap_or_default()
    }
}
