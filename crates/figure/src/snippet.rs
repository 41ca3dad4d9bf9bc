//! Markup that puts a figure in an article, or cites it.

use crate::prose::Prose;
use crate::{Figure, Panel, PanelKind, Site, escape};

/// A kind of markup that puts a figure in an article.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnippetMarkup {
    /// An uploaded image with a caption, in wikitext.
    MediaWiki,
    /// An uploaded image with a caption, in DokuWiki's syntax.
    DokuWiki,
    /// An image with a caption, in Markdown.
    Markdown,
    /// An image with a caption, as a `<figure>`.
    Html,
    /// An image with a caption, for a forum.
    BbCode,
    /// A live chart in a frame.
    Iframe,
    /// A live chart as `<hangtime-chart>`.
    Element,
    /// A live chart in a MediaWiki that has the gadget.
    Template,
    /// A citation, as MediaWiki's footnote.
    Ref,
    /// The same as plain text.
    Citation,
    /// The description page of the uploaded image, in wikitext.
    FilePage,
}

impl SnippetMarkup {
    /// Each with its name on the command line and in the API.
    pub const NAMED: &[(&str, Self)] = &[
        ("mediawiki", Self::MediaWiki),
        ("dokuwiki", Self::DokuWiki),
        ("markdown", Self::Markdown),
        ("html", Self::Html),
        ("bbcode", Self::BbCode),
        ("iframe", Self::Iframe),
        ("element", Self::Element),
        ("template", Self::Template),
        ("ref", Self::Ref),
        ("citation", Self::Citation),
        ("file-page", Self::FilePage),
    ];
}

/// A picture up to this wide has room for an article's text beside it.
const MAX_FLOATED_WIDTH: f64 = 400.0;

impl Figure {
    /// The image snippets name the PNG, since that is what every wiki accepts. A live chart lets its
    /// reader change the settings that `sliders` names.
    pub fn snippet_in(&self, kind: SnippetMarkup, site: &Site, sliders: &[&str]) -> String {
        let with_sliders = |before: &str, escape: fn(&str) -> String, after: &str| match sliders {
            [] => String::new(),
            names => format!("{before}{}{after}", escape(&names.join(","))),
        };
        let image = format!("{}.png", self.file_stem());
        let address = site.explorer(&self.readers_link());
        let width = self.picture_width();
        let caption = |prose: Prose| {
            format!(
                "{} Source: {}.",
                prose.text(&self.caption),
                prose.link("Hangtime", &address)
            )
        };
        match kind {
            SnippetMarkup::MediaWiki => {
                let place = if width > MAX_FLOATED_WIDTH {
                    "|center"
                } else {
                    ""
                };
                let (alt, caption) = (escape::wikitext(&self.sentence), caption(Prose::Wikitext));
                format!("[[File:{image}|thumb{place}|{width}px|alt={alt}|{caption}]]\n")
            }
            SnippetMarkup::DokuWiki => {
                // Nothing can be escaped inside an image's braces.
                let alt = escape::one_line(&self.sentence).replace(['{', '}', '|', '[', ']'], " ");
                format!(
                    "{{{{:{image}?{width}|{alt}}}}}\n\n{}\n",
                    caption(Prose::DokuWiki)
                )
            }
            SnippetMarkup::Markdown if self.width.is_none() => {
                let (alt, caption) = (escape::markdown(&self.sentence), caption(Prose::Markdown));
                format!("[![{alt}]({image})]({address})\n\n{caption}\n")
            }
            // Markdown's own image fills the column, and can't be given a width.
            SnippetMarkup::Markdown => {
                let [href, alt] = [&address, &self.sentence].map(|text| escape::html(text));
                format!(
                    "<a href=\"{href}\"><img src=\"{image}\" alt=\"{alt}\" width=\"{width}\"></a>\n\n{}\n",
                    caption(Prose::Markdown)
                )
            }
            SnippetMarkup::Html => {
                let (alt, caption) = (escape::html(&self.sentence), caption(Prose::Html));
                format!(
                    "<figure>\n  <img src=\"{image}\" alt=\"{alt}\" width=\"{width}\">\n  \
                     <figcaption>{caption}</figcaption>\n</figure>\n"
                )
            }
            SnippetMarkup::BbCode => {
                format!(
                    "[url={address}][img]{image}[/img][/url]\n{}\n",
                    caption(Prose::BbCode)
                )
            }
            SnippetMarkup::Iframe => {
                let source = escape::html(&site.file(&format!("embed.html?{}", self.link)));
                let source = source + &with_sliders("&amp;sliders=", escape::html, "");
                let title = escape::html(&self.title);
                let height = self.frame_height(sliders);
                format!(
                    "<iframe src=\"{source}\" title=\"{title}\" width=\"100%\" height=\"{height}\" \
                     frameborder=\"0\" loading=\"lazy\"></iframe>\n"
                )
            }
            SnippetMarkup::Element => {
                let [script, link, address, sentence] = [
                    &site.file("hangtime-chart.js"),
                    &self.link,
                    &address,
                    &self.sentence,
                ]
                .map(|text| escape::html(text));
                let sliders = with_sliders(" sliders=\"", escape::html, "\"");
                format!(
                    "<script type=\"module\" src=\"{script}\"></script>\n\
                     <hangtime-chart link=\"{link}\"{sliders}>\n  \
                     <a href=\"{address}\">{sentence}</a>\n</hangtime-chart>\n"
                )
            }
            SnippetMarkup::Template => {
                let sliders = with_sliders("|sliders=", escape::wikitext, "");
                format!("{{{{Hangtime|link={}{sliders}}}}}\n", self.link)
            }
            SnippetMarkup::Ref => {
                format!("<ref>{}</ref>\n", self.citation_in(Prose::Wikitext, site))
            }
            SnippetMarkup::Citation => self.citation_in(Prose::Plain, site) + "\n",
            SnippetMarkup::FilePage => self.file_page(site),
        }
    }

    /// An embed fits any frame. In this one it needs little squeezing, at an article's width.
    fn frame_height(&self, sliders: &[&str]) -> usize {
        let inspector = if self.markers.is_empty() { 0 } else { 400 };
        let is_counted = |panel: &&Panel| panel.kind != PanelKind::Diagram;
        let charts = self.panels.iter().filter(is_counted).count();
        let transport = if self.motion().is_some() { 40 } else { 0 };
        let slider_count: usize = sliders.iter().map(|name| self.value_count(name)).sum();
        let bars = self.panels.iter().filter(|panel| panel.is_plain_bars());
        let rows: usize = bars.map(|panel| panel.y.rows.len()).sum();
        420 + (160 * charts).max(30 * rows) + transport + inspector + 70 * slider_count.div_ceil(2)
    }

    /// A setting that has a value for each series gets a slider for each.
    fn value_count(&self, name: &str) -> usize {
        let mut pairs = self.link.split('&').filter_map(|pair| pair.split_once('='));
        let pair = pairs.find(|&(given, _)| given == name);
        pair.map_or(1, |(_, values)| values.split(',').count())
    }
}
