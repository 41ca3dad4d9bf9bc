use hangtime_core::World;
use hangtime_map::{Draft, MapWorld};
use proptest::prelude::*;
use serde_json::Value;

use super::leap::{any_jump_lands, two_platforms};
use super::player::Scene;
use super::seeded;
use crate::common::{maps_with, rows_of, study_among};
use crate::survey::{add, assert_leap_agrees};

const RATES: [u32; 3] = [60, 125, 333];

/// With a spawn point on the first, and an item far along the second.
fn furnished(gap: f32, ledge: f32) -> Draft {
    let mut draft = two_platforms(gap, ledge);
    add(&mut draft, "info_player_deathmatch", [-256.0, 0.0, 24.0]);
    add(&mut draft, "item_quad", [gap + 400.0, 0.0, ledge + 24.0]);
    draft
}

fn simple_player_lands(draft: &Draft, fps: u32, gap: f32, ledge: f32) -> bool {
    let scene = Scene::of(&format!("fps={fps}"));
    let world = World::new(MapWorld::explored(&maps_with(draft).get("made").unwrap()));
    let starts = [
        (-150.0, 0.0, 0.0),
        (-151.7, 0.0, 0.0),
        (-153.4, 0.0, 0.0),
        (-150.0, -60.0, 12.0),
    ];
    starts
        .into_iter()
        .any(|(x, y, yaw)| any_jump_lands(scene.player_at(world.clone(), x, y), yaw, gap, ledge))
}

/// Whether each rate has a way to the item.
fn ways_to_the_item(draft: &Draft) -> Vec<bool> {
    let rows = rows_of(&study_among("view=survey&map=made&list=items", &maps_with(draft)).figure);
    rows.iter().map(|row| row["way"] == "on foot").collect()
}

/// The gap and the ledge, as a row's advice leaves them.
fn mended(row: &Value, gap: f32, ledge: f32) -> (f32, f32) {
    let advice = row["mend"].as_str().unwrap();
    let mut numbers = advice
        .split([' ', ','])
        .filter_map(|word| word.parse::<f32>().ok());
    match (advice.starts_with("lower"), numbers.next().unwrap()) {
        (true, units) => (gap, ledge - units),
        (false, units) => (gap - units, ledge),
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_survey_has_the_jump_that_a_simple_player_finds_and_its_mend_works(
        (gap, ledge) in prop_oneof![
            (Just(0), 60..75_i16),
            (250..330_i16, Just(0)),
            (190..270_i16, 30..50_i16),
            (300..420_i16, -100..-64_i16),
        ],
    ) {
        let (gap, ledge) = (f32::from(gap), f32::from(ledge));
        let draft = furnished(gap, ledge);
        let ways = ways_to_the_item(&draft);
        for (fps, &has_a_way) in RATES.into_iter().zip(&ways) {
            prop_assert!(has_a_way || !simple_player_lands(&draft, fps, gap, ledge), "{fps} fps");
        }

        let maps = maps_with(&draft);
        let study = study_among("view=survey&map=made", &maps);
        let rows = rows_of(&study.figure);
        let to_the_item = Vec::from_iter(rows.iter().filter(|row| row["leads_to"] == "item_quad"));
        let is_unfair = ways.contains(&true) && ways.contains(&false);
        prop_assert_eq!(to_the_item.len(), usize::from(is_unfair));
        prop_assert_eq!(study.unfair_items, Some(usize::from(is_unfair)));
        for row in to_the_item {
            prop_assert_eq!(&assert_leap_agrees(row, &maps), &ways);
            let (gap, ledge) = mended(row, gap, ledge);
            prop_assert_eq!(ways_to_the_item(&furnished(gap, ledge)), [true; 3], "{}", row);
        }
    }
}
