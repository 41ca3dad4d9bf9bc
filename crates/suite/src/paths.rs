//! The paths of a user's files, as any system or archiver writes them.

/// Its folders and its name, with each `.` and `..` followed.
pub(crate) fn parts(path: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts
}

/// The name without its endings, and then each folder above it. A zip counts as a folder.
pub(crate) fn parts_from_end(path: &str) -> Vec<String> {
    let path = path.to_lowercase();
    let mut parts = parts(&path).into_iter().rev();
    let name = parts.next().unwrap_or_default();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let folders = parts.map(|folder| folder.trim_end_matches(".zip"));
    let all = std::iter::once(stem.trim_end_matches(".json")).chain(folders);
    all.map(String::from).collect()
}

pub(crate) fn ends_in(name: &str, endings: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

pub(crate) fn is_hidden(path: &str) -> bool {
    parts(path).iter().any(|part| part.starts_with('.'))
}

/// Whether it is macOS's resource fork of another file, or Emacs's lock on one.
pub(crate) fn is_companion(path: &str) -> bool {
    let name = parts(path).pop().unwrap_or_default();
    name.starts_with("._") || name.starts_with(".#")
}
