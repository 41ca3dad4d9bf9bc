//! Where each game's constants and rules stand in its original source, or how else they are known.
//!
//! `rules.csv` has a line for each. `more-rules.csv` adds a few functions, by their files alone.
//!
//! ```
//! use hangtime_core::Game;
//!
//! let gravity = hangtime_sources::footnote(Game::Quake3, "gravity").unwrap();
//! assert_eq!(gravity.brief, "g_main.c:143");
//! assert!(gravity.code.unwrap().address().ends_with("/code/game/g_main.c#L143"));
//! ```

#![warn(missing_docs)]

use hangtime_core::Game;
use hangtime_figure::{Code, Footnote};

struct Entry {
    game: &'static str,
    rule: &'static str,
    /// The repository, the commit and the path. They are empty for a game whose source is closed.
    file: &'static [&'static str; 3],
    line: Option<u16>,
    symbol: &'static str,
    note: &'static str,
}

static ENTRIES: &[Entry] = &include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// Where a game has the rule of this name, if the tables list it.
pub fn footnote(game: Game, rule: &str) -> Option<Footnote> {
    let is_asked = |entry: &&Entry| entry.rule == rule && entry.game == game.profile().name;
    let entry = ENTRIES.iter().find(is_asked)?;
    let [repository, commit, path] = *entry.file;
    let code = (!path.is_empty()).then(|| Code {
        repository: repository.into(),
        commit: commit.into(),
        path: path.into(),
        line: entry.line,
        symbol: entry.symbol.into(),
    });
    Some(Footnote {
        brief: code
            .as_ref()
            .map_or_else(|| how_known(entry.note).into(), Code::place),
        game: game.profile().short_label().into(),
        text: entry.note.into(),
        code,
    })
}

fn how_known(note: &str) -> &'static str {
    if note.contains("not measured") {
        "not measured"
    } else if note.starts_with("Fitted") {
        "fitted to demos"
    } else {
        "seen in demos"
    }
}
