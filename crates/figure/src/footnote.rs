//! How a value is known.

use serde::{Deserialize, Serialize};

use crate::prose::Prose;

/// How one value is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Footnote {
    /// A word or two, to stand by the value: "g_main.c:143", or "fitted to demos".
    pub brief: String,
    /// The game that it is about, unless it is about any.
    pub game: String,
    /// One or more sentences.
    pub text: String,
    /// Where it stands, if the game's source is open.
    pub code: Option<Code>,
}

/// A place in a game's original source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    /// Its owner and name on GitHub.
    pub repository: String,
    /// The whole hash, so that a link to it never moves.
    pub commit: String,
    /// The file, from the repository's root.
    pub path: String,
    /// With none, only the file is known.
    pub line: Option<u16>,
    /// The function, variable or constant that is there.
    pub symbol: String,
}

impl Footnote {
    /// "Quake III: g_gravity, g_main.c:143. A server setting."
    pub fn plain(&self) -> String {
        self.written(str::to_string, Code::name)
    }

    /// The same, with a link on the place.
    pub(crate) fn written_in(&self, prose: Prose) -> String {
        self.written(
            |text| prose.text(text),
            |code| prose.link(&code.name(), &code.address()),
        )
    }

    fn written(&self, text: impl Fn(&str) -> String, place: impl Fn(&Code) -> String) -> String {
        let mut written = String::new();
        if !self.game.is_empty() {
            written += &(text(&self.game) + ": ");
        }
        if let Some(code) = &self.code {
            written += &(place(code) + ". ");
        }
        written + &text(&self.text)
    }
}

impl Code {
    /// The web address of its line.
    pub fn address(&self) -> String {
        let line = self.line.map_or(String::new(), |line| format!("#L{line}"));
        format!(
            "https://github.com/{}/blob/{}/{}{line}",
            self.repository, self.commit, self.path
        )
    }

    /// "g_main.c:143".
    pub fn place(&self) -> String {
        let file = self.path.rsplit('/').next().unwrap_or_default();
        self.line
            .map_or(file.into(), |line| format!("{file}:{line}"))
    }

    /// "g_gravity, g_main.c:143".
    pub fn name(&self) -> String {
        format!("{}, {}", self.symbol, self.place())
    }
}
