//! The survey of a map.

use std::rc::Rc;

use hangtime_core::Vec3;
use hangtime_figure::{Headings, TableMarkup};
use hangtime_map::{Block, Draft, Maps, Mask};
use hangtime_studies::{Progress, Source};
use serde_json::{Value, json};

use crate::common::{figure, maps_with, picture_text, rows, rows_of, study_among};
use crate::maps::{KNOWN_JUMPS, assert_proved, real_maps, values};

pub fn add(draft: &mut Draft, class: &str, [x, y, z]: [f32; 3]) {
    draft.add_entity(
        &[("classname", class), ("origin", &format!("{x} {y} {z}"))],
        &[],
    );
}

/// The row's leap is made by the series that it names, each with a proof. It gives which those are.
#[track_caller]
pub fn assert_leap_agrees(row: &Value, maps: &Maps) -> Vec<bool> {
    let study = study_among(row["link"].as_str().unwrap(), maps);
    let makes = Vec::from_iter(
        rows_of(&study.figure)
            .iter()
            .map(|it| it["reachable"] == true),
    );
    let makers = Vec::from_iter((0..makes.len()).filter(|&series| makes[series]));
    let numbers = Vec::from_iter(makers.iter().map(|series| (series + 1).to_string()));
    assert_eq!(row["makes"], numbers.join(" "), "{row}");
    makers
        .into_iter()
        .for_each(|series| assert_proved(&study, series, maps));
    makes
}

/// A floor of 1,024 units each way, with a spawn point in its middle, and these on it.
fn yard(blocks: &[Block]) -> Draft {
    let floor = Block::solid([-512.0, -512.0, -64.0], [512.0, 512.0, 0.0]);
    let mut draft = Draft {
        blocks: [&[floor], blocks].concat(),
        ..Draft::default()
    };
    add(&mut draft, "info_player_deathmatch", [0.0, 0.0, 24.0]);
    draft
}

/// A block on the yard's east side.
fn plinth(height: f32) -> Block {
    Block::solid([256.0, -128.0, 0.0], [512.0, 128.0, height])
}

fn survey_of(draft: &Draft, settings: &str) -> Vec<Value> {
    rows_of(
        &study_among(
            &format!("view=survey&map=made&{settings}"),
            &maps_with(draft),
        )
        .figure,
    )
}

fn ways_in(draft: &Draft) -> Value {
    values(&survey_of(draft, "list=items"), "way")
}

fn rows_of_item(link: &str, class: &str) -> Vec<Value> {
    Vec::from_iter(rows(link).into_iter().filter(|row| row["item"] == class))
}

const NONE_FOUND: &str = "none found; may need a mover or a weapon";

#[test]
fn our_own_map_has_two_items_that_60_fps_is_shut_out_of() {
    let study = hangtime_studies::study("view=survey").unwrap();
    let rows = rows_of(&study.figure);
    assert_eq!(study.figure.link, "view=survey&fps=60,125,333");
    assert_eq!(study.unfair_items, Some(2));
    assert_eq!(
        values(&rows[..2], "leads_to"),
        json!(["item_armor_body", "item_health_mega"])
    );
    assert_eq!(values(&rows[..2], "kind"), json!(["ledge", "gap"]));
    for row in &rows {
        assert_eq!(
            assert_leap_agrees(row, &Maps::default()),
            [false, true, true]
        );
    }
}

#[test]
fn a_jump_that_is_shown_early_claims_no_worth() {
    let source = Source::new("view=survey", vec![Rc::new(Maps::default())]);
    let mut task = source.unwrap().task();
    let early = loop {
        match task.advance(1 << 16).unwrap() {
            Progress::Working { preview, .. } => match preview.map(|it| rows_of(&it)) {
                Some(rows) if !rows.is_empty() => break rows,
                _ => continue,
            },
            Progress::Done(_) => panic!("no jump was shown before the end"),
        }
    };
    assert_eq!(early[0]["leads_to"], "not known yet");
}

