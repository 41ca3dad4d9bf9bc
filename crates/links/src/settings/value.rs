//! A setting's values: as the code has them, and as a link spells them.

use std::fmt;

use hangtime_core::RuleValue;
use hangtime_figure::Reference;
use hangtime_lab::Outline;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::drawn::{spelled_numbers, spelled_outline};

/// Anything else could be taken for markup in chat, Markdown or wikitext.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// Nearly every map's name has an underscore, which within a word is no markup.
const ESCAPED_IN_NAMES: &AsciiSet = &ESCAPED.remove(b'_');

/// Any setting's value, for code that treats them all alike.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Flag(bool),
    Word(&'static str),
    Text(String),
    Marks(Vec<Reference>),
    Names(Vec<String>),
    Outline(Outline),
    Places(Vec<f64>),
    Map(String),
    Position([f64; 3]),
}

impl Value {
    pub fn of_rule(rule: RuleValue<'static>) -> Self {
        match rule {
            // A game's 0.03 should read so, and not as the 32-bit number nearest to it.
            RuleValue::Number(number) => Self::Number((f64::from(number) * 1e6).round() / 1e6),
            RuleValue::Flag(flag) => Self::Flag(flag),
            RuleValue::Word(word) => Self::Word(word),
        }
    }

    pub fn as_rule(&self) -> RuleValue<'_> {
        match self {
            Self::Number(number) => RuleValue::Number(*number as f32),
            Self::Flag(flag) => RuleValue::Flag(*flag),
            Self::Word(word) => RuleValue::Word(word),
            Self::Text(text) | Self::Map(text) => RuleValue::Word(text),
            Self::Marks(_)
            | Self::Names(_)
            | Self::Outline(_)
            | Self::Places(_)
            | Self::Position(_) => RuleValue::Word(""),
        }
    }

    /// As a person would type it into a box.
    pub fn typed(&self) -> String {
        match self {
            Self::Text(text) | Self::Map(text) => text.clone(),
            Self::Marks(marks) => spelled_marks(marks, ", ", str::to_string),
            _ => self.to_string(),
        }
    }
}

/// As a link spells it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // Adding zero turns minus zero into zero.
            Self::Number(number) => write!(out, "{}", number + 0.0),
            Self::Flag(flag) => write!(out, "{}", u8::from(*flag)),
            Self::Word(word) => out.write_str(word),
            Self::Text(text) => out.write_str(&encoded(text)),
            Self::Marks(marks) => out.write_str(&spelled_marks(marks, ",", encoded)),
            Self::Names(names) => out.write_str(&names.join(",")),
            Self::Outline(outline) => out.write_str(&spelled_outline(outline)),
            Self::Places(places) => out.write_str(&spelled_numbers(places, "_")),
            Self::Map(name) => write!(out, "{}", utf8_percent_encode(name, ESCAPED_IN_NAMES)),
            Self::Position(position) => out.write_str(&spelled_numbers(position, ":")),
        }
    }
}

fn encoded(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn spelled_marks(marks: &[Reference], between: &str, text: fn(&str) -> String) -> String {
    let spelled = |Reference { value, label }: &Reference| match label.as_str() {
        "" => Value::Number(*value).to_string(),
        label => format!("{}:{}", Value::Number(*value), text(label)),
    };
    marks.iter().map(spelled).collect::<Vec<_>>().join(between)
}

/// A type that a setting can have. An `Option` is a setting that may have no value at all.
pub trait SettingType: Clone + 'static {
    /// The default, unless a setting names another: 0, off, nothing or the first choice.
    fn plainest() -> Self;

    fn to_value(self) -> Option<Value>;

    fn from_value(value: &Value) -> Option<Self>;
}

pub trait Numeric: SettingType {
    const IS_WHOLE: bool;
}

macro_rules! numeric {
    ($($type:ty, whole: $is_whole:literal;)+) => {$(
        impl Numeric for $type {
            const IS_WHOLE: bool = $is_whole;
        }

        impl SettingType for $type {
            fn plainest() -> Self {
                Self::default()
            }

            fn to_value(self) -> Option<Value> {
                Some(Value::Number(self as f64))
            }

            fn from_value(value: &Value) -> Option<Self> {
                match *value {
                    Value::Number(number) => Some(number as Self),
                    _ => None,
                }
            }
        }
    )+};
}

numeric! {
    f64, whole: false;
    u32, whole: true;
    u64, whole: true;
    usize, whole: true;
}

impl SettingType for bool {
    fn plainest() -> Self {
        false
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Flag(self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Flag(flag) => Some(flag),
            _ => None,
        }
    }
}

impl SettingType for String {
    fn plainest() -> Self {
        Self::new()
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Text(self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Text(text) => Some(text.clone()),
            _ => None,
        }
    }
}

/// One value that is a list of things. An empty one is no value at all.
macro_rules! several {
    ($($item:ty => $variant:ident;)+) => {$(
        impl SettingType for Vec<$item> {
            fn plainest() -> Self {
                Self::new()
            }

            fn to_value(self) -> Option<Value> {
                (!self.is_empty()).then_some(Value::$variant(self))
            }

            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    Value::$variant(items) => Some(items.clone()),
                    _ => None,
                }
            }
        }
    )+};
}

several! {
    Reference => Marks;
    String => Names;
    f64 => Places;
}

impl SettingType for Outline {
    fn plainest() -> Self {
        Self::level(0.0)
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Outline(self))
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Outline(outline) => Some(outline.clone()),
            _ => None,
        }
    }
}

impl<T: SettingType> SettingType for Option<T> {
    fn plainest() -> Self {
        None
    }

    fn to_value(self) -> Option<Value> {
        self?.to_value()
    }

    fn from_value(value: &Value) -> Option<Self> {
        T::from_value(value).map(Some)
    }
}

impl<T: Numeric> Numeric for Option<T> {
    const IS_WHOLE: bool = T::IS_WHOLE;
}

/// One of a few named things. [`choices!`] implements it for an enum.
pub trait Choice: Copy + 'static {
    /// At least one, in the order that they are offered.
    fn all() -> impl Iterator<Item = Self>;

    /// Its spelling in a link.
    fn word(self) -> &'static str;

    /// Its name for a reader.
    fn label(self) -> &'static str;

    /// What else a link may call it, beside its word and its label.
    fn nicknames(self) -> &'static [&'static str] {
        &[]
    }

    /// The heading that a picker lists it under, if it has headings.
    fn group(self) -> &'static str {
        ""
    }
}

impl<T: Choice> SettingType for T {
    fn plainest() -> Self {
        Self::all()
            .next()
            .expect("a choice has at least one option")
    }

    fn to_value(self) -> Option<Value> {
        Some(Value::Word(self.word()))
    }

    fn from_value(value: &Value) -> Option<Self> {
        Self::all().find(|choice| *value == Value::Word(choice.word()))
    }
}

/// Gives each variant of an enum its word and its label. A variant that is left out doesn't
/// compile. An enum of `core` has its words already, and needs only labels.
#[macro_export]
macro_rules! choices {
    ($type:ident { $($variant:ident => ($word:expr, $label:literal),)+ }) => {
        impl $crate::Choice for $type {
            fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }

            fn word(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }

            fn label(self) -> &'static str {
                match self {
                    $(Self::$variant => $label,)+
                }
            }
        }
    };
    ($type:ident { $($variant:ident => $label:literal,)+ }) => {
        $crate::choices!($type { $($variant => ($type::$variant.name(), $label),)+ });
    };
}
