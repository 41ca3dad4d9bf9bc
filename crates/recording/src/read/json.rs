//! JSON values that remember where they stand, so that every error can give its line.

use std::ops::RangeInclusive;

use serde_json::value::RawValue;

use super::error::{Read, ReadError, excerpt};
use super::{bounded, syntax};
use crate::counted;

/// A list, of which only the first items are kept.
pub(super) struct List<'a> {
    pub first: Vec<Node<'a>>,
    pub length: usize,
}

/// A value, not yet interpreted. Its text is a slice of `file`.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    file: &'a str,
    text: &'a str,
}

impl<'a> Node<'a> {
    pub fn root(file: &'a str) -> Read<Self> {
        let file = file.trim_start_matches(syntax::BYTE_ORDER_MARK);
        let raw: &RawValue =
            serde_json::from_str(file).map_err(|error| syntax::explain(file, &error))?;
        Ok(Self {
            file,
            text: raw.get(),
        })
    }

    pub fn error(self, cause: String) -> ReadError {
        let offset = self.text.as_ptr() as usize - self.file.as_ptr() as usize;
        ReadError {
            line: Some(1 + self.file[..offset].matches('\n').count()),
            cause,
        }
    }

    pub fn expected(self, name: &str, allowed: &str) -> ReadError {
        let shown = excerpt(self.text);
        self.error(format!("{name} is {shown}, but must be {allowed}"))
    }

    fn child(self, raw: &'a RawValue) -> Self {
        Self {
            file: self.file,
            text: raw.get(),
        }
    }

    pub fn is_null(self) -> bool {
        self.text == "null"
    }

    pub fn list(self, name: &str, most_kept: usize) -> Read<List<'a>> {
        let (first, length) =
            bounded::items(self.text, most_kept).map_err(|_| self.expected(name, "a list"))?;
        let first = first.into_iter().map(|raw| self.child(raw)).collect();
        Ok(List { first, length })
    }

    /// A list with exactly these columns.
    pub fn row(self, name: &str, columns: &[&str]) -> Read<Vec<Self>> {
        let needed = columns.len();
        let names = || columns.join(", ");
        if !self.text.starts_with('[') {
            return Err(self.expected(name, &format!("a list: [{}]", names())));
        }
        let List { first, length } = self.list(name, needed)?;
        if length != needed {
            return Err(self.error(format!(
                "{name} has {}, but needs {needed}: {}",
                counted(length, "value"),
                names()
            )));
        }
        Ok(first)
    }

    /// An object with no key but these, and none twice.
    pub fn object(self, name: &'static str, keys: &[&str]) -> Read<Object<'a>> {
        // With one entry more than there are keys, some entry is sure to be refused.
        let entries = bounded::entries(self.text, keys.len() + 1)
            .map_err(|_| self.expected(name, "an object, in { }"))?;
        let mut object = Object {
            node: self,
            name,
            fields: Vec::new(),
        };
        for (key, raw) in entries {
            let value = self.child(raw);
            if !keys.contains(&key.as_str()) {
                let key: String = key
                    .chars()
                    .filter(|letter| !letter.is_control())
                    .take(40)
                    .collect();
                return Err(value.error(format!(
                    "{name} has no key \"{key}\"; its keys are {}",
                    keys.join(", ")
                )));
            }
            if object.fields.iter().any(|(known, _)| *known == key) {
                return Err(value.error(format!("{name} has \"{key}\" twice")));
            }
            object.fields.push((key, value));
        }
        Ok(object)
    }

    pub fn text(self, name: &str) -> Read<String> {
        serde_json::from_str(self.text).map_err(|_| self.expected(name, "text in quotes"))
    }

    /// Which of `words` this is.
    pub fn word(self, name: &str, words: &[&str]) -> Read<usize> {
        let text = self.text(name).unwrap_or_default();
        let index = words
            .iter()
            .position(|word| word.eq_ignore_ascii_case(&text));
        index.ok_or_else(|| self.expected(name, &format!("one of \"{}\"", words.join("\", \""))))
    }

    pub fn flag(self, name: &str) -> Read<bool> {
        match (self.text, self.text.parse::<f64>()) {
            ("true", _) | (_, Ok(1.0)) => Ok(true),
            ("false", _) | (_, Ok(0.0)) => Ok(false),
            _ => Err(self.expected(name, "0 or 1, or true or false")),
        }
    }

    pub fn number(self, name: &str, range: RangeInclusive<f64>) -> Read<f64> {
        let number = self
            .text
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.expected(
                name,
                &format!("a number from {} to {}", range.start(), range.end()),
            )
        })
    }

    /// Read straight to 32 bits, since going by way of 64 would round twice.
    pub fn single(self, name: &str, range: RangeInclusive<f64>) -> Read<f32> {
        let wide = self.number(name, range)?;
        Ok(self.text.parse().unwrap_or(wide as f32))
    }

    /// `8.0` is as good as `8`.
    pub fn whole(self, name: &str, range: RangeInclusive<f64>) -> Read<f64> {
        let number = self
            .text
            .parse::<f64>()
            .ok()
            .filter(|number| range.contains(number) && number.fract() == 0.0);
        number.ok_or_else(|| {
            self.expected(
                name,
                &format!("a whole number from {} to {}", range.start(), range.end()),
            )
        })
    }

    /// Any number that 32 bits can hold.
    pub fn finite(self, name: &str) -> Read<f64> {
        self.text
            .parse()
            .ok()
            .filter(|&number| (number as f32).is_finite())
            .ok_or_else(|| self.expected(name, "a number"))
    }
}

pub(super) struct Object<'a> {
    node: Node<'a>,
    name: &'static str,
    fields: Vec<(String, Node<'a>)>,
}

impl<'a> Object<'a> {
    /// A key that is `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.fields
            .iter()
            .find(|(known, value)| known == key && !value.is_null())
            .map(|&(_, value)| value)
    }

    pub fn require(&self, key: &str) -> Read<Node<'a>> {
        self.get(key).ok_or_else(|| {
            self.node
                .error(format!("{} needs the key \"{key}\"", self.name))
        })
    }
}
