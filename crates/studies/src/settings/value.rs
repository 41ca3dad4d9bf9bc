//! A setting's values, and their spelling in a link.

use std::fmt;

use hangtime_core::RuleValue;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::decimal::read_decimal;
use super::{Kind, Range, Setting};

/// Anything else could be taken for markup in chat, Markdown or wikitext.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// Links spell numbers out without an exponent, so smaller ones would be pages of zeros.
const SMALLEST: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(f64),
    Flag(bool),
    Word(&'static str),
    Text(String),
}

impl Value {
    pub fn of_rule(rule: RuleValue<'static>) -> Self {
        match rule {
            RuleValue::Number(number) => Self::Number(number.into()),
            RuleValue::Flag(flag) => Self::Flag(flag),
            RuleValue::Word(word) => Self::Word(word),
        }
    }

    pub fn as_rule(&self) -> RuleValue<'_> {
        match self {
            Self::Number(number) => RuleValue::Number(*number as f32),
            Self::Flag(flag) => RuleValue::Flag(*flag),
            Self::Word(word) => RuleValue::Word(word),
            Self::Text(text) => RuleValue::Word(text),
        }
    }
}

/// As a link spells it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{}", number + 0.0),
            Self::Flag(flag) => write!(out, "{}", u8::from(*flag)),
            Self::Word(word) => out.write_str(word),
            Self::Text(text) => write!(out, "{}", utf8_percent_encode(text, ESCAPED)),
        }
    }
}

pub(crate) struct BadValue {
    /// What is wrong, naming the setting, the value and what is allowed.
    pub message: String,
    pub nearest: Option<Value>,
}

impl Setting {
    /// Reads one value, forgivingly. `None` is the default.
    pub fn read(&self, text: &str) -> Result<Option<Value>, BadValue> {
        let word = text.trim().to_ascii_lowercase();
        let outcome = match self.kind {
            Kind::Text { most_letters } if text.chars().count() > most_letters => {
                Err(Some(Value::Text(text.chars().take(most_letters).collect())))
            }
            Kind::Text { .. } => return Ok((!word.is_empty()).then(|| Value::Text(text.into()))),
            _ if word == "default" => return Ok(None),
            Kind::Number(range) => self.read_number(&word, range),
            Kind::Flag => match word.as_str() {
                "1" | "true" | "on" | "yes" => Ok(Value::Flag(true)),
                "0" | "false" | "off" | "no" => Ok(Value::Flag(false)),
                _ => Err(None),
            },
            _ => {
                let words: Vec<_> = self.choices().into_iter().map(|(word, _)| word).collect();
                let known = words.iter().find(|known| **known == word.replace(' ', ""));
                known
                    .map(|known| Value::Word(known))
                    .ok_or_else(|| nearest(&word, &words, 2).map(Value::Word))
            }
        };
        outcome.map(Some).map_err(|nearest| {
            let (name, allowed) = (self.name, self.allowed());
            let message = match self.kind {
                Kind::Game if word == "cpm" => {
                    format!("game=cpm is not supported yet: game must be {allowed}.")
                }
                _ => format!(
                    "{name} can't be \"{}\": it must be {allowed}.",
                    excerpt(text.trim())
                ),
            };
            BadValue { message, nearest }
        })
    }

    fn read_number(&self, word: &str, range: Range) -> Result<Value, Option<Value>> {
        let digits = word
            .strip_suffix(self.unit)
            .unwrap_or(word)
            .trim_end()
            .replace('−', "-");
        let number = read_decimal(&digits).ok_or(None)?;
        let tidy = if range.whole || number.abs() < SMALLEST {
            number.round()
        } else {
            number
        };
        let allowed = tidy.clamp(range.min, range.max);
        if allowed == number {
            Ok(Value::Number(number))
        } else {
            Err(Some(Value::Number(allowed)))
        }
    }
}

/// The known word that is fewest edits away, if it is within `most_edits`.
pub(crate) fn nearest(
    word: &str,
    known: &[&'static str],
    most_edits: usize,
) -> Option<&'static str> {
    let word: String = word.chars().take(40).collect();
    let distances = known
        .iter()
        .map(|&known| (strsim::osa_distance(&word, known), known));
    distances
        .min_by_key(|&(edits, _)| edits)
        .filter(|&(edits, _)| edits <= most_edits)
        .map(|(_, known)| known)
}

/// A user's text, cut to fit in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    hangtime_figure::escape::one_line(&shown) + if shown.len() < text.len() { "…" } else { "" }
}
