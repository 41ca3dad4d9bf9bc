//! What holds of every game.

use crate::common::{assert_row, figure, picture_text};
use hangtime_core::{Game, KeptFall};
use hangtime_recording::{Comparison, Recording, Verdict};
use hangtime_studies::{Link, VIEWS};

#[test]
fn every_game_has_every_view_and_its_runs_are_recordings_that_check() {
    for game in Game::ALL {
        for view in VIEWS {
            let narrow = match view.name {
                "gain" => "min=490&max=500",
                "sweep" => "min=100&max=130",
                "overbounce" => "height=108",
                "survey" => "list=items",
                _ => "",
            };
            let link = format!("view={}&game={}&{narrow}", view.name, game.profile().name);
            let study = hangtime_studies::study(&link)
                .unwrap_or_else(|refusal| panic!("{link}: {refusal}"));
            let profile = game.profile();
            let keeps_no_fall =
                profile.kept_fall == KeptFall::Impossible || !profile.rules.overbounce;
            let is_empty = match view.name {
                "overbounce" => keeps_no_fall,
                "survey" => !profile.moves_in_maps(),
                _ => false,
            };
            assert_eq!(study.figure.table.rows.is_empty(), is_empty, "{link}");
            let lacks_launches = ["pad", "rocket"].contains(&view.name) && !profile.has_launches();
            if study.runs().is_empty() || lacks_launches {
                continue;
            }
            assert!(!study.inspect(0, 1).unwrap().stages.is_empty(), "{link}");
            let json = study.recording(0).unwrap().to_json().unwrap();
            let verdict = Recording::read(json.as_bytes())
                .unwrap()
                .check(Comparison::default());
            assert!(
                matches!(verdict, Verdict::Matches { .. }),
                "{link}: {verdict}"
            );
        }
    }
}

#[test]
fn a_preset_is_recorded_as_its_game_and_an_earlier_jump_as_its_timer() {
    let recorded = |link| {
        let study = hangtime_studies::study(link).unwrap();
        study.recording(0).unwrap().to_json().unwrap()
    };
    for (link, parts) in [
        (
            "game=cpma&since_jump_ms=200",
            [
                "\"game\": \"cpm\"",
                "\"double_jump\": 105",
                "\"jump_timer_ms\": 208",
            ],
        ),
        (
            "game=etlegacy",
            [
                "\"game\": \"et\"",
                "\"mod\": \"legacy\"",
                "[8, 127, 0, 127, 0, 0, 1]",
            ],
        ),
    ] {
        let json = recorded(link);
        assert!(
            parts.iter().all(|part| json.contains(part)),
            "{}",
            &json[..600]
        );
    }
}

#[test]
fn a_picture_says_how_its_games_were_checked() {
    for (link, words) in [
        (
            "game=quake3",
            "Movement: bit for bit with the original code",
        ),
        ("game=cpm", "exact on 97.45% of steps"),
        ("game=cpma", "less closely than CPM"),
        (
            "game=quake3,et,ql",
            "Quake III, Enemy Territory: bit for bit with the original code · Quake Live: within 0.01",
        ),
    ] {
        assert!(
            figure(link).settings.contains(words),
            "{}",
            figure(link).settings
        );
    }
    assert!(picture_text("game=quakelive", 720.0).contains("not bit for bit"));
}

#[test]
fn each_starting_point_replaces_the_rules_and_is_then_the_current_one() {
    let points = |link: &Link| {
        serde_json::to_value(link.controls()).unwrap()["startingPoints"]
            .as_array()
            .unwrap()
            .clone()
    };
    let from: Link = "game=quake2&client=q2pro&gravity=400&snap=none&fps=85"
        .parse()
        .unwrap();
    let apexes = ["48.5", "48.5", "45.56", "44.58", "48.5", "44.58", "48.5"];
    assert_eq!(points(&from).len(), apexes.len());
    for (index, point) in points(&from).into_iter().enumerate() {
        let changes: Vec<(String, String)> =
            serde_json::from_value(point["changes"].clone()).unwrap();
        let changes: Vec<_> = changes
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        let link = from.with_settings(&changes, None).unwrap();
        assert_row(&link.to_string(), &["apex"], apexes[index]);
        let current = points(&link)
            .iter()
            .position(|point| point["isCurrent"][0] == true);
        assert_eq!(current, Some(index), "{link}");
    }
}
