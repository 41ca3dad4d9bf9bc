//! Fonts, and fitting text to a width.

/// The size and weight of some text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// In layout pixels.
    pub size: f64,
    /// Bold or regular.
    pub bold: bool,
}

impl Font {
    pub(crate) const TITLE: Self = Self {
        size: 21.0,
        bold: true,
    };
    pub(crate) const READING: Self = Self {
        size: 16.0,
        bold: true,
    };
    pub(crate) const SENTENCE: Self = Self {
        size: 13.5,
        bold: false,
    };
    pub(crate) const PLAIN: Self = Self {
        size: 12.0,
        bold: false,
    };
    pub(crate) const STRONG: Self = Self {
        size: 12.0,
        bold: true,
    };
    pub(crate) const SMALL: Self = Self {
        size: 11.0,
        bold: false,
    };

    pub(crate) fn line_height(self) -> f64 {
        (self.size * 1.4).round()
    }
}

/// What a backend knows about its text. Plotters' own estimate needs a page to measure in.
pub trait Typesetter {
    /// The font family, as CSS writes it.
    fn family(&self) -> &str;

    /// The text's width, in layout pixels.
    fn width(&self, text: &str, font: Font) -> f64;

    /// What a font's size must be multiplied by to come out right on this backend.
    fn size_factor(&self) -> f64 {
        1.0
    }
}

/// Breaks at spaces, and inside a word only when it alone is too long.
pub(crate) fn wrap(text: &str, font: Font, width: f64, typesetter: &dyn Typesetter) -> Vec<String> {
    let fits = |line: &str| typesetter.width(line, font) <= width;
    if fits(text) {
        return Some(text.to_string())
            .filter(|text| !text.is_empty())
            .into_iter()
            .collect();
    }
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split_whitespace() {
        if !line.is_empty() {
            if fits(&format!("{line} {word}")) {
                line = format!("{line} {word}");
                continue;
            }
            lines.push(std::mem::take(&mut line));
        }
        let whole = fits(word);
        for letter in word.chars() {
            if !whole && !line.is_empty() && !fits(&format!("{line}{letter}")) {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
    }
    lines.push(line);
    lines
}

/// Text that must keep to one line: in smaller type if need be, and at last cut short.
pub(crate) fn fitted(text: &str, width: f64, typesetter: &dyn Typesetter) -> (String, Font) {
    if typesetter.width(text, Font::PLAIN) <= width {
        return (text.into(), Font::PLAIN);
    }
    let ellipsis = typesetter.width("…", Font::SMALL);
    let fits = typesetter.width(text, Font::SMALL) <= width;
    let lines = wrap(text, Font::SMALL, width - ellipsis, typesetter);
    match lines.first().filter(|_| !fits) {
        Some(first) => (format!("{first}…"), Font::SMALL),
        None => (text.into(), Font::SMALL),
    }
}
