//! Why a file is not JSON, in terms of what its author did.

use serde_json::value::RawValue;

use super::error::ReadError;

/// What can follow a cut: a line break, the zeros of space that was reserved, or half a letter.
const AFTER_A_CUT: [char; 4] = ['\n', '\r', '\0', char::REPLACEMENT_CHARACTER];

/// A binary file has a zero this early. One that comes later is a fault in some line of a text.
const HEADER_LETTERS: usize = 256;

/// Decoding takes one off, but a file that has been saved again can have a second.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) fn explain(file: &str, error: &serde_json::Error) -> ReadError {
    if file.trim().is_empty() {
        return ReadError::whole("the file is empty".into());
    }
    let line = Some(error.line());
    if is_cut_off(file, error) {
        let cause = "the file ends too early: it may have been cut off".into();
        return ReadError { line, cause };
    }
    if file
        .chars()
        .take(HEADER_LETTERS)
        .any(|letter| letter == '\0')
    {
        let cause = "this is not UTF-8 text; unpack an archive, or save text as UTF-8";
        return ReadError::whole(cause.into());
    }
    if is_json_lines(file) {
        let cause = "a second JSON value begins here, as in JSON Lines, but a recording is one \
                     object, with its commands and states in lists";
        return ReadError {
            line,
            cause: cause.into(),
        };
    }
    let message = error.to_string();
    let parsers_cause = message.split(" at line ").next().unwrap_or_default();
    let other_format = (!file.trim_start().starts_with(['{', '[']))
        .then_some("a recording is a JSON object, and begins with {");
    let cause = common_mistake(file, error.line(), error.column())
        .or(other_format)
        .unwrap_or(parsers_cause);
    let cause = format!("not valid JSON at column {}: {cause}", error.column());
    ReadError { line, cause }
}

fn is_cut_off(file: &str, error: &serde_json::Error) -> bool {
    // The parser calls half a number invalid, and not unfinished.
    let kept = file
        .trim_end_matches(AFTER_A_CUT)
        .trim_end_matches(['-', '+', '.', 'e', 'E']);
    error.is_eof()
        || (kept.len() < file.len()
            && serde_json::from_str::<&RawValue>(kept).is_err_and(|error| error.is_eof()))
}

fn is_json_lines(file: &str) -> bool {
    let values = serde_json::Deserializer::from_str(file).into_iter::<&RawValue>();
    let rows = values
        .take(2)
        .flatten()
        .filter(|value| value.get().starts_with(['{', '[']));
    rows.count() == 2
}

/// What a hand or a port's `printf` has most likely done where the parser stopped.
fn common_mistake(file: &str, line: usize, column: usize) -> Option<&'static str> {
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
