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

fn replacing(text: &str, special: &str, escaped: fn(char) -> String) -> String {
    let mut result = String::with_capacity(text.len());
    for letter in one_line(text).chars() {
        if special.contains(letter) {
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
    replacing(text, "&<>\"'", entity)
}

/// For anywhere in wikitext but the start of a line.
pub fn wikitext(text: &str) -> String {
    replacing(text, "&<>\"'[]{}|=~!", entity)
        .replace("__", "&#95;&#95;")
        .replace("://", "&#58;//")
}

/// For Markdown, in a paragraph or a table's cell.
pub fn markdown(text: &str) -> String {
    replacing(text, "\\`*_[]{}<>&|#!~$@\"=", |letter| {
        format!("\\{letter}")
    })
}

/// DokuWiki has no escape character, only two ways to switch markup off. Each hides the other.
pub fn dokuwiki(text: &str) -> String {
    let text = one_line(text);
    let plain = |letter: char| letter.is_alphanumeric() || " .,-–".contains(letter);
    if text.chars().all(plain) {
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

/// One field. Text that a spreadsheet would run as a formula gets an apostrophe in front.
///
/// A range gets a plain hyphen, since spreadsheets often take a CSV file for the system's encoding.
pub fn csv(text: &str) -> String {
    let mut text = one_line(text).replace('–', "-");
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        text.insert(0, '\'');
    }
    if text.contains([',', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// A JSON string, with its quotes.
pub fn json(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}
