//! What a setting takes, and reading it from text.

use serde::Serialize;

use super::spelling::guesses;
use super::value::{Choice, Value};
use super::{drawn, places, several};

/// Links spell numbers out without an exponent, so smaller ones would be pages of zeros.
const MIN_MAGNITUDE: f64 = 1e-9;
/// A number smaller still is taken for 0, and not refused.
const NEGLIGIBLE: f64 = 1e-21;
/// A word that begins with this much of only one choice most likely means that one.
const STEM_LETTERS: usize = 4;
/// How much of a user's text goes into a message.
const MAX_QUOTED: usize = 40;

#[derive(Clone, Copy)]
pub enum Kind {
    Number(Range),
    Flag,
    Choice(fn() -> Vec<Names>),
    /// Any of some choices, in an order.
    Several(fn() -> Vec<Names>),
    Text {
        most_letters: usize,
    },
    /// A line of points, from the side.
    Outline,
    /// Some values of x.
    Places,
    /// A map's name.
    Map,
    /// An x, a y and a z.
    Position,
    /// Reference lines.
    Marks,
    /// The names of columns. Only the finished table can tell whether it has them.
    Columns,
    /// The id of a panel, which depends on the view.
    Panel,
}

/// What one of a setting's choices is called.
pub struct Names {
    pub word: &'static str,
    pub label: &'static str,
    pub nicknames: &'static [&'static str],
    pub group: &'static str,
}

