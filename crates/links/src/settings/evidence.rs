//! How far a figure can be trusted, in a few words.

use hangtime_core::{Evidence, Game};
use hangtime_lab::Client;

use super::common::{CLIENT, games_of};
use super::series::{Aspect, Series};

/// So many games that were checked alike are not listed.
const MIN_UNNAMED_GAMES: usize = 3;

/// To follow a game's name.
pub fn how_it_was_checked(evidence: Evidence) -> &'static str {
    match evidence {
        Evidence::Source => "bit for bit with the original code",
        Evidence::Demos => "fitted to real demos, exact on 97.45% of steps",
        Evidence::NearDemos => "within 0.01 of real demos, not bit for bit",
        Evidence::SomeDemos => "fitted to real demos, less closely than CPM",
        Evidence::Unchecked => "not measured",
    }
}

/// "Movement: bit for bit with the original code", or the same for each game where they differ.
pub fn how_checked(all: &[Series]) -> String {
    let mut groups: Vec<(Evidence, Vec<&str>)> = Vec::new();
    for profile in games_of(all).into_iter().map(Game::profile) {
        match groups
            .iter_mut()
            .find(|(known, _)| *known == profile.evidence)
        {
            Some((_, games)) => games.push(profile.short_label()),
            None => groups.push((profile.evidence, vec![profile.short_label()])),
        }
    }
    let part = |whose: &str, evidence| format!("{whose}: {}", how_it_was_checked(evidence));
    let (mut parts, mut rest) = (Vec::new(), None);
    for (evidence, games) in &groups {
        match games.len() {
            _ if groups.len() == 1 => parts.push(part("Movement", *evidence)),
            MIN_UNNAMED_GAMES.. if rest.is_none() => rest = Some(part("The rest", *evidence)),
            _ => parts.push(part(&games.join(", "), *evidence)),
        }
    }
    parts.extend(rest);
    if all[0].view_has(Aspect::Map) {
        parts.extend(how_maps_were_checked(all));
    }
    if all
        .iter()
        .any(|series| CLIENT.moves(series) && series.get(&CLIENT) != Client::Id)
    {
        parts.push("Client: read from source, not run".into());
    }
    parts.join(" · ")
}

/// Collision in a map was measured on id's engine and on ioquake3, which is OpenArena's.
fn how_maps_were_checked(all: &[Series]) -> Option<String> {
    let is_unmeasured = |game: &Game| {
        game.profile().moves_in_maps() && ![Game::Quake3, Game::OpenArena].contains(game)
    };
    let unmeasured = games_of(all).into_iter().filter(is_unmeasured);
    let names: Vec<_> = unmeasured
        .map(|game| game.profile().short_label())
        .collect();
    (!names.is_empty()).then(|| {
        format!(
            "Maps: Quake III's collision, not measured in {}",
            names.join(", ")
        )
    })
}
