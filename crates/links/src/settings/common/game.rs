//! Whose movement is run.

use hangtime_core::{Family, Game};

use crate::settings::{Aspect, Choice, Kind, Names, Place, Series, Setting, Switch};

pub static GAME: Setting<Game> = Setting::choice("game", "Game")
    .help("Whose movement is run.")
    .switches(&[promode("df_promode"), promode("promode")])
    .in_sentences(|game: Game| format!("in {}", game.profile().short_label()))
    .common(&[Aspect::Series])
    .place(Place::Main);

pub static GAMES: Setting<Vec<String>> =
    Setting::of_kind("games", "Games", Kind::Several(by_descent))
        .help("The games to compare, a row each.")
        .derived("all of them", |_| {
            by_descent().iter().map(|names| names.word.into()).collect()
        })
        .whole_figure()
        .common(&[Aspect::Games])
        .place(Place::Main);

/// Each game after the one that it comes from.
fn by_descent() -> Vec<Names> {
    use Game::*;
    let games = [
        Quake,
        QuakeWorld,
        Quake2,
        Quake3,
        Cpm,
        Cpma,
        QuakeLive,
        OpenArena,
        Trepidation,
        EliteForce,
        Rtcw,
        EnemyTerritory,
        EtLegacy,
    ];
    games.map(Names::of).into()
}

/// The games that a figure is about, each once.
pub fn games_of(all: &[Series]) -> Vec<Game> {
    if GAMES.is_in(all[0].scope) {
        let named = |word: &String| Game::all().find(|game| game.word() == word);
        return all[0].get(&GAMES).iter().filter_map(named).collect();
    }
    let mut games = Vec::new();
    for series in all {
        if !games.contains(&series.game) {
            games.push(series.game);
        }
    }
    games
}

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
