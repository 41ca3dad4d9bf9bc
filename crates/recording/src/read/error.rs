//! Why a file can't be read.

/// Why a file is not a recording.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    /// From 1. A fault of the file as a whole has none.
    pub line: Option<usize>,
    /// What is wrong there, and what is allowed.
    pub cause: String,
}

impl ReadError {
    pub(crate) fn whole(cause: String) -> Self {
        Self { line: None, cause }
    }

    /// Says which part of the file the error is in.
    pub(crate) fn within(self, part: &str) -> Self {
        Self {
            cause: format!("{part}: {}", self.cause),
            ..self
        }
    }
}

pub(crate) type Read<T> = Result<T, ReadError>;

/// The start of some text, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    let first_line = text.lines().next().unwrap_or_default();
    let shown: String = first_line.chars().take(40).collect();
    match shown.len() < text.len() {
        true => shown + "…",
        false => shown,
    }
}
