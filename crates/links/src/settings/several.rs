//! Reading a value that is itself a list: reference lines, the names of columns, or several choices.

use hangtime_figure::Reference;

use super::kind::{Misfit, Names, Range, read_word, without_punctuation, without_unit};
use super::value::Value;

const MAX_MARKS: usize = 8;
const MAX_LABEL_LETTERS: usize = 60;
const PLACES: Range = Range {
    min: -1e7,
    max: 1e7,
    is_whole: false,
};

pub(super) fn marks_allowed() -> String {
    format!(
        "up to {MAX_MARKS} numbers with commas between, each as 64 or 64:Crate, with a label of at \
         most {MAX_LABEL_LETTERS} characters"
    )
}

/// An item that begins with no number carries on the label before it, which had a comma in it.
pub fn read_marks(items: &[&str]) -> Result<Option<Value>, Misfit> {
    let mut marks: Vec<Reference> = Vec::new();
    let mut is_faulty = false;
    for item in items.iter().filter(|item| !item.trim().is_empty()) {
        let (number, label) = item.split_once(':').unwrap_or((item, ""));
        let number = without_punctuation(number).to_ascii_lowercase();
        match (
            PLACES.read(without_unit(&number, "units")),
            marks.last_mut(),
        ) {
            (Ok(Value::Number(value)), _) => marks.push(Reference {
                value,
                label: label.trim().into(),
            }),
            (_, Some(last)) if !last.label.is_empty() && label.is_empty() => {
                last.label += &format!(",{}", item.trim_end());
            }
            _ => is_faulty = true,
        }
    }
    is_faulty |= marks.len() > MAX_MARKS;
    marks.truncate(MAX_MARKS);
    for Reference { label, .. } in &mut marks {
        if let Some((end, _)) = label.char_indices().nth(MAX_LABEL_LETTERS) {
            is_faulty = true;
            label.truncate(end);
        }
    }
    let value = (!marks.is_empty()).then_some(Value::Marks(marks));
    if is_faulty {
        Err(Misfit::near(value))
    } else {
        Ok(value)
    }
}

/// A name that is given twice counts once.
pub(super) fn read_names(text: &str) -> Result<Value, Misfit> {
    let mut names: Vec<String> = Vec::new();
    for name in text.split([',', ';', ' ']).filter(|name| !name.is_empty()) {
        if !name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            return Err(Misfit::near(None));
        } else if !names.iter().any(|earlier| earlier == name) {
            names.push(name.into());
        }
    }
    Ok(Value::Names(names))
}

/// A choice that is given twice counts once. A fix keeps every one that is known, or nearly.
pub(super) fn read_words(text: &str, choices: &[Names]) -> Result<Value, Misfit> {
    let mut words: Vec<String> = Vec::new();
    let mut is_faulty = false;
    for item in text
        .split([',', ';'])
        .filter(|item| !item.trim().is_empty())
    {
        // A label can have a space in it, and a list can be typed with spaces alone.
        let apart = || item.split_whitespace().map(|word| read_word(word, choices));
        let readings = match read_word(item, choices) {
            Err(_) if apart().all(|reading| reading.is_ok()) => apart().collect(),
            whole => vec![whole],
        };
        for reading in readings {
            is_faulty |= reading.is_err();
            let value = reading.map_or_else(|misfit| misfit.nearest, Some);
            let word = value.map(|value| value.to_string());
            words.extend(word.filter(|word| !words.contains(word)));
        }
    }
    match words.is_empty() {
        false if !is_faulty => Ok(Value::Names(words)),
        is_empty => Err(Misfit::near((!is_empty).then_some(Value::Names(words)))),
    }
}
