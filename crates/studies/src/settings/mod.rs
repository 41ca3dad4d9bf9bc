//! What a setting is. `table.rs` lists them all, and that one table drives links, the page's
//! controls, the command line's help and the reference page.

mod decimal;
mod table;
mod value;

use hangtime_core::Game;

use crate::series::Series;
use crate::views::{VIEWS, View};
pub(crate) use table::SETTINGS;
pub(crate) use value::{Value, excerpt, nearest};

pub(crate) struct Setting {
    pub name: &'static str,
    /// The games' own names for it.
    pub aliases: &'static [&'static str],
    pub label: &'static str,
    pub help: &'static str,
    pub unit: &'static str,
    pub kind: Kind,
    pub default: Usual,
    pub views: Views,
    /// Whether it acts on a series, given that series' game and other settings.
    pub acts: fn(&Series) -> bool,
    /// Whether the series can take this value.
    pub allows: fn(&Series, &Value) -> bool,
    pub takes_list: bool,
    pub place: Place,
}

pub(crate) enum Kind {
    Number(Range),
    Flag,
    /// Each word with its label.
    Choice(&'static [(&'static str, &'static str)]),
    Game,
    View,
    Text {
        most_letters: usize,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub min: f64,
    pub max: f64,
    pub whole: bool,
    pub slider: Option<Slider>,
}

/// The part of a range that is worth dragging over.
#[derive(Clone, Copy, serde::Serialize)]
pub(crate) struct Slider {
    pub min: f64,
    pub max: f64,
    pub step: f64,
}

/// A default. Written links leave defaults out, so none may ever change.
pub(crate) enum Usual {
    Number(f64),
    /// Off, or the first choice.
    First,
    /// The game's own value of the rule of this name.
    Rule,
    /// In words, and worked out.
    Derived(&'static str, fn(&Series) -> Value),
    Absent,
}

#[derive(Clone, Copy)]
pub(crate) enum Views {
    Except(&'static [&'static str]),
    Only(&'static [&'static str]),
}

/// Where the page puts a setting's control.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    /// In plain sight.
    Main,
    /// Under "More settings", in the group of this name.
    More(&'static str),
    /// It has a control of its own, such as the tabs or the inspector.
    Elsewhere,
}

impl Setting {
    /// For names written in the code; a wrong one is a bug.
    pub fn named(name: &str) -> &'static Self {
        Self::find(name).unwrap_or_else(|| panic!("no setting is named {name}"))
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        SETTINGS
            .iter()
            .find(|setting| setting.name == name || setting.aliases.contains(&name))
    }

    pub fn is_in(&self, view: &View) -> bool {
        match self.views {
            Views::Except(names) => !names.contains(&view.name),
            Views::Only(names) => names.contains(&view.name),
        }
    }

    /// Each word that it takes, with its label.
    pub fn choices(&self) -> Vec<(&'static str, &'static str)> {
        match self.kind {
            Kind::Choice(choices) => choices.to_vec(),
            Kind::Game => Game::ALL
                .iter()
                .map(|game| (game.profile().name, game.profile().label))
                .collect(),
            Kind::View => VIEWS.iter().map(|view| (view.name, view.tab)).collect(),
            _ => Vec::new(),
        }
    }

    /// What it takes, in words.
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Number(Range {
                min, max, whole, ..
            }) => {
                format!(
                    "a {}number from {min} to {max}",
                    if whole { "whole " } else { "" }
                )
            }
            Kind::Flag => "0 or 1".into(),
            Kind::Text { most_letters } => format!("text of at most {most_letters} characters"),
            _ => format!(
                "one of {}",
                self.choices()
                    .iter()
                    .map(|&(word, _)| word)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        }
    }
}
