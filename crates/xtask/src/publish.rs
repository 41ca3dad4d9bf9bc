//! From `web/` to a site whose scripts, styles and wasm are in a folder named for their contents.
//! So a cache or an open tab can lack a file after a deploy, but can never mix two builds.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

/// The folders of `web/` that only the site's own files refer to.
const INTERNAL: [&str; 5] = ["app", "figures", "lib", "styles", "wasm"];
/// The scripts that others load. Each stays where it is, as one line that names the version.
const ENTRY_POINTS: [&str; 2] = ["hangtime.js", "hangtime-chart.js"];

/// What several pages share.
const PARTS: &str = "parts";
/// The frame of the pages that `hangtime-pages` writes, which takes it away again.
const ARTICLE: &str = "parts/article.html";

pub fn versioned(web: &Path, dist: &Path) -> Result<()> {
    let mut files = Vec::new();
    for path in files_in(web)? {
        files.push((path.strip_prefix(web)?.to_path_buf(), fs::read(path)?));
    }
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("build-{:08x}", hasher.finish() as u32);

    for (path, bytes) in files {
        let is_entry_point = ENTRY_POINTS.iter().any(|name| path == Path::new(name));
        if is_entry_point {
            let line = format!("export * from \"./{version}/{}\";\n", path.display());
            write(&dist.join(&path), line.as_bytes())?;
        }
        if path.starts_with(PARTS) && path != Path::new(ARTICLE) {
            continue;
        } else if is_entry_point || INTERNAL.iter().any(|folder| path.starts_with(folder)) {
            write(&dist.join(&version).join(path), &bytes)?;
        } else if path.extension().is_some_and(|ending| ending == "html") {
            let page = with_parts(String::from_utf8(bytes)?, &web.join(PARTS))?;
            write(&dist.join(path), with_version(page, &version).as_bytes())?;
        } else {
            write(&dist.join(path), &bytes)?;
        }
    }
    Ok(())
}

/// Puts `name.html` in place of a line `<!-- name -->`. With `<!-- name: Text -->`, the part's link
/// of that text is the current one.
fn with_parts(page: String, parts: &Path) -> Result<String> {
    let mut whole = String::new();
    for line in page.split_inclusive('\n') {
        let comment = line
            .trim()
            .strip_prefix("<!-- ")
            .and_then(|rest| rest.strip_suffix(" -->"));
        let comment = comment.unwrap_or_default();
        let (name, current) = comment.split_once(": ").unwrap_or((comment, ""));
        let part = parts.join(format!("{name}.html"));
        whole += &if part.is_file() {
            let link = format!("\">{current}</a>");
            fs::read_to_string(part)?.replace(&link, &format!("\" aria-current=\"true{link}"))
        } else {
            line.into()
        };
    }
    Ok(whole)
}

fn with_version(page: String, version: &str) -> String {
    INTERNAL.iter().fold(page, |page, folder| {
        page.replace(&format!("=\"{folder}/"), &format!("=\"{version}/{folder}/"))
    })
}

/// The files in a folder and below it. They are in order of name, so that the same files always have the same version.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    Ok(fs::write(path, bytes)?)
}
