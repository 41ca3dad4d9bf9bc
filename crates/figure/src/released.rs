//! What an earlier release exported. Programs match on these lists, so they can't grow.

#![expect(deprecated)]

use crate::{Figure, Site, SnippetMarkup, TableMarkup};

/// A way of writing a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `TableMarkup`"]
pub enum TableFormat {
    /// Lined up with spaces, for a terminal.
    Text,
    /// For spreadsheets, with more decimals than a reader is shown.
    Csv,
    /// A list of objects, with the same decimals as CSV.
    Json,
    /// As GitHub reads it.
    Markdown,
    /// For MediaWiki.
    Wikitext,
    /// In DokuWiki's own syntax.
    DokuWiki,
}

impl TableFormat {
    /// Each with its name on the command line and in the API.
    pub const NAMED: [(&str, Self); 6] = [
        ("text", Self::Text),
        ("csv", Self::Csv),
        ("json", Self::Json),
        ("markdown", Self::Markdown),
        ("wikitext", Self::Wikitext),
        ("dokuwiki", Self::DokuWiki),
    ];
}

/// A kind of markup that puts a figure in an article.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated = "use `SnippetMarkup`"]
pub enum Snippet {
    /// An uploaded image with a caption, in wikitext.
    MediaWiki,
    /// The same for DokuWiki.
    DokuWiki,
    /// The same in Markdown.
    Markdown,
    /// The same in HTML.
    Html,
    /// A live chart in a frame.
    Iframe,
    /// A live chart as `<hangtime-chart>`.
    Element,
    /// A live chart in a MediaWiki that has the gadget.
    Template,
}

impl Snippet {
    /// Each with its name on the command line and in the API.
    pub const NAMED: [(&str, Self); 7] = [
        ("mediawiki", Self::MediaWiki),
        ("dokuwiki", Self::DokuWiki),
        ("markdown", Self::Markdown),
        ("html", Self::Html),
        ("iframe", Self::Iframe),
        ("element", Self::Element),
        ("template", Self::Template),
    ];
}

impl Figure {
    /// The table as text, ending in a line break.
    #[deprecated = "use `table_in`"]
    pub fn table_as(&self, format: TableFormat) -> String {
        self.table_in(match format {
            TableFormat::Text => TableMarkup::Text,
            TableFormat::Csv => TableMarkup::Csv,
            TableFormat::Json => TableMarkup::Json,
            TableFormat::Markdown => TableMarkup::Markdown,
            TableFormat::Wikitext => TableMarkup::Wikitext,
            TableFormat::DokuWiki => TableMarkup::DokuWiki,
        })
    }

    /// Markup that puts the figure in an article.
    #[deprecated = "use `snippet_in`"]
    pub fn snippet(&self, kind: Snippet, site: &Site) -> String {
        let markup = match kind {
            Snippet::MediaWiki => SnippetMarkup::MediaWiki,
            Snippet::DokuWiki => SnippetMarkup::DokuWiki,
            Snippet::Markdown => SnippetMarkup::Markdown,
            Snippet::Html => SnippetMarkup::Html,
            Snippet::Iframe => SnippetMarkup::Iframe,
            Snippet::Element => SnippetMarkup::Element,
            Snippet::Template => SnippetMarkup::Template,
        };
        self.snippet_in(markup, site, &[])
    }
}
