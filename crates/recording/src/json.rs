//! JSON values that remember where they stand, so that every error can give its line.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Why a file is not a recording.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// From 1. A fault of the file as a whole has none.
    pub line: Option<usize>,
    /// What is wrong there, and what is allowed.
    pub cause: String,
}

impl ReadError {
    pub(crate) fn whole(cause: String) -> Self {
        Self { line: None, cause }
    }

    /// Says which part of the file the error is in.
    pub(crate) fn within(self, part: &str) -> Self {
        Self {
            cause: format!("{part}: {}", self.cause),
            ..self
        }
    }
}

pub(crate) type Read<T> = Result<T, ReadError>;

/// What a hand or a port's `printf` has most likely done where the parser stopped.
fn common_slip(file: &str, line: usize, column: usize) -> Option<&'static str> {
    let line_start: usize = file
        .split_inclusive('\n')
        .take(line.saturating_sub(1))
        .map(str::len)
        .sum();
    let (before, after) = file.split_at_checked(line_start + column.checked_sub(1)?)?;
    let word = &file[before
        .trim_end_matches(|letter: char| letter.is_ascii_alphabetic())
        .len()..];
    let is_word = |name: &str| {
        word.get(..3)
            .is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    match after.chars().next()? {
        _ if is_word("nan") || is_word("inf") => {
            Some("a number must be finite, not NaN or infinity")
        }
        ']' | '}' if before.trim_end().ends_with(',') => {
            Some("the last entry has a comma after it")
        }
        '[' | '{' if before.trim_end().ends_with([']', '}']) => {
            Some("a comma is missing before this")
        }
        '/' | '#' => Some("JSON has no comments"),
        '`' => Some("a Markdown fence is not part of the file"),
        '\'' | '“' | '”' => Some("text needs straight double quotes"),
        _ => None,
    }
}

/// A value, not yet interpreted. Its text is a slice of `file`.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    file: &'a str,
    text: &'a str,
}

impl<'a> Node<'a> {
    pub fn root(file: &'a str) -> Read<Self> {
        let raw: &RawValue = serde_json::from_str(file).map_err(|error| {
            let message = error.to_string();
            let cause = match message.split(" at line ").next() {
                Some(cause) if !error.is_eof() => {
                    common_slip(file, error.line(), error.column()).unwrap_or(cause)
                }
                _ => "the file ends too early",
            };
            ReadError {
                line: Some(error.line()),
                cause: format!("not valid JSON at column {}: {cause}", error.column()),
            }
        })?;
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
        let first_line = self.text.lines().next().unwrap_or_default();
        let shown: String = first_line.chars().take(40).collect();
        let cut = if shown.len() < self.text.len() {
            "…"
        } else {
            ""
        };
        self.error(format!("{name} is {shown}{cut}, but must be {allowed}"))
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

    pub fn list(self, name: &str) -> Read<Vec<Self>> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.text).map_err(|_| self.expected(name, "a list"))?;
        Ok(items.into_iter().map(|raw| self.child(raw)).collect())
    }

    /// A list with exactly these columns.
    pub fn row(self, name: &str, columns: &[&str]) -> Read<Vec<Self>> {
        let items = self.list(name)?;
        if items.len() != columns.len() {
            let found = items.len();
            let needed = columns.len();
            return Err(self.error(format!(
                "{name} has {found} values, but needs {needed}: {}",
                columns.join(", ")
            )));
        }
        Ok(items)
    }

    /// An object with no key but these, and none twice.
    pub fn object(self, name: &'static str, keys: &[&str]) -> Read<Object<'a>> {
        let Entries(entries) = serde_json::from_str(self.text)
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

pub(crate) struct Object<'a> {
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

/// An object's entries in order, with repeats, which a map would hide.
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
