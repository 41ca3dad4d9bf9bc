//! How a sentence tells its series apart.

use hangtime_links::Series;

use super::words::{grouped, listed, shared};

/// A sentence has room to name each of its series in this many words. Beyond that it numbers them.
const MAX_WORDS_A_SERIES: usize = 6;

#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub all: &'a [Series],
    /// The series differ in frame rate alone.
    pub is_by_rate: bool,
    /// The series differ in too much to say, and so are "series 1" and "series 2".
    pub is_by_number: bool,
}

impl<'a> Naming<'a> {
    pub fn of(all: &'a [Series]) -> Self {
        let is_long = |series: &Series| {
            word_count(&series.circumstance)
                > MAX_WORDS_A_SERIES + word_count(&series.enforced_remark())
        };
        let is_several = all.len() > 1;
        Self {
            all,
            is_by_rate: is_several && all.iter().all(|series| series.is_known_by_rate),
            is_by_number: is_several && all.iter().any(is_long),
        }
    }

    /// "at 60 and 125 fps", or "in Quake and CPM".
    pub fn who(self, some: &[&Series]) -> String {
        if self.is_by_rate {
            let mut rates: Vec<_> = some.iter().map(|series| series.clock().fps).collect();
            rates.dedup();
            // A rate of 0 has a word of its own.
            if !rates.contains(&0.0) {
                return format!("at {} fps", listed(rates.iter().map(f64::to_string)));
            }
        }
        if self.is_by_number {
            return format!(
                "in series {}",
                listed(some.iter().map(|it| self.number(it)))
            );
        }
        let circumstances = some.iter().map(|series| series.circumstance.clone());
        let is_a_game =
            |series: &&Series| series.circumstance.strip_prefix("in ") == Some(series.game_name());
        match some.iter().all(is_a_game) {
            true => format!(
                "in {}",
                listed(some.iter().map(|series| series.game_name().into()))
            ),
            false => listed(circumstances),
        }
    }

    /// As [`Self::who`], to follow a clause, and so with a space before it. It is empty for a lone series.
    pub fn after(self, some: &[&Series]) -> String {
        let is_one_game = shared(self.all.iter().map(|series| series.game)).is_some();
        // A tie must not hide an author's names, or that a game runs at another rate than was asked.
        let has_remark =
            |series: &Series| series.enforced_fps().is_some() || series.own_label().is_some();
        let must_name = self.is_by_rate || self.all.iter().any(has_remark);
        match some.len() {
            _ if self.all.len() == 1 => String::new(),
            count if count < self.all.len() || must_name => {
                format!(" {}", self.who(some))
            }
            _ if !is_one_game => format!(" in {} alike", games(self.all)),
            2 => " either way".into(),
            _ => " in every series".into(),
        }
    }

    /// A clause about some of the series, which says whose it is unless it is everyone's.
    pub fn before(self, some: &[&Series], clause: &str) -> String {
        match some.len() < self.all.len() {
            true => format!("{}, {clause}", self.who(some)),
            false => clause.into(),
        }
    }

    fn number(self, series: &Series) -> String {
        let game = match shared(self.all.iter().map(|series| series.game)) {
            Some(_) => String::new(),
            None => format!(" ({})", series.game_name()),
        };
        format!("{}{game}{}", series.index + 1, series.enforced_remark())
    }
}

/// "Quake and QuakeWorld": each of the series' games, once.
pub fn games(all: &[Series]) -> String {
    let games = grouped(all.iter().map(|series| (series.game_name(), ())));
    listed(games.into_iter().map(|(game, _)| game.into()))
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}
