//! A view's explanation, a paragraph at a time, so that a reader sees only what concerns their game.

use hangtime_core::{Game, Snap};
use hangtime_links::Series;

/// One paragraph, for a reader who has never heard of velocity snapping.
pub(crate) struct Why {
    pub text: &'static str,
    audience: Audience,
}

enum Audience {
    Games(&'static [Game]),
    Where(fn(&Series) -> bool),
}

impl Why {
    pub const fn always(text: &'static str) -> Self {
        Self::when(|_| true, text)
    }

    /// It is shown if any series is of one of these games.
    pub const fn of(games: &'static [Game], text: &'static str) -> Self {
        let audience = Audience::Games(games);
        Self { text, audience }
    }

    /// It is shown if this holds of any series.
    pub const fn when(holds: fn(&Series) -> bool, text: &'static str) -> Self {
        let audience = Audience::Where(holds);
        Self { text, audience }
    }

    pub fn concerns(&self, series: &Series) -> bool {
        match self.audience {
            Audience::Games(games) => games.contains(&series.game),
            Audience::Where(holds) => holds(series),
        }
    }
}

pub(crate) const FIRST_QUAKES: &[Game] = &[Game::Quake, Game::QuakeWorld];

/// Whether it rounds its velocity to the nearest whole numbers, as Quake III does.
pub(crate) fn rounds(series: &Series) -> bool {
    rounding(series) == Snap::Nearest
}

/// Whether nothing is rounded, or stands in for rounding.
pub(crate) fn is_exact(series: &Series) -> bool {
    rounding(series) == Snap::None && !series.setup().rules.has_fixed_physics()
}

pub(crate) fn has_launches(series: &Series) -> bool {
    series.profile().has_launches()
}

pub(crate) fn rounding(series: &Series) -> Snap {
    series.setup().rules.rounding()
}