#[test]
fn a_course_has_its_jump_s_outcome_and_its_map_s_gravity() {
    let mut floaty = Draft::default();
    floaty.add_entity(&[("classname", "worldspawn"), ("gravity", "400")], &[]);
    let mut draft = yard(&[plinth(120.0)]);
    draft.entities.insert_str(0, &floaty.entities);
    for row in [&rows("view=survey")[..2], &survey_of(&draft, "")].concat() {
        let sentence = figure(row["course"].as_str().unwrap()).sentence;
        assert!(
            sentence.contains("at 60 ") && !sentence.contains("runs off"),
            "{sentence}"
        );
        let finishers = rows(row["course"].as_str().unwrap()).into_iter().zip(1..);
        let numbers = finishers
            .filter(|(it, _)| it["finishes"] == true)
            .map(|(_, number)| format!("{number}"));
        assert_eq!(row["makes"], Vec::from_iter(numbers).join(" "), "{row}");
    }
    assert!(
        survey_of(&draft, "")[0]["course"]
            .as_str()
            .unwrap()
            .contains("gravity=400")
    );
}

#[test]
fn a_link_with_any_list_or_rate_of_its_own_keeps_that() {
    for link in ["view=survey&fps=125", "view=survey&game=quake3,cpm"] {
        assert_eq!(figure(link).link, link);
    }
}

#[test]
fn labels_name_those_who_make_a_jump_and_those_who_are_shut_out() {
    let link = "view=survey&fps=60,125&label=Laptop,Desktop";
    assert!(figure(link).sentence.contains("Laptop"));
    let picture = |list| picture_text(&format!("{link}&list={list}&subtitle=none"), 880.0);
    assert!(picture("jumps").contains("only Desktop"));
    assert!(picture("items").contains("Laptop"));
    assert_eq!(rows(&format!("{link}&list=items"))[0]["series"], "Laptop");
}

#[test]
fn strafing_is_tried_if_it_is_asked_for() {
    let megahealth = rows_of_item("view=survey&list=items&pilot=textbook", "item_health_mega");
    assert_eq!(
        values(&megahealth, "technique"),
        json!(["strafing", "plain run", "plain run"])
    );
}

#[test]
fn an_item_beyond_a_pad_is_said_to_need_it() {
    let railgun = rows_of_item("view=survey&list=items", "weapon_railgun");
    assert_eq!(
        values(&railgun, "way"),
        json!(vec!["by pad or teleporter"; 3])
    );
}

#[test]
fn every_side_of_one_ledge_is_one_row_and_one_that_nobody_gets_to_is_none() {
    let island = Block::solid([2048.0, -512.0, -64.0], [3072.0, 512.0, 0.0]);
    let its_ledge = Block::solid([2304.0, -128.0, 0.0], [2560.0, 128.0, 64.0]);
    let long_ledge = Block::solid([128.0, -400.0, 0.0], [384.0, 400.0, 64.0]);
    let rows = survey_of(&yard(&[long_ledge, island, its_ledge]), "");
    assert_eq!(values(&rows, "leads_to"), json!(["new place"]));
    assert_eq!(values(&rows, "makes"), json!(["2 3"]));
}

#[test]
fn a_ledge_that_a_floor_runs_under_is_found() {
    let shelf = Block::solid([128.0, -128.0, 60.0], [384.0, 128.0, 70.0]);
    assert_eq!(
        values(&survey_of(&yard(&[shelf]), ""), "makes"),
        json!(["3"])
    );
}

#[test]
fn an_item_comes_before_a_short_cut_which_has_the_time_of_the_way_round() {
    let walkway = |[west, south, east, north]: [f32; 4]| {
        Block::solid([west, south, -64.0], [east, north, 0.0])
    };
    let mut draft = Draft {
        blocks: vec![
            walkway([-256.0, 0.0, 0.0, 2048.0]),
            walkway([272.0, 0.0, 528.0, 2048.0]),
            walkway([0.0, 1792.0, 272.0, 2048.0]),
            Block::solid([-512.0, 0.0, -64.0], [-256.0, 256.0, 64.0]),
        ],
        ..Draft::default()
    };
    add(&mut draft, "info_player_deathmatch", [-128.0, 512.0, 24.0]);
    add(&mut draft, "item_health", [-400.0, 128.0, 88.0]);
    let rows = survey_of(&draft, "fps=60,125");
    assert_eq!(
        values(&rows[..2], "leads_to"),
        json!(["item_health", "short cut"])
    );
    let way_round = 2.0 * (1792.0 - rows[1]["from_y"].as_f64().unwrap()) / 320.0;
    assert!(
        (rows[1]["saves_s"].as_f64().unwrap() - way_round).abs() <= 1.5,
        "{}",
        rows[1]
    );
}

