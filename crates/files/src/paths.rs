//! The paths of a user's files, as any system or archiver writes them.

/// A path's folders and its name, with each `.` and `..` followed.
pub fn parts(path: &str) -> Vec<&str> {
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

/// A path without its folders.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Whether a file's name, or that of a folder on its path, begins with a dot.
pub fn is_hidden(path: &str) -> bool {
    parts(path).iter().any(|part| part.starts_with('.'))
}

/// Whether a file is macOS's resource fork of another, or Emacs's lock on one.
pub(crate) fn is_companion(path: &str) -> bool {
    let name = file_name(path);
    name.starts_with("._") || name.starts_with(".#")
}
