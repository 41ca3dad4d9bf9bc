//! Markup that puts a figure in an article.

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
    ];
}

const LINK_TEXT: &str = "Explore it in Hangtime";

impl Figure {
    /// The image snippets name the PNG, since that is what every wiki accepts. A live chart lets its
    /// reader change the settings that `sliders` names.
    pub fn snippet_in(&self, kind: SnippetMarkup, site: &Site, sliders: &[&str]) -> String {
        let with_sliders = |before: &str, escape: fn(&str) -> String, after: &str| match sliders {
            [] => String::new(),
            names => format!("{before}{}{after}", escape(&names.join(","))),
        };
        let image = format!("{}.png", self.file_stem());
        let address = site.explorer(&self.link);
        let words =
            |escape: fn(&str) -> String| (escape(self.title.trim()), escape(&self.sentence));
        match kind {
            SnippetMarkup::MediaWiki => {
                let (title, sentence) = words(escape::wikitext);
                format!(
                    "[[File:{image}|thumb|upright=2|alt={sentence}|\
                     '''{title}''' {sentence} [{address} {LINK_TEXT}].]]\n"
                )
            }
            SnippetMarkup::DokuWiki => {
                let (title, sentence) = words(escape::dokuwiki);
                // Nothing can be escaped inside an image's braces.
                let alt = escape::one_line(&self.sentence).replace(['{', '}', '|', '[', ']'], " ");
                format!(
                    "{{{{:{image}?720|{alt}}}}}\n\n\
                     **{title}** {sentence} [[{address}|{LINK_TEXT}]].\n"
                )
            }
            SnippetMarkup::Markdown => {
                let (title, sentence) = words(escape::markdown);
                format!(
                    "[![{sentence}]({image})]({address})\n\n\
                     **{title}** {sentence} [{LINK_TEXT}]({address}).\n"
                )
            }
            SnippetMarkup::Html => {
                let (title, sentence) = words(escape::html);
                let address = escape::html(&address);
                format!(
                    "<figure>\n  <img src=\"{image}\" alt=\"{sentence}\" width=\"720\">\n  \
                     <figcaption><b>{title}</b> {sentence} \
                     <a href=\"{address}\">{LINK_TEXT}</a>.</figcaption>\n</figure>\n"
                )
            }
            SnippetMarkup::BbCode => {
                let (title, sentence) = words(escape::bbcode);
                format!(
                    "[url={address}][img]{image}[/img][/url]\n\
                     [b]{title}[/b] {sentence} [url={address}]{LINK_TEXT}[/url].\n"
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
        }
    }

    /// An embed fits any frame. In this one it needs little squeezing, at an article's width.
    fn frame_height(&self, sliders: &[&str]) -> usize {
        let inspector = if self.markers.is_empty() { 0 } else { 400 };
        let is_counted = |panel: &&Panel| panel.kind != PanelKind::Diagram;
        let charts = self.panels.iter().filter(is_counted).count();
        let transport = if self.motion().is_some() { 40 } else { 0 };
        let slider_count: usize = sliders.iter().map(|name| self.value_count(name)).sum();
        420 + 160 * charts + transport + inspector + 70 * slider_count.div_ceil(2)
    }

    /// A setting that has a value for each series gets a slider for each.
    fn value_count(&self, name: &str) -> usize {
        let mut pairs = self.link.split('&').filter_map(|pair| pair.split_once('='));
        let pair = pairs.find(|&(given, _)| given == name);
        pair.map_or(1, |(_, values)| values.split(',').count())
    }
}
