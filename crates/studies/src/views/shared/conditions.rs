//! A figure's games and settings in full, as a caption has them.

use hangtime_core::Game;
use hangtime_links::common::{FPS, games_of};
use hangtime_links::{AnySetting, Aspect, Series, SettingRef};

use super::naming::{Naming, games};
use super::prose::conditions;
use super::words::{listed, shared};
use crate::views::question::Question;

/// Any more games than this are only counted.
const MAX_NAMED_GAMES: usize = 6;

/// "in Quake III at 60 and 125 fps with gravity 400". The settings in `said` are left out.
pub fn conditions_in_full(question: &Question, said: &[SettingRef]) -> String {
    let all = &question.series;
    if all[0].view_has(Aspect::Games) {
        return in_games(&games_of(all));
    }
    let naming = Naming::of(all);
    let changed = question.shared_circumstance(said);
    let varied = varied(naming);
    let mut parts = if naming.is_by_rate {
        vec![conditions(naming, varied), changed]
    } else if varied == format!("in {}", games(all)) {
        vec![varied, conditions(naming, changed)]
    } else {
        let comma = if changed.is_empty() || varied.is_empty() {
            ""
        } else {
            ","
        };
        vec![conditions(naming, changed) + comma, varied]
    };
    parts.extend(usual_rates(all));
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

fn in_games(games: &[Game]) -> String {
    let names = games.iter().map(|game| game.profile().short_label().into());
    match games.len() {
        ..=MAX_NAMED_GAMES => format!("in {}", listed(names)),
        count => format!("in {count} games"),
    }
}

/// What sets the series apart, with any words that they all begin with said once.
fn varied(naming: Naming) -> String {
    let all = naming.all;
    if all.len() == 1 {
        return String::new();
    } else if naming.is_by_number || all.iter().all(|series| series.own_label().is_some()) {
        return format!(
            "for {}",
            listed(all.iter().map(|series| with_game_and_rate(series, all)))
        );
    } else if naming.is_by_rate {
        return naming.who(&Vec::from_iter(all));
    }
    let first = &all[0].circumstance;
    let is_common = |start: &&str| {
        all.iter()
            .all(|series| series.circumstance.starts_with(start))
    };
    let starts = first.rmatch_indices(' ').map(|(space, _)| &first[..=space]);
    let mut starts = starts.filter(is_common);
    // "with gravity 400 and 800" reads well, but "in Quake II and III" would not be two games' names.
    let before_a_number = starts
        .clone()
        .find(|start| first[start.len()..].starts_with(|next: char| next.is_ascii_digit()));
    let start = before_a_number.or(starts.next_back()).unwrap_or_default();
    let rests = all
        .iter()
        .map(|series| series.circumstance[start.len()..].into());
    format!("{start}{}", listed(rests))
}

/// An author's label says neither, so those that differ follow it in brackets.
fn with_game_and_rate(series: &Series, all: &[Series]) -> String {
    let rate = |series: &Series| {
        FPS.is_in(series.scope)
            .then(|| format!("{} fps", series.clock().fps))
    };
    let mut unsaid = Vec::new();
    if shared(all.iter().map(|series| series.game)).is_none() {
        unsaid.push(series.game_name().to_string());
    }
    if shared(all.iter().map(rate)).is_none() {
        unsaid.extend(rate(series));
    }
    unsaid.retain(|part| !series.label.contains(part));
    match &unsaid[..] {
        [] => series.label.clone(),
        parts => format!("{} ({})", series.label, parts.join(" at ")),
    }
}

/// Where each game is at its own usual rate, nothing else would say so.
fn usual_rates(all: &[Series]) -> Option<String> {
    let rates = all.iter().map(|series| series.clock().fps.to_string());
    let is_usual = |series: &Series| {
        FPS.is_in(series.scope) && !FPS.is_changed(series) && series.own_label().is_none()
    };
    (all.iter().all(is_usual) && shared(rates.clone()).is_none())
        .then(|| format!("({} fps respectively)", listed(rates)))
}
