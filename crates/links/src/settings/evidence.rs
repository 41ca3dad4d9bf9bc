//! How far a figure can be trusted, in a few words.

use hangtime_core::Evidence;
use hangtime_lab::Client;

use super::common::CLIENT;
use super::series::Series;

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
    for series in all {
        let evidence = series.profile().evidence;
        match groups.iter_mut().find(|(known, _)| *known == evidence) {
            Some((_, games)) if games.contains(&series.game_name()) => {}
            Some((_, games)) => games.push(series.game_name()),
            None => groups.push((evidence, vec![series.game_name()])),
        }
    }
    let mut parts = Vec::new();
    for (evidence, games) in &groups {
        let whose = if groups.len() == 1 {
            "Movement".into()
        } else {
            games.join(", ")
        };
        parts.push(format!("{whose}: {}", how_it_was_checked(*evidence)));
    }
    if all
        .iter()
        .any(|series| CLIENT.moves(series) && series.get(&CLIENT) != Client::Id)
    {
        parts.push("Client: read from source, not run".into());
    }
    parts.join(" · ")
}
