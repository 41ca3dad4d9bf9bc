//! A folder of the site, and the frame that its pages share.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use hangtime_figure::{Site, escape};

pub struct Folder<'a> {
    name: &'static str,
    path: PathBuf,
    frame: String,
    pub site: Option<&'a Site>,
}

#[derive(Default)]
pub struct Page<'a> {
    /// Plain text.
    pub title: &'a str,
    /// Plain text, for search engines and the link card.
    pub description: &'a str,
    /// The file of the link card's picture, in the same folder.
    pub image: Option<&'a str>,
    /// HTML.
    pub body: &'a str,
}

impl<'a> Folder<'a> {
    /// `frame` is written as if for a page at the top of the site.
    pub fn create(
        dist: &Path,
        name: &'static str,
        frame: &str,
        site: Option<&'a Site>,
    ) -> Result<Self> {
        let path = dist.join(name);
        fs::create_dir_all(&path)?;
        let frame = frame
            .replace("href=\"", "href=\"../")
            .replace("src=\"", "src=\"../")
            .replace(
                &format!("href=\"../{name}/index.html\">"),
                "href=\"index.html\" aria-current=\"true\">",
            );
        Ok(Self {
            name,
            path,
            frame,
            site,
        })
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.path.join(file), bytes)?)
    }

    pub fn write_page(&self, stem: &str, page: &Page) -> Result<()> {
        let file = format!("{stem}.html");
        let html = self
            .frame
            .replace("%TITLE%", &escape::html(page.title))
            .replace("<!-- head -->", &self.link_card(&file, page))
            .replace("<!-- body -->", page.body);
        self.write(&file, html)
    }

    /// The folder's first page: its entries, under a heading and a line of plain text.
    pub fn write_index(&self, title: &str, lead: &str, entries: &str) -> Result<()> {
        let [heading, line] = [title, lead].map(escape::html);
        let page = Page {
            title,
            description: lead,
            image: None,
            body: &format!("<h1>{heading}</h1>\n<p class=\"lead\">{line}</p>\n{entries}"),
        };
        self.write_page("index", &page)
    }

    fn link_card(&self, file: &str, page: &Page) -> String {
        let mut tags = vec![
            ("name=\"description\"", page.description),
            ("property=\"og:type\"", "article"),
            ("property=\"og:site_name\"", "Hangtime"),
            ("property=\"og:title\"", page.title),
            ("property=\"og:description\"", page.description),
        ];
        let url = self.address(file);
        tags.extend(url.as_deref().map(|url| ("property=\"og:url\"", url)));
        // Link cards need whole addresses. Without the site's, a relative one is the best there is.
        let image = page
            .image
            .map(|image| self.address(image).unwrap_or_else(|| image.into()));
        if let Some(image) = &image {
            tags.extend([
                ("name=\"twitter:card\"", "summary_large_image"),
                ("property=\"og:image\"", image),
                ("property=\"og:image:alt\"", page.description),
            ]);
        }
        let tag = |&(name, text): &(&str, &str)| {
            format!("<meta {name} content=\"{}\">\n", escape::html(text))
        };
        tags.iter().map(tag).collect()
    }

    fn address(&self, file: &str) -> Option<String> {
        Some(self.site?.file(&format!("{}/{file}", self.name)))
    }
}
