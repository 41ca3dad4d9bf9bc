//! Where a table's rows begin, what parts its cells, and which column is which.

use csv::{ReaderBuilder, StringRecord};

use super::numerals::DecimalMark;
use crate::STATE_COLUMNS;

/// A comma comes late, since beside any of those before it, it is part of a number.
const SEPARATORS: [u8; 5] = [b';', b'\t', b'|', b',', b' '];
/// Titles and notes may stand above a table, on this many lines.
const MAX_LINES_ABOVE: usize = 50;
/// In bytes. No row of states is near this long.
pub(super) const MAX_LINE_BYTES: usize = 10_000;

pub(super) struct Layout<'a> {
    /// The whole file, with `\n` for every line break.
    text: &'a str,
    /// Where in it the rows begin.
    start: usize,
    separator: u8,
    /// Each column's, as [`plain_name`] has it. A table may have none.
    pub headings: Option<Vec<String>>,
    pub width: usize,
}

pub(super) struct Row {
    /// Where in the file it begins, give or take empty lines.
    offset: usize,
    pub cells: Vec<String>,
}

impl<'a> Layout<'a> {
    /// By the first line that has the states' headings, or else a row of numbers.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut start = 0;
        for line in text.split_inclusive('\n').take(MAX_LINES_ABOVE) {
            let is_short = line.len() <= MAX_LINE_BYTES;
            let found = SEPARATORS
                .into_iter()
                .filter(|_| is_short)
                .find_map(|separator| Self::beginning_with(line, text, start, separator));
            if found.is_some() {
                return found;
            }
            start += line.len();
        }
        None
    }

    fn beginning_with(line: &str, text: &'a str, start: usize, separator: u8) -> Option<Self> {
        let cells = split(line.trim_start_matches('#'), separator).next()?.cells;
        let is_value = |cell: &String| {
            let marks = [DecimalMark::Point, DecimalMark::Comma];
            marks.iter().any(|mark| mark.read(cell).is_some()) || flag(cell).is_some()
        };
        let is_row = cells.len() >= STATE_COLUMNS.len() && cells.iter().all(is_value);
        let names: Vec<_> = cells.iter().map(|cell| plain_name(cell)).collect();
        // Fewer than all, so that a missing column can be named.
        let known = STATE_COLUMNS
            .iter()
            .filter(|column| names.contains(&plain_name(column)));
        let is_headings = known.count() >= 3;
        (is_headings || is_row).then(|| Self {
            text,
            start: start + if is_headings { line.len() } else { 0 },
            separator,
            width: cells.len(),
            headings: is_headings.then_some(names),
        })
    }

    /// All but comments, and lines with no digit, such as the headings again or a row of units.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let has_digit = |cell: &String| cell.bytes().any(|letter| letter.is_ascii_digit());
        split(&self.text[self.start..], self.separator)
            .filter(move |row| row.cells.iter().any(has_digit) && !row.cells[0].starts_with('#'))
    }

    /// The first line, from 1, that is too long to be split into cells.
    pub fn overlong_line(&self) -> Option<usize> {
        let place = self
            .text
            .lines()
            .position(|line| line.len() > MAX_LINE_BYTES);
        Some(place? + 1)
    }

    /// From 1.
    pub fn line_of(&self, row: &Row) -> usize {
        let from_row = self.text[self.start + row.offset..].trim_start_matches('\n');
        let before = &self.text[..self.text.len() - from_row.len()];
        1 + before.matches('\n').count()
    }

    pub fn line_of_headings(&self) -> usize {
        self.text[..self.start].lines().count()
    }
}

/// Empty cells at a row's end are dropped.
fn split(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let row = move |record: StringRecord| {
        let mut cells: Vec<String> = match separator {
            b' ' => record
                .iter()
                .flat_map(str::split_ascii_whitespace)
                .map(String::from)
                .collect(),
            _ => record
                .iter()
                .map(|cell| cell.trim().trim_matches('"').into())
                .collect(),
        };
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let offset = record.position().map_or(0, |start| start.byte() as usize);
        Row { offset, cells }
    };
    // Text that is in memory, in rows of any length, can't fail to be read.
    reader.into_records().flatten().map(row)
}

/// `On ground` and `on_ground` are one name, and so are `vx (units/s)` and `vx`.
pub(super) fn plain_name(heading: &str) -> String {
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    name.chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// A flag that is written as a word.
pub(super) fn flag(cell: &str) -> Option<bool> {
    match cell.to_ascii_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    }
}