#[test]
fn a_ledge_with_a_ladder_of_tiny_stairs_is_open_to_all() {
    let rung = |index: u8| {
        let (x, top) = (245.0 + f32::from(index), 16.0 * f32::from(index + 1));
        Block::solid([x, -24.0, 0.0], [256.0, 24.0, top])
    };
    let mut draft = yard(&[plinth(192.0)]);
    draft.blocks.extend((0..11).map(rung));
    add(&mut draft, "item_quad", [448.0, 0.0, 216.0]);
    assert_eq!(ways_in(&draft), json!(vec!["on foot"; 3]));

    let study = study_among(
        "view=leap&map=made&from=128:0:24&to=384:0:216",
        &maps_with(&draft),
    );
    assert!(study.figure.sentence.contains("only a walk"));
    assert_proved(&study, 0, &maps_with(&draft));
}

#[test]
fn a_mend_is_of_the_whole_climb_though_a_kerb_is_beside_it() {
    let kerb = Block::solid([200.0, 40.0, 0.0], [256.0, 128.0, 4.0]);
    let rows = survey_of(&yard(&[plinth(72.0), kerb]), "fps=60,333");
    let needed = rows[0]["rise"].as_f64().unwrap() - 62.0;
    assert_eq!(
        rows[0]["mend"],
        format!("lower it by {needed}, and 60 fps makes it too")
    );
}

#[test]
fn a_way_up_by_a_lamp_is_found_and_so_the_ledge_is_no_short_cut() {
    let Some(maps) = real_maps() else { return };
    let rows = rows_of(&study_among("view=survey&map=oa_dm5", &maps).figure);
    let is_by_the_lamp = |row: &&Value| row["to_z"] == 217 && row["to_x"].as_f64() < Some(200.0);
    let row = rows.iter().find(is_by_the_lamp).unwrap();
    assert_eq!(row["leads_to"], "nothing new");
}

#[test]
fn items_along_a_pad_s_arc_are_open_to_all_and_one_over_its_top_is_not() {
    let Some(maps) = real_maps() else { return };
    let rows = rows_of(&study_among("view=survey&map=oacmpdm7&list=items", &maps).figure);
    let shut = Vec::from_iter(rows.into_iter().filter(|row| row["way"] == NONE_FOUND));
    assert_eq!(values(&shut, "item"), json!(vec!["weapon_shotgun"; 2]));
    assert_eq!(values(&shut, "series"), json!(["60 fps", "125 fps"]));
}

#[test]
fn a_lift_is_a_likely_way_so_a_ledge_beside_it_is_not_the_only_one() {
    let with_lift = |height: f32| {
        let mut draft = yard(&[plinth(height)]);
        add(&mut draft, "item_quad", [448.0, 0.0, height + 24.0]);
        let without = draft.clone();
        let lift = Block::solid([192.0, -32.0, height - 8.0], [256.0, 32.0, height]);
        draft.add_entity(
            &[
                ("classname", "func_plat"),
                ("height", &format!("{}", height - 8.0)),
            ],
            &[lift],
        );
        [without, draft]
    };
    let [tower, tower_with_lift] = with_lift(256.0);
    assert_eq!(ways_in(&tower), json!(vec![NONE_FOUND; 3]));
    assert_eq!(
        ways_in(&tower_with_lift),
        json!(vec!["may need a mover"; 3])
    );

    let [_, ledge_with_lift] = with_lift(78.0);
    assert_eq!(
        ways_in(&ledge_with_lift),
        json!(["may need a mover", "may need a mover", "on foot"])
    );
    let study = study_among("view=survey&map=made", &maps_with(&ledge_with_lift));
    assert_eq!(study.unfair_items, Some(0));
    assert!(
        rows_of(&study.figure)
            .iter()
            .all(|row| row["leads_to"] != "item_quad")
    );
}

