use hangtime_core::World;
use hangtime_map::{Block, Draft, MapWorld};
use proptest::prelude::*;
use proptest::sample::select;

use super::player::{Hands, Player, Scene};
use super::seeded;
use crate::common::{maps_with, rows_of, study_among};
use crate::maps::assert_proved;

const GAMES: [&str; 5] = ["quake3", "cpm", "quakelive", "openarena", "et"];
const RATES: [f64; 6] = [43.0, 60.0, 90.0, 125.0, 142.0, 333.0];

/// A platform that ends at x = 0, and another beyond a gap.
pub(super) fn two_platforms(gap: f32, ledge: f32) -> Draft {
    Draft {
        blocks: vec![
            Block::solid([-512.0, -96.0, -256.0], [0.0, 96.0, 0.0]),
            Block::solid([gap, -96.0, -256.0], [gap + 512.0, 96.0, ledge]),
        ],
        ..Draft::default()
    }
}

/// Whether a player who runs along a yaw gets onto the far platform, by a jump on any frame.
pub(super) fn any_jump_lands(mut runner: Player, yaw_degrees: f64, gap: f32, ledge: f32) -> bool {
    let running = Hands {
        forward: true,
        yaw_degrees,
        ..Hands::default()
    };
    for _ in 0..(1200.0 / runner.frame_ms) as usize {
        if !runner.step(running).on_ground {
            break;
        }
        let mut jumper = runner.clone();
        jumper.step(Hands {
            jump: true,
            ..running
        });
        while !jumper.step(running).on_ground && jumper.height() > ledge.min(0.0) - 32.0 {}
        if jumper.stands_at(ledge) && jumper.body().origin.x > gap - 20.0 {
            return true;
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_plain_leap_is_made_if_a_simple_player_makes_it_and_each_yes_is_a_run(
        game in select(&GAMES[..]),
        fps in select(&RATES[..]),
        (gap, ledge) in prop_oneof![
            (Just(0), 56..76_i16),
            (200..320_i16, Just(0)),
            (120..230_i16, 30..60_i16),
            (260..380_i16, -100..-30_i16),
        ],
        aside in -64..64,
    ) {
        let conditions = format!("game={game}&fps={fps}");
        let (gap, ledge) = (f32::from(gap), f32::from(ledge));
        let maps = maps_with(&two_platforms(gap, ledge));
        let link = format!("view=leap&map=made&{conditions}&from=-200:0:40&to={}:{aside}:{}", gap + 100.0, ledge + 40.0);
        let study = study_among(&link, &maps);
        let is_reachable = rows_of(&study.figure)[0]["reachable"] == true;
        if is_reachable {
            assert_proved(&study, 0, &maps);
        }

        let (scene, world) = (Scene::of(&conditions), World::new(MapWorld::explored(&maps.get("made").unwrap())));
        for (x, y, yaw) in [(-150.0, 0.0, 0.0), (-151.7, 0.0, 0.0), (-150.0, -60.0, 12.0), (-150.0, 60.0, -20.0)] {
            let lands = any_jump_lands(scene.player_at(world.clone(), x, y), yaw, gap, ledge);
            prop_assert!(is_reachable || !lands, "{link} is made from {x}, {y} along {yaw}");
        }
    }
}
