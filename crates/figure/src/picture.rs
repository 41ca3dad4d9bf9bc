//! A figure as a picture that leaves the page.

use crate::prose::fnv;
use crate::{Figure, Mark};

/// The width of a picture whose author has chosen none.
pub const PICTURE_WIDTH: f64 = 880.0;
const MAX_STEM_LETTERS: usize = 48;

impl Figure {
    /// The width that its picture is laid out for, and should be shown at.
    pub fn picture_width(&self) -> f64 {
        self.width.unwrap_or(PICTURE_WIDTH)
    }

    /// Takes away what only a page has a use for: the handles, and the room for things to move in.
    pub fn ready_for_print(&mut self) {
        for panel in &mut self.panels {
            panel
                .marks
                .retain(|mark| !matches!(mark, Mark::Handle { .. }));
            panel.is_editable = false;
            if let Some(close) = panel.still_framing.take() {
                [panel.x.min, panel.x.max] = close.x.map(Some);
                [panel.y.min, panel.y.max] = close.y.map(Some);
                panel.height = close.height;
            }
        }
    }

    /// A name for downloads, without an extension. It is the same whenever the picture's link is, and
    /// differs when that does, so that two figures don't overwrite each other in a wiki.
    pub fn file_stem(&self) -> String {
        let is_caption = |pair: &str| pair.starts_with("caption=");
        let is_unsaid = |pair: &str| pair.starts_with("title=") || pair.starts_with("sha256=");
        let words = self.link_without(|pair| is_caption(pair) || is_unsaid(pair));
        let letters = words
            .trim_start_matches("view=")
            .trim_start_matches("map&")
            .chars()
            .take(MAX_STEM_LETTERS);
        let words: String = letters
            .map(|letter| {
                if letter.is_ascii_alphanumeric() {
                    letter
                } else {
                    '-'
                }
            })
            .collect();
        let hash = fnv(&self.link_without(is_caption));
        format!("hangtime-{}-{:04x}", words.trim_matches('-'), hash >> 16)
    }

    /// The link for an article's reader, who should get the title and the sentence that a picture may lack.
    pub(crate) fn readers_link(&self) -> String {
        self.link_without(|pair| {
            matches!(pair, "title=none" | "subtitle=none")
                || pair.starts_with("caption=")
                || pair.starts_with("width=")
        })
    }

    fn link_without(&self, is_left_out: impl Fn(&str) -> bool) -> String {
        let kept = self.link.split('&').filter(|pair| !is_left_out(pair));
        kept.collect::<Vec<_>>().join("&")
    }
}