#[test]
fn an_item_is_picked_up_in_the_air_by_whoever_jumps_high_enough() {
    let mut at_the_edge = yard(&[plinth(64.0)]);
    add(&mut at_the_edge, "item_quad", [272.0, 0.0, 88.0]);
    assert_eq!(ways_in(&at_the_edge), json!(vec!["on foot"; 3]));

    let mut hanging = yard(&[]);
    hanging.add_entity(
        &[
            ("classname", "item_quad"),
            ("origin", "200 0 107"),
            ("spawnflags", "1"),
        ],
        &[],
    );
    assert_eq!(ways_in(&hanging), json!([NONE_FOUND, "on foot", "on foot"]));
    let sentence = study_among("view=survey&map=made", &maps_with(&hanging))
        .figure
        .sentence;
    assert!(sentence.contains("the quad"), "{sentence}");
}

#[test]
fn a_swimmer_gets_out_of_a_deep_pool() {
    let water = Block {
        contents: Mask(0x20),
        ..Block::solid([-512.0, -512.0, 0.0], [512.0, 512.0, 240.0])
    };
    let mut draft = yard(&[plinth(248.0), water]);
    add(&mut draft, "item_quad", [448.0, 0.0, 272.0]);
    assert_eq!(ways_in(&draft), json!(vec!["on foot"; 3]));
}

#[test]
fn what_can_t_be_surveyed_says_why() {
    let mut spawnless = yard(&[]);
    spawnless.entities.clear();
    for (draft, settings, cause) in [
        (&spawnless, "", "no spawn point"),
        (&yard(&[]), "game=quake2", "another format"),
        (&yard(&[]), "game=quake3,et", "differ in size"),
        (&yard(&[]), "fps=125", "a different series"),
        (&yard(&[]), "gravity=800,400", "a different series"),
    ] {
        let study = study_among(
            &format!("view=survey&map=made&{settings}"),
            &maps_with(draft),
        );
        assert!(
            study.figure.sentence.contains(cause),
            "{}",
            study.figure.sentence
        );
        assert_eq!(study.unfair_items, None);
    }
}

#[test]
fn a_table_for_an_article_links_to_the_site() {
    let site = "https://example.org/hangtime/".parse().unwrap();
    let table =
        figure("view=survey").table_linked_to(Some(&site), TableMarkup::Wikitext, Headings::Words);
    assert!(
        table.contains("[https://example.org/hangtime/?view=leap&fps=60,125,333&from="),
        "{table}"
    );
}

#[test]
fn each_known_jump_of_a_real_map_has_a_row_or_another_line_that_all_make() {
    let Some(maps) = real_maps() else { return };
    let place = |text: &str| {
        Vec3::from([0, 1, 2].map(|axis| text.split(':').nth(axis).unwrap().parse().unwrap()))
    };
    for (map, from, to, _) in KNOWN_JUMPS {
        let rows = rows_of(&study_among(&format!("view=survey&map={map}"), &maps).figure);
        let lands_there = |row: &&Value| {
            let landing =
                Vec3::from(["to_x", "to_y", "to_z"].map(|name| row[name].as_f64().unwrap() as f32));
            (landing - place(to)).flat().length() < 320.0 && (landing.z - place(to).z).abs() < 8.0
        };
        if let Some(row) = rows.iter().find(lands_there) {
            assert!(!assert_leap_agrees(row, &maps)[0], "{row}");
        } else {
            let study = study_among(
                &format!("view=leap&map={map}&fps=60,125,333&from={from}&to={to}"),
                &maps,
            );
            assert_eq!(
                values(&rows_of(&study.figure), "reachable"),
                json!([true, true, true]),
                "{map} {to}"
            );
            (0..3).for_each(|series| assert_proved(&study, series, &maps));
        }
    }
    let rows = rows_of(&study_among("view=survey&map=wrackdm17", &maps).figure);
    let pads = Vec::from_iter(rows.iter().filter(|row| row["kind"] == "pad"));
    let gains = Vec::from_iter(pads.iter().map(|row| &row["leads_to"]));
    assert_eq!(gains, ["safe landing", "platform", "platform"]);
    pads.into_iter()
        .for_each(|row| _ = assert_leap_agrees(row, &maps));
}