impl Names {
    pub fn of(choice: impl Choice) -> Self {
        Self {
            word: choice.word(),
            label: choice.label(),
            nicknames: choice.nicknames(),
            group: choice.group(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Range {
    pub min: f64,
    pub max: f64,
    pub is_whole: bool,
}

/// The part of a range that is worth dragging over.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

/// Text that a setting doesn't take.
pub struct Misfit {
    /// What was most likely meant.
    pub nearest: Option<Value>,
    /// What is wrong with it, where saying what is allowed would leave its writer to hunt.
    pub cause: Option<String>,
}

impl Misfit {
    pub fn near(nearest: Option<Value>) -> Self {
        let cause = None;
        Self { nearest, cause }
    }
}

impl Kind {
    /// What each of its choices is called.
    pub fn choices(self) -> Vec<Names> {
        match self {
            Self::Choice(choices) | Self::Several(choices) => choices(),
            _ => Vec::new(),
        }
    }

    /// Whether one value of it has commas in it, which then make no series.
    pub fn is_itself_a_list(self) -> bool {
        matches!(
            self,
            Self::Marks | Self::Columns | Self::Several(_) | Self::Map | Self::Position
        )
    }

    pub fn words(self) -> Vec<&'static str> {
        self.choices().iter().map(|names| names.word).collect()
    }

    /// What it takes, in words.
    pub fn allowed(self) -> String {
        match self {
            Self::Number(Range { min, max, is_whole }) => {
                let whole = if is_whole { "whole " } else { "" };
                format!("a {whole}number from {min} to {max}")
            }
            Self::Flag => "0 or 1".into(),
            Self::Choice(_) => format!("one of {}", self.words().join(", ")),
            Self::Several(_) => format!("any of {}, with commas between", self.words().join(", ")),
            Self::Text { most_letters } => format!("text of at most {most_letters} characters"),
            Self::Outline => drawn::outline_allowed(),
            Self::Places => drawn::places_allowed(),
            Self::Map => places::map_allowed(),
            Self::Position => places::position_allowed(),
            Self::Marks => several::marks_allowed(),
            Self::Columns => "the names of columns, with commas between".into(),
            Self::Panel => "the id of one of the view's panels".into(),
        }
    }

    /// Reads one value, forgivingly. A number may have its unit. `None` is the default.
    pub fn read(self, text: &str, unit: &str) -> Result<Option<Value>, Misfit> {
        let word = without_punctuation(text).to_ascii_lowercase();
        match self {
            Self::Text { most_letters } => read_text(text, most_letters),
            _ if word == "default" => Ok(None),
            Self::Marks | Self::Columns | Self::Panel if word.is_empty() => Ok(None),
            Self::Outline | Self::Places | Self::Position if word.is_empty() || word == "none" => {
                Ok(None)
            }
            Self::Outline => drawn::read_outline(&word).map(Some),
            Self::Places => drawn::read_places(&word),
            Self::Map => places::read_map(text),
            Self::Position => places::read_position(&word).map(Some),
            Self::Several(_) if word.is_empty() || word == "all" => Ok(None),
            Self::Several(choices) => several::read_words(&word, &choices()).map(Some),
            Self::Marks => several::read_marks(&text.split(',').collect::<Vec<_>>()),
            Self::Columns => several::read_names(&word).map(Some),
            Self::Panel => Ok(Some(Value::Text(word))),
            Self::Number(range) => range.read(without_unit(&word, unit)).map(Some),
            Self::Flag => read_flag(&word).map(Some),
            Self::Choice(choices) => read_word(&word, &choices()).map(Some),
        }
    }
}

/// Without the brackets, quotes and stops that it picks up from the prose around a link.
pub fn without_punctuation(text: &str) -> &str {
    let opens = |letter: char| letter.is_whitespace() || "([{<\"'`*“‘«".contains(letter);
    let closes = |letter: char| letter.is_whitespace() || ")]}>\"'`*”’».,;:!?…".contains(letter);
    text.trim_start_matches(opens).trim_end_matches(closes)
}

pub(super) fn without_unit<'a>(text: &'a str, unit: &str) -> &'a str {
    let spellings: &[&str] = match unit {
        "fps" => &["hz"],
        "Hz" => &["hz", "fps"],
        "cm" => &["cm/360"],
        "units" => &["unit", "qu", "u"],
        "units/s" => &["ups", "u/s"],
        "units/s²" => &["units/s2", "units/s^2", "u/s²", "u/s2", "u/s^2"],
        "°" => &["degrees", "deg"],
        "°/s" => &["deg/s"],
        "ms" => &["msec"],
        "frames" => &["frame"],
        _ => &[],
    };
    let mut endings = std::iter::once(&unit).chain(spellings);
    endings
        .find_map(|ending| text.strip_suffix(ending))
        .unwrap_or(text)
}

impl Range {
    pub(super) fn read(self, digits: &str) -> Result<Value, Misfit> {
        // A link's commas have been taken for a list by now, but one value's can mark thousands.
        let digits = match digits.trim_end().split_once(',') {
            Some((thousands, rest)) if thousands.len() <= 2 && rest.len() == 3 => {
                [thousands, rest].concat()
            }
            _ => digits.trim_end().into(),
        };
        let number = digits.replace('−', "-").parse::<f64>().ok();
        // The games work in 32 bits, so what those can't hold is no number.
        let number = number.filter(|&number| (number as f32).is_finite());
        let number = match number.ok_or(Misfit::near(None))? {
            number if number.abs() < NEGLIGIBLE => 0.0,
            number => number,
        };
        let tidy = if self.is_whole || number.abs() < MIN_MAGNITUDE {
            number.round()
        } else {
            number
        };
        let allowed = tidy.clamp(self.min, self.max);
        if allowed != number {
            return Err(Misfit::near(Some(Value::Number(allowed))));
        }
        Ok(Value::Number(number))
    }
}

fn read_flag(word: &str) -> Result<Value, Misfit> {
    match word {
        "1" | "true" | "on" | "yes" => Ok(Value::Flag(true)),
        "0" | "false" | "off" | "no" => Ok(Value::Flag(false)),
        _ => Err(Misfit::near(None)),
    }
}

/// By its word, its label or a nickname, however that is spaced.
pub(super) fn read_word(text: &str, choices: &[Names]) -> Result<Value, Misfit> {
    // Not `is_alphanumeric`, whose tables would add 2 kB to the first download.
    let is_spacing = |letter: char| {
        let is_typographic = ('\u{2000}'..='\u{206f}').contains(&letter);
        letter.is_ascii_punctuation() || letter.is_whitespace() || is_typographic
    };
    let letters = |text: &str| text.to_ascii_lowercase().replace(is_spacing, "");
    let given = letters(text);
    // Words come first, since one choice's label can be another's word.
    let words = choices.iter().map(|names| (names.word, names.word));
    let other_names = choices.iter().flat_map(|names| {
        let all = std::iter::once(&names.label).chain(names.nicknames);
        all.map(|&name| (name, names.word))
    });
    let known: Vec<_> = words
        .chain(other_names)
        .map(|(name, word)| (letters(name), word))
        .collect();
    if let Some(&(_, word)) = known.iter().find(|(name, _)| *name == given) {
        return Ok(Value::Word(word));
    }
    let stem: String = given.chars().take(STEM_LETTERS).collect();
    let has_stem = |names: &&Names| {
        [names.word, names.label]
            .iter()
            .any(|name| letters(name).starts_with(&stem))
    };
    let mut with_stem = choices.iter().filter(has_stem);
    let by_stem = with_stem
        .next()
        .filter(|_| stem.len() == STEM_LETTERS && with_stem.next().is_none());
    let by_typo = guesses(&given, known)
        .into_iter()
        .find(|guess| guess.is_typo);
    let meant = by_typo.map(|guess| guess.meaning);
    Err(Misfit::near(
        meant.or(by_stem.map(|names| names.word)).map(Value::Word),
    ))
}

fn read_text(text: &str, most_letters: usize) -> Result<Option<Value>, Misfit> {
    if text.chars().count() > most_letters {
        let start = text.chars().take(most_letters).collect();
        return Err(Misfit::near(Some(Value::Text(start))));
    }
    Ok((!text.trim().is_empty()).then(|| Value::Text(text.into())))
}

/// A user's text, cut to fit in a message.
pub fn excerpt(text: &str) -> String {
    let shown: String = text.chars().take(MAX_QUOTED).collect();
    let cut = if shown.len() < text.len() { "…" } else { "" };
    hangtime_figure::escape::one_line(&shown) + cut
}
