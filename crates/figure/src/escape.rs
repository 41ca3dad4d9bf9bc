//! Text that stays text, in each markup that a figure is written into.

/// On one line, without control characters, the two that XML forbids, or direction overrides.
pub fn one_line(text: &str) -> String {
    let unwanted = |letter: char| {
        let steers_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        letter.is_control() || steers_text || matches!(letter, '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|letter| if unwanted(letter) { ' ' } else { letter })
        .collect()
}

/// A letter of a text, with all that comes before it and after it.
struct InContext<'a> {
    before: &'a str,
    letter: char,
    after: &'a str,
}

impl InContext<'_> {
    /// The colon of `https://x` or `mailto:x`, or the dot of `www.x`, which a wiki makes a link of.
    fn starts_an_address(&self) -> bool {
        match self.letter {
            ':' => {
                let follows_a_word = self.before.ends_with(char::is_alphabetic);
                self.after.starts_with("//")
                    || follows_a_word && self.after.starts_with(|next: char| next != ' ')
            }
            '.' => self.before.to_ascii_lowercase().ends_with("www"),
            _ => false,
        }
    }

    fn is_inside_a_word(&self) -> bool {
        self.before.ends_with(char::is_alphanumeric)
            && self.after.starts_with(char::is_alphanumeric)
    }
}

fn replacing(text: &str, is_markup: fn(InContext) -> bool, escaped: fn(char) -> String) -> String {
    let text = one_line(text);
    let mut result = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        let in_context = InContext {
            before: &text[..at],
            letter,
            after: &text[at + letter.len_utf8()..],
        };
        if is_markup(in_context) {
            result += &escaped(letter);
        } else {
            result.push(letter);
        }
    }
    result
}

fn entity(letter: char) -> String {
    match letter {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '"' => "&quot;".into(),
        _ => format!("&#{};", u32::from(letter)),
    }
}

/// For HTML or XML, in content or in a quoted attribute.
pub fn html(text: &str) -> String {
    replacing(text, |at| "&<>\"'".contains(at.letter), entity)
}

/// For anywhere in wikitext but the start of a line.
pub fn wikitext(text: &str) -> String {
    let is_markup = |at: InContext| match at.letter {
        '_' => !at.is_inside_a_word(),
        letter => "&<>\"'[]{}|=~!".contains(letter) || at.starts_an_address(),
    };
    replacing(text, is_markup, entity)
}

/// For Markdown, in a paragraph or a table's cell.
pub fn markdown(text: &str) -> String {
    let is_markup = |at: InContext| match at.letter {
        '_' => !at.is_inside_a_word(),
        letter => "\\`*[]{}<>&|#!~$@\"=".contains(letter) || at.starts_an_address(),
    };
    replacing(text, is_markup, |letter| format!("\\{letter}"))
}

/// What DokuWiki formats, links or replaces, though each of its letters alone is harmless.
const DOKUWIKI_SEQUENCES: [&str; 17] = [
    "((", "))", "//", "__", "%%", "--", "...", "(c)", "(r)", "(tm)", "www.", "ftp.", "8-", "m(",
    "lol", "fixme", "deleteme",
];

/// DokuWiki has no escape character, only two ways to switch markup off. Each hides the other.
pub fn dokuwiki(text: &str) -> String {
    let text = one_line(text);
    let is_harmless = |letter: char| letter.is_alphanumeric() || " .,-–_/()°%".contains(letter);
    let lower_case = text.to_ascii_lowercase();
    let has = |sequence: &&str| lower_case.contains(sequence);
    if text.chars().all(is_harmless) && !DOKUWIKI_SEQUENCES.iter().any(has) {
        return text;
    }
    let pieces = text.split('%').map(|piece| {
        if piece.is_empty() {
            String::new()
        } else {
            format!("%%{piece}%%")
        }
    });
    pieces.collect::<Vec<_>>().join("<nowiki>%</nowiki>")
}

/// BBCode has no escape that every forum knows, so a square bracket becomes its full-width twin.
pub fn bbcode(text: &str) -> String {
    one_line(text).replace('[', "［").replace(']', "］")
}

/// What a spreadsheet's formula can begin with. Some take the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// One field. Text that a spreadsheet would run as a formula gets an apostrophe in front. So does
/// such text after a semicolon, which is where many countries' spreadsheets start a new cell.
///
/// A range gets a plain hyphen, since spreadsheets often take a CSV file for the system's encoding.
pub fn csv(text: &str) -> String {
    let as_text = |cell: &str| {
        let start = cell.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_formula = start.starts_with(FORMULA_STARTS);
        format!("{}{cell}", if is_formula { "'" } else { "" })
    };
    let text = one_line(text).replace('–', "-");
    let text = text.split(';').map(as_text).collect::<Vec<_>>().join(";");
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// A JSON string, with its quotes.
pub fn json(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}
