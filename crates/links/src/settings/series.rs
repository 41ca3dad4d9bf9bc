//! One series of a link: the values that it is given, and the view that it is in.

use hangtime_core::{Game, Profile};
use hangtime_figure::{Ink, escape};

use super::common::LABEL;
use super::value::Value;

pub const MAX_SERIES: usize = 8;

/// Something that a view has. A common setting is in every view that has all that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    /// It has series, each of one game. Every view has this that doesn't have [`Self::Games`].
    Series,
    /// It lists games as they ship, of which there may be more than there can be series.
    Games,
    /// Steps come from a clock.
    Clock,
    /// Each series has one frame rate.
    FrameRate,
    /// There is a floor, and gravity toward it.
    Floor,
    /// The floor can be slick, sloped or flooded.
    Terrain,
    /// Keys move the player.
    Keys,
    /// The keys strafe, unless they are told otherwise.
    Strafing,
    /// The player leaves the ground, or is never on it.
    Air,
    /// The player needn't ever land.
    Flying,
    /// There is one speed to start from.
    StartSpeed,
    /// The direction of travel is free.
    Heading,
    /// The reader draws the place.
    Drawing,
    /// The place is a compiled map.
    Map,
    /// A pad or a blast throws the player.
    Launches,
    /// A run can be tried many times, as the human pilot's is.
    Tries,
    /// One series can be shown in more detail.
    Focus,
    /// There is a run to inspect.
    Inspector,
}

/// Which settings a view has, and the defaults that it changes.
pub struct Scope {
    pub aspects: Vec<Aspect>,
    /// The names of its own settings.
    pub own: Vec<&'static str>,
    pub defaults: Vec<(&'static str, Value)>,
    /// The id and the label of each panel that it can have.
    pub panels: Vec<(&'static str, &'static str)>,
}

#[derive(Clone)]
pub struct Series {
    pub scope: &'static Scope,
    pub game: Game,
    /// From 0, of `count`.
    pub index: usize,
    pub count: usize,
    /// What sets it apart, as its link says it: "333 fps". Programs read it in the `series` column.
    pub name: String,
    /// Its name for a reader, with what the game makes of it: "333 fps (runs at 72 fps)".
    pub label: String,
    /// The label as part of a sentence: "at 333 fps (runs at 72 fps)".
    pub circumstance: String,
    /// Its frame rate says all that sets it apart, so a sentence can list it as a bare number.
    pub is_known_by_rate: bool,
    /// What the link gives, by name, whether or not it acts.
    pub given: Vec<(&'static str, Value)>,
}

impl Series {
    pub fn profile(&self) -> &'static Profile {
        self.game.profile()
    }

    /// Its game, as a sentence names it: "Quake III".
    pub fn game_name(&self) -> &'static str {
        self.profile().short_label()
    }

    /// The name that its author has given it.
    pub fn own_label(&self) -> Option<String> {
        Some(escape::one_line(self.get(&LABEL)?.trim()))
    }

    pub fn ink(&self) -> Ink {
        Ink::Series(self.index as u8)
    }

    pub fn view_has(&self, aspect: Aspect) -> bool {
        self.scope.aspects.contains(&aspect)
    }
}
