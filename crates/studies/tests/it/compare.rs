//! The table of games, against their sources and against the other views.

use std::collections::HashMap;

use hangtime_core::Game;
use hangtime_figure::{Headings, TableMarkup};

use crate::common::{column, figure, notes, picture_text, refusal, repository_file, row, rows};

const CONSTANTS: [&str; 12] = [
    "speed",
    "gravity",
    "jump_velocity",
    "jump_rule",
    "friction",
    "stop_speed",
    "accelerate",
    "air_accelerate",
    "air_cap",
    "step_height",
    "snap",
    "hop_friction",
];

fn sources() -> Vec<HashMap<String, String>> {
    let read = |name| {
        let reader = csv::Reader::from_path(repository_file(&format!("crates/sources/{name}.csv")));
        reader.unwrap().into_deserialize().map(Result::unwrap)
    };
    read("rules").chain(read("more-rules")).collect()
}

#[test]
fn every_constant_is_the_one_in_its_games_source_and_links_to_its_line() {
    let table = figure("view=compare").table;
    let sources = sources();
    assert_eq!(table.rows.len(), Game::ALL.len());
    for (index, cells) in table.shown_rows(Headings::Names).enumerate() {
        for (cell, column) in cells
            .iter()
            .zip(&table.columns)
            .skip(1)
            .take(CONSTANTS.len())
        {
            let (game, rule) = (&cells[0], &column.name);
            assert!(CONSTANTS.contains(&rule.as_str()));
            let source = sources
                .iter()
                .find(|it| it["game"] == *game && it["rule"] == *rule);
            let source = source.unwrap_or_else(|| panic!("{game} has no source for {rule}"));
            assert_eq!(*cell, source["value"], "{game} {rule}");

            let footnote = column.footnote(index).unwrap();
            let [repository, commit, path, line] =
                ["repository", "commit", "path", "line"].map(|name| &source[name]);
            let address = format!("https://github.com/{repository}/blob/{commit}/{path}#L{line}");
            let linked = footnote.code.as_ref().map(|code| code.address());
            assert_eq!(
                linked,
                (!path.is_empty()).then_some(address),
                "{game} {rule}"
            );
        }
    }
}

#[test]
fn a_closed_games_value_says_how_it_is_known() {
    let table =
        figure("view=compare&games=cpm,cpma,quakelive,eliteforce&columns=stop_speed,speed").table;
    let briefs = |column: usize| {
        Vec::from_iter((0..4).map(|row| &*table.columns[column].footnote(row).unwrap().brief))
    };
    assert_eq!(
        briefs(0),
        [
            "fitted to demos",
            "not measured",
            "fitted to demos",
            "not measured"
        ]
    );
    assert_eq!(
        briefs(1),
        [
            "seen in demos",
            "fitted to demos",
            "seen in demos",
            "not measured"
        ]
    );
}

#[test]
fn every_result_is_that_of_its_own_view() {
    for compared in rows("view=compare") {
        let game = compared["game"].as_str().unwrap();
        for (view, names) in [
            ("jump", &["apex", "ledge"][..]),
            ("reach&gap=0&columns=widest_gap", &["widest_gap"]),
            ("gain&min=500&max=510", &["gain", "gain_mean"]),
        ] {
            let own = row(&format!("game={game}&view={view}"));
            for &name in names {
                assert_eq!(compared[name], own[name], "{game} {name}");
            }
        }
    }
}

#[test]
fn games_are_chosen_as_people_type_them() {
    for games in [
        "quake2,quake3",
        "Quake II, Q3",
        "q2;vq3,",
        "q2+q3",
        "quake2%2Cquake3,quake2",
    ] {
        let link = format!("view=compare&games={games}");
        assert_eq!(figure(&link).link, "view=compare&games=quake2,quake3");
        assert_eq!(column(&link, "speed"), [300.0, 320.0]);
    }
    assert_eq!(figure("view=games&games=all").link, "view=compare");
    let fix = refusal("view=compare&games=quak2,doom,cpm").fix().cloned();
    assert_eq!(fix.unwrap().link, "view=compare&games=quake2,cpm");
}

#[test]
fn the_settings_of_a_run_are_noted_and_game_is_offered_as_games() {
    let offer = figure("view=compare&game=quake3,cpm").notes.remove(0).offer;
    assert_eq!(offer.unwrap().link, "view=compare&games=quake3,cpm");
    assert_eq!(
        notes("view=compare&snap=none"),
        "snap has no effect on this view."
    );
}

#[test]
fn the_bars_are_sorted_and_say_what_they_are_of() {
    let text = picture_text(
        "view=compare&games=quake2,eliteforce,quake,et&bars=widest_gap",
        880.0,
    );
    let names = "Enemy Territory at 125 fps: 310 Quake at 72 fps: 247 Quake II at 90 fps: 240 \
                 Elite Force (not measured): 225";
    assert!(text.contains(names), "{text}");
}

#[test]
fn a_table_for_an_article_has_its_footnotes_and_one_for_a_program_has_none() {
    let compared = figure("view=compare&games=quake2,cpm&columns=game,air_accelerate");
    let written = |markup| compared.table_in(markup, Headings::Words);
    let address = "https://github.com/id-Software/Quake-2/blob/372afde46e7defc9dd2d719a1732b8ace1fa096e/qcommon/pmove.c#L657";
    let wikitext = written(TableMarkup::Wikitext);
    assert!(
        wikitext.contains("| Quake II || 1<ref name=\"hangtime-"),
        "{wikitext}"
    );
    assert!(wikitext.contains(&format!(
        ">Quake II: [{address} PM_AirMove, pmove.c:657]. A bare 1"
    )));
    assert!(wikitext.contains(">CPM: Fitted to DeFRaG"));

    let markdown = written(TableMarkup::Markdown);
    let (_, mark) = markdown.split_once("| Quake II | 1").unwrap();
    let mark = mark.split(' ').next().unwrap();
    assert!(markdown.contains(&format!(
        "\n\n{mark}: Quake II: [PM_AirMove, pmove.c:657]({address})."
    )));
    assert!(written(TableMarkup::Html).contains(&format!("<a href=\"{address}\">")));
    assert!(written(TableMarkup::DokuWiki).contains(&format!("1((Quake II: [[{address}|")));
    assert_eq!(
        compared.table_in(TableMarkup::Csv, Headings::Names),
        "game,air_accelerate\nquake2,1\ncpm,1\n"
    );
}

#[test]
fn a_result_that_needs_a_sprint_says_so_wherever_it_goes() {
    let link = "view=compare&games=rtcw,quake3&bars=widest_gap";
    let compared = figure(link);
    assert!(compared.sentence.contains("RTCW while sprinting"));
    assert!(picture_text(&format!("{link}&subtitle=none"), 880.0).contains("RTCW while sprinting"));
    assert!(
        compared
            .table_in(TableMarkup::Wikitext, Headings::Words)
            .contains("at 125 fps, while sprinting.")
    );
}
