//! `hangtime-pages PROJECT DIST [SITE]` adds the guide, the examples, the manual and the suite's
//! archive to a built site.
//!
//! It is apart from the xtask so that the xtask needn't be rebuilt whenever a study changes.

mod examples;
mod figures;
mod folder;
mod guide;
mod manual;
mod markdown;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use hangtime_figure::Site;

use folder::Folder;

#[derive(Parser)]
struct Arguments {
    /// The folder that has `README.md`, `docs/` and `guide/`
    project: PathBuf,
    /// The built site
    dist: PathBuf,
    /// Its public address
    site: Option<Site>,
}

fn main() -> Result<()> {
    let Arguments {
        project,
        dist,
        site,
    } = Arguments::parse();
    let parts = dist.join("parts");
    let frame = fs::read_to_string(parts.join("article.html"))?;
    fs::remove_dir_all(parts)?;
    let folder = |name| Folder::create(&dist, name, &frame, site.as_ref());

    fs::write(dist.join("recordings.zip"), hangtime_suite::ARCHIVE)?;
    manual::write(&project, &folder("manual")?)?;
    guide::write(&project.join("guide"), &folder("guide")?)?;
    examples::write(&folder("examples")?)?;
    fs::write(
        dist.join("LICENSE-DejaVu.txt"),
        hangtime_charts::font_licence(),
    )?;
    if let Some(site) = site {
        // The explorer has no `og:url`, which would send every shared link to its bare address.
        let own_address = format!(
            "<meta name=\"hangtime-site\" content=\"{}\">",
            site.file("")
        );
        give_address(&dist.join("index.html"), &site, &own_address)?;
        let url = format!(
            "<meta property=\"og:url\" content=\"{}\">",
            site.file("figures.html")
        );
        give_address(&dist.join("figures.html"), &site, &url)?;
    }
    Ok(())
}

/// Gives a page one more tag, and its link card's image the whole address that cards need.
fn give_address(page: &Path, site: &Site, tag: &str) -> Result<()> {
    let image = "<meta property=\"og:image\" content=\"";
    let whole = format!("{tag}\n    {image}{}", site.file(""));
    Ok(fs::write(
        page,
        fs::read_to_string(page)?.replacen(image, &whole, 1),
    )?)
}
