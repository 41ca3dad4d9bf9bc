use hangtime_core::{Brush, Pad, Vec3};
use proptest::prelude::*;
use proptest::sample::select;

use super::player::{FAR, Hands, Player, Scene, block};
use crate::common::{assert_row, column, figure, picture_text, row};

/// A player who stands at `x` on the usual pad, and lets go of the keys until all is over.
fn thrown(conditions: &Scene, target: [f32; 2], floor: Brush, x: f32) -> Player {
    let mut scene = conditions.clone();
    scene.recording.launches.pads.push(Pad {
        min: Vec3::new(-32.0, -32.0, 0.0),
        max: Vec3::new(32.0, 32.0, 8.0),
        target: Vec3::new(target[0], 0.0, target[1]),
    });
    let mut player = scene.player(vec![block(-FAR, 33.0, 0.0), floor], x);
    for _ in 0..(5000.0 / scene.frame_ms) as usize {
        player.step(Hands::default());
    }
    player
}

proptest! {
    #![proptest_config(super::seeded(16))]

    #[test]
    fn the_floor_is_built_and_holds_everyone(
        game in select(&["quake3", "cpm", "quakelive", "openarena&snap=nearest&pmove_fixed=1"][..]),
        rates in select(&[[60, 125], [125, 333], [43, 250], [76, 91]][..]),
        target_x in 150..700_i16,
        target_z in 128..400_i16,
        ledge in select(&[0_i16, 0, -96, 64][..]),
    ) {
        let [slow, fast] = rates;
        let link = format!("view=pad&game={game}&fps={slow},{fast}&target_x={target_x}&target_z={target_z}&ledge={ledge}");
        let [from, to] = ["catch_from", "catch_to"].map(|name| column(&link, name)[0] as f32);
        let mut furthest = f32::MIN;
        for fps in rates {
            let scene = Scene::of(&format!("game={game}&fps={fps}"));
            for halves in -93..=93_i16 {
                let floor = block(from, to, ledge.into());
                let x = f32::from(halves) / 2.0;
                let player = thrown(&scene, [target_x, target_z].map(f32::from), floor, x);
                let body = player.body();
                prop_assert!(player.stands_at(ledge.into()), "{link}, from {x} at {fps} fps");
                prop_assert_eq!(body.velocity.level_length(), 0.0);
                furthest = furthest.max(body.origin.x);
            }
        }
        prop_assert!(furthest <= to, "{link}: {furthest}");
    }

    #[test]
    fn a_ledge_near_the_apex_is_landed_on_just_if_some_platform_is(
        game in select(&["quake3", "cpm", "quakelive"][..]),
        fps in select(&[60, 125, 333][..]),
        above_apex in 8.0..30.0_f64,
    ) {
        let conditions = format!("game={game}&fps={fps}");
        let ledge = (column(&format!("view=pad&{conditions}"), "apex")[0] + above_apex).round() as f32;
        let link = format!("view=pad&{conditions}&ledge={ledge}");
        let scene = Scene::of(&conditions);
        let lands = (200..400_i16).any(|edge| {
            thrown(&scene, [256.0; 2], block(edge.into(), FAR, ledge), 0.0).stands_at(ledge)
        });
        prop_assert_eq!(!row(&link)["distance"].is_null(), lands, "{}", link);
    }
}

#[test]
fn a_floor_holds_a_player_until_they_stop() {
    let link = "view=pad&fps=60,125,333";
    assert_row(link, &["catch_from", "catch_to"], "459 711");
}

#[test]
fn a_landing_that_is_asked_for_has_one_answer_and_a_button_that_takes_it() {
    let link = "view=pad&ledge=128&land_at=600";
    let offer = figure(link).notes.remove(0).offer.unwrap();
    assert_eq!(offer.link, "view=pad&ledge=128&target_x=322");
    for name in ["distance", "catch_from", "catch_to"] {
        assert_eq!(row(link)[name], row(&offer.link)[name]);
    }
    let several = "view=pad&fps=60,125,250,333&ledge=128&land_at=320";
    assert!(!picture_text(several, 880.0).contains("misses"));
}
