//! Reading a map's name, and a position in one.

use super::drawn::{MAX_COORDINATE, read_coordinate};
use super::kind::{Misfit, without_punctuation};
use super::value::{SettingType, Value};

/// Quake III's own paths are no longer.
const MAX_NAME_LETTERS: usize = 64;

/// The name of a map, as [`hangtime_map::name_of`] gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct MapName(pub String);

impl SettingType for MapName {
    fn plainest() -> Self {
        Self(hangtime_map::OWN_MAP.into())
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Map(self.0))
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Map(name) => Some(Self(name.clone())),
            _ => None,
        }
    }
}

impl SettingType for [f64; 3] {
    fn plainest() -> Self {
        [0.0; 3]
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Position(self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Position(position) => Some(position),
            _ => None,
        }
    }
}

pub(super) fn map_allowed() -> String {
    format!("a map's name, of at most {MAX_NAME_LETTERS} characters")
}

pub(super) fn position_allowed() -> String {
    format!("x, y and z, as 128:-64:24, each within ±{MAX_COORDINATE}")
}

/// A file's name will do. A bracket at its end may be the name's own, so those are kept unless they enclose it.
pub(super) fn read_map(text: &str) -> Result<Option<Value>, Misfit> {
    let bare = without_punctuation(text);
    let is_cut = ["()", "[]"]
        .iter()
        .any(|pair| bare.matches(&pair[..1]).count() != bare.matches(&pair[1..]).count());
    match hangtime_map::name_of(if is_cut { text } else { bare }) {
        name if name.is_empty() => Ok(None),
        name if name.chars().count() > MAX_NAME_LETTERS || name.contains(char::is_control) => {
            Err(Misfit::near(None))
        }
        name => Ok(Some(Value::Map(name))),
    }
}

/// The game's `viewpos` and an editor write a position with spaces, commas or brackets.
pub(super) fn read_position(text: &str) -> Result<Value, Misfit> {
    let is_between = |letter: char| letter.is_whitespace() || ":,;_/|()[]".contains(letter);
    let parts: Vec<_> = text
        .split(is_between)
        .filter(|part| !part.is_empty())
        .map(read_coordinate)
        .collect();
    match parts[..] {
        [(Some(x), None), (Some(y), None), (Some(z), None)] => Ok(Value::Position([x, y, z])),
        [(Some(x), _), (Some(y), _), (Some(z), _), ..] => {
            Err(Misfit::near(Some(Value::Position([x, y, z]))))
        }
        _ => Err(Misfit::near(None)),
    }
}
