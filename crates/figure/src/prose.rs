//! Running text with links in it, in each markup that has both.

use crate::escape;

/// A markup for running text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prose {
    /// No markup. A link is only its words.
    Plain,
    /// MediaWiki's.
    Wikitext,
    /// DokuWiki's.
    DokuWiki,
    /// As GitHub reads it.
    Markdown,
    /// For any page.
    Html,
    /// For a forum.
    BbCode,
}

impl Prose {
    /// Any text, as text.
    pub fn text(self, text: &str) -> String {
        match self {
            Self::Plain => escape::one_line(text),
            Self::Wikitext => escape::wikitext(text),
            Self::DokuWiki => escape::dokuwiki(text),
            Self::Markdown => escape::markdown(text),
            Self::Html => escape::html(text),
            Self::BbCode => escape::bbcode(text),
        }
    }

    /// The words and the address must be Hangtime's own, which have no brackets or bars.
    pub(crate) fn link(self, words: &str, address: &str) -> String {
        match self {
            Self::Plain => words.into(),
            Self::Wikitext => format!("[{address} {words}]"),
            Self::DokuWiki => format!("[[{address}|{words}]]"),
            Self::Markdown => format!("[{words}]({address})"),
            Self::Html => format!("<a href=\"{}\">{words}</a>", escape::html(address)),
            Self::BbCode => format!("[url={address}]{words}[/url]"),
        }
    }
}

/// A hash that is the same everywhere and in every release, since articles keep the names made of it.
pub(crate) fn fnv(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// A note's name. It follows from its text, so that a wiki joins like notes, and only those.
pub(crate) fn note_name(note: &str) -> String {
    format!("hangtime-{:08x}", fnv(note))
}

/// MediaWiki's footnote, with this wikitext in it.
pub(crate) fn wiki_ref(note: &str) -> String {
    format!("<ref name=\"{}\">{note}</ref>", note_name(note))
}
