//! A wiki's article that was written with Hangtime, as the wiki's tests last made it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use hangtime_figure::escape;

use crate::folder::{Folder, Page};

pub const STEM: &str = "wiki-article";
/// What stands for the site's address in the article's files.
const PLACEHOLDER: &str = "https://example.org/hangtime/";
const LEAD: &str = "An example of a wiki's article. Its figures, table, formulas and references were pasted \
                    from Share into MediaWiki, with nothing retyped, cropped or redrawn.";

pub fn write(sources: &Path, folder: &Folder) -> Result<()> {
    for entry in fs::read_dir(sources)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".png") {
            folder.write(&name, fs::read(sources.join(&name))?)?;
        }
    }
    let article = fs::read_to_string(sources.join("rendered.txt"))?.replace(PLACEHOLDER, "../");
    let address = folder.site.map_or(PLACEHOLDER.into(), |site| site.file(""));
    let wikitext =
        fs::read_to_string(sources.join("article.wikitext"))?.replace(PLACEHOLDER, &address);
    folder.write(&format!("{STEM}.txt"), wikitext)?;
    let body = format!(
        "<h1>Strafe jumping</h1>\n<p class=\"lead\">{} <a href=\"{STEM}.txt\">Its wikitext</a> · \
         <a href=\"../manual/articles.html\">Writing an article</a></p>\n<div class=\"wiki\">\n{article}</div>\n",
        escape::html(LEAD)
    );
    let page = Page {
        title: "Strafe jumping, as a wiki's article",
        description: LEAD,
        body: &body,
        ..Page::default()
    };
    folder.write_page(STEM, &page)
}
