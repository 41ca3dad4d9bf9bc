//! Knowing a file again by its contents. The build script shares this.

use std::hash::{DefaultHasher, Hasher};

/// A byte-order mark and the line endings don't count, since copying a file can change those.
pub(crate) fn fingerprint(file: &[u8]) -> u64 {
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let mut hasher = DefaultHasher::new();
    for line in text.trim_ascii_end().split(|&byte| byte == b'\n') {
        hasher.write(line.trim_ascii_end());
        hasher.write(b"\n");
    }
    hasher.finish()
}
