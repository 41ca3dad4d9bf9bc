//! The text in which a server gives its settings and its players' names.

/// Longer than the games allow a name or a map's, with room to spare.
const MAX_LETTERS: usize = 80;

/// A configstring of the form `\key\value\key\value`.
#[derive(Clone, Copy)]
pub(crate) struct Settings<'a>(pub &'a [u8]);

impl<'a> Settings<'a> {
    pub fn get(self, key: &str) -> Option<&'a [u8]> {
        let pairs = self.0.strip_prefix(b"\\").unwrap_or(self.0);
        let mut pieces = pairs.split(|&byte| byte == b'\\');
        while let Some((name, value)) = pieces.next().zip(pieces.next()) {
            if name.eq_ignore_ascii_case(key.as_bytes()) {
                return Some(value);
            }
        }
        None
    }

    pub fn text(self, key: &str) -> Option<String> {
        let text = plain_text(self.get(key)?);
        Some(text.chars().take(MAX_LETTERS).collect())
    }

    pub fn lower_case(self, key: &str) -> Option<String> {
        Some(self.text(key)?.to_lowercase())
    }

    /// As in the game, a value that is no number counts as 0.
    pub fn number(self, key: &str) -> Option<i32> {
        Some(self.text(key)?.parse::<f64>().unwrap_or(0.0) as i32)
    }

    pub fn is_on(self, key: &str) -> bool {
        self.number(key).is_some_and(|value| value != 0)
    }

    /// Whether a word is anywhere in a value, however long that is.
    pub fn mentions(self, key: &str, word: &str) -> bool {
        let value = self.get(key).map(plain_text);
        value.is_some_and(|value| value.to_lowercase().contains(word))
    }
}

/// Without colour codes or control characters.
pub(crate) fn plain_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut letters = text.chars();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        if letter == '^' && !letters.as_str().is_empty() {
            // OSP's ^x is followed by a colour of six hexadecimal digits.
            let takes_colour = matches!(letters.next(), Some('x' | 'X'));
            let colour = letters.clone().take(6).filter(char::is_ascii_hexdigit);
            if takes_colour && colour.count() == 6 {
                letters.nth(5);
            }
        } else if !letter.is_control() {
            plain.push(letter);
        }
    }
    plain.trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_codes_and_control_characters_are_removed() {
        for (written, read) in [
            (&b"^1Red^7 one"[..], "Red one"),
            (b"^xFF00a0glow^n", "glow"),
            (b"^xylo", "ylo"),
            (b"hat^", "hat^"),
            (b"\x1b[2Jbell\x07", "[2Jbell"),
            (b"caf\xc3\xa9 \xff", "café \u{fffd}"),
        ] {
            assert_eq!(plain_text(written), read);
        }
    }
}
