//! Whose movement is run.

use hangtime_core::{Family, Game};

use crate::settings::{Choice, Setting, Switch, game_name};

pub static GAME: Setting<Game> = Setting::choice("game", "Game")
    .help("Whose movement is run.")
    .switches(&[promode("df_promode"), promode("promode")])
    .in_sentences(|game| format!("in {}", game_name(game)))
    .common(&[])
    .place(crate::settings::Place::Main);

const fn promode(name: &'static str) -> Switch {
    Switch {
        name,
        off: "quake3",
        on: "cpm",
    }
}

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

    fn group(self) -> &'static str {
        match self.profile().family {
            Family::Earlier => "Before Quake III",
            Family::Wolfenstein => "Wolfenstein",
            Family::Quake3 => "Quake III and its heirs",
        }
    }
}
