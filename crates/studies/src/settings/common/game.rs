//! Whose movement is run.

use hangtime_core::Game;

use crate::settings::{Choice, Setting, game_name};

pub(crate) static GAME: Setting<Game> = Setting::choice("game", "Game")
    .help("Whose movement is run.")
    .in_sentences(|game| format!("in {}", game_name(game)))
    .unsupported(&["cpm", "cpma", "promode", "quakelive", "ql"])
    .common(&[]);

impl Choice for Game {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn word(self) -> &'static str {
        self.profile().name
    }

    fn label(self) -> &'static str {
        self.profile().label
    }

    fn nicknames(self) -> &'static [&'static str] {
        self.profile().nicknames
    }
}
