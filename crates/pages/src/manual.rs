//! The manual: each page of `docs/` and the changelog, under the README's table of them.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::folder::{Folder, Page};
use crate::markdown;

pub fn write(project: &Path, folder: &Folder) -> Result<()> {
    let docs = project.join("docs");
    for entry in fs::read_dir(&docs)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(stem) = name.strip_suffix(".md") {
            write_page(folder, stem, &fs::read_to_string(docs.join(&name))?, &docs)?;
        }
    }
    let changelog = fs::read_to_string(project.join("CHANGELOG.md"))?;
    write_page(folder, "CHANGELOG", &changelog, project)?;
    let readme = fs::read_to_string(project.join("README.md"))?;
    let (_, rest) = readme
        .split_once("## Manual")
        .context("the README has no section \"Manual\"")?;
    let contents = rest.split("\n## ").next().unwrap_or_default();
    write_page(folder, "index", &format!("# Manual{contents}"), project)
}

/// The text's links start from `base`.
fn write_page(folder: &Folder, stem: &str, text: &str, base: &Path) -> Result<()> {
    let mut events = Vec::new();
    let mut is_unlinked = false;
    for mut event in markdown::parse(text) {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. }) => {
                let Some(address) = on_the_site(folder, dest_url, base)? else {
                    is_unlinked = true;
                    continue;
                };
                *dest_url = address.into();
            }
            Event::End(TagEnd::Link) if std::mem::take(&mut is_unlinked) => continue,
            _ => {}
        }
        events.push(event);
    }
    let page = Page {
        title: &markdown::title(&events),
        description: &markdown::lead(&events),
        body: &markdown::html(&events),
        ..Page::default()
    };
    folder.write_page(stem, &page)
}

/// Where a link leads on the site. A file of the project is copied there, but a folder has no place.
fn on_the_site(folder: &Folder, link: &str, base: &Path) -> Result<Option<String>> {
    if link.starts_with('#') || link.contains("://") {
        return Ok(Some(link.into()));
    }
    let name = link.rsplit('/').next().unwrap_or_default();
    if let Some((stem, anchor)) = name.split_once(".md") {
        let section = if link.contains("guide/") {
            "../guide/"
        } else {
            ""
        };
        return Ok(Some(format!("{section}{stem}.html{anchor}")));
    }
    let path = base.join(link);
    if path.is_dir() {
        return Ok(None);
    }
    // As text, a browser shows it, whatever kind of file it is.
    let copy = format!("{name}.txt");
    let bytes = fs::read(path).with_context(|| format!("the manual links to {link}"))?;
    folder.write(&copy, bytes)?;
    Ok(Some(copy))
}
