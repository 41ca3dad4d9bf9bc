//! A view's words: one sentence that answers, the caveats that must stay with it, and details.

use hangtime_links::common::FPS;
use hangtime_links::{AnySetting, Series, SettingRef};

use super::clock_words::clock_clause;
use super::naming::{Naming, games, word_count};
use super::words::{grouped, shared};
use crate::views::answer::Wording;
use crate::views::question::Question;

/// Changed settings that take more words than this are left to the line under the figure.
const MAX_SETTINGS_WORDS: usize = 5;

/// Each clause that it is given begins in lower case, and has no full stop.
pub struct Prose<'a> {
    pub naming: Naming<'a>,
    /// "in Quake III at 125 fps": what all the series have in common.
    conditions: String,
    caveats: Clauses<'a>,
    details: Clauses<'a>,
}

/// Each with the series that it is about, or with none if it names its own.
type Clauses<'a> = Vec<(String, Option<&'a Series>)>;

impl<'a> Prose<'a> {
    /// `said` are the settings that the view's own answer tells of.
    pub fn about(question: &'a Question, said: &[SettingRef]) -> Self {
        let naming = Naming::of(&question.series);
        let mut changed = question.shared_circumstance(said);
        if word_count(&changed) > MAX_SETTINGS_WORDS {
            changed = "with these settings".into();
        }
        let mut prose = Self {
            naming,
            conditions: conditions(naming, changed),
            caveats: Vec::new(),
            details: Vec::new(),
        };
        for series in naming.all.iter().filter(|_| naming.is_by_number) {
            prose.detail(&format!(
                "series {} is {}",
                series.index + 1,
                series.circumstance
            ));
        }
        prose
    }

    pub fn is_single(&self) -> bool {
        self.naming.all.len() == 1
    }

    /// A few words that change what the answer means. They end its sentence, in brackets.
    pub fn caveat(&mut self, clause: &str) {
        self.caveats.push((clause.into(), None));
    }

    /// A caveat about one series. Those that read the same are said once.
    pub fn caveat_of(&mut self, series: &'a Series, clause: &str) {
        self.caveats.push((clause.into(), Some(series)));
    }

    /// A sentence for the list under the figure.
    pub fn detail(&mut self, clause: &str) {
        self.details.push((clause.into(), None));
    }

    /// A detail about one series. Those that read the same are said once.
    pub fn detail_of(&mut self, series: &'a Series, clause: &str) {
        self.details.push((clause.into(), Some(series)));
    }

    /// Says what the frame rate becomes, if that is the same for all the series.
    pub fn any_shared_clock(&mut self) {
        if let Some(clause) = shared(self.naming.all.iter().map(clock_clause)) {
            self.detail(&clause);
        }
    }

    /// "In Quake III at 125 fps, a jump rises 48.53 units."
    pub fn answer(self, clause: &str) -> Wording {
        self.answer_after("", clause)
    }

    /// An answer that holds whatever the clock and the rules are, and so names only the games.
    pub fn answer_for_any_rate(mut self, clause: &str) -> Wording {
        self.conditions = format!("in {}", games(self.naming.all));
        self.answer(clause)
    }

    /// An answer that opens with some words of its own, such as "yes: ".
    pub fn answer_after(self, opening: &str, clause: &str) -> Wording {
        let comma = if self.conditions.is_empty() { "" } else { ", " };
        let sentence = |clause: String| capitalised(clause) + ".";
        Wording {
            answer: capitalised(format!("{opening}{}{comma}{clause}", self.conditions)),
            caveats: self.merged(&self.caveats).collect(),
            details: self.merged(&self.details).map(sentence).collect(),
        }
    }

    fn merged(&self, clauses: &Clauses<'a>) -> impl Iterator<Item = String> {
        let groups = grouped(clauses.iter().cloned()).into_iter();
        groups.map(
            |(clause, whose)| match whose.into_iter().collect::<Option<Vec<_>>>() {
                Some(whose) => self.naming.before(&whose, &clause),
                None => clause,
            },
        )
    }
}

/// "in Quake III at 125 fps", and then `changed`.
pub(super) fn conditions(naming: Naming, changed: String) -> String {
    let all = naming.all;
    let only = all.first().filter(|_| all.len() == 1);
    let label = only.and_then(Series::own_label);
    let game = shared(all.iter().map(Series::game_name));
    let is_rate_said = FPS.is_in(all[0].scope) && !naming.is_by_rate;
    let rate = shared(all.iter().map(|series| FPS.own_circumstance(series))).flatten();
    // Where there are several series, each has its own remark.
    let remark = only.map(Series::enforced_remark).unwrap_or_default();

    let parts = [
        label.map(|label| format!("for {label}")),
        game.map(|game| format!("in {game}")),
        rate.filter(|_| is_rate_said).map(|rate| rate + &remark),
        Some(changed).filter(|changed| !changed.is_empty()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
