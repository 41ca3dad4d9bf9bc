use hangtime_core::Vec3;
use proptest::prelude::*;
use proptest::sample::select;

use super::player::{FAR, Hands, Scene, block};
use crate::common::{assert_row, column, recording};

/// Jumps and fires at once, at many places and phases, and then holds forward against the wall.
fn gets_onto(scene: &Scene, wall: f64) -> bool {
    let wall = wall as f32;
    let mut scene = scene.clone();
    let tries = (0..50).flat_map(|phase| [0.0, 0.5, 0.99].map(|x| (phase, x)));
    let mut tries = tries.flat_map(|(phase, x)| [80.0, 87.89].map(|pitch| (phase, x, pitch)));
    tries.any(|(phase, x, pitch_degrees)| {
        scene.recording.launches.server_phase = phase;
        let mut player = scene.player(vec![block(-FAR, FAR, 0.0), block(48.0, FAR, wall)], x);
        let hands = Hands {
            pitch_degrees,
            ..Hands::default()
        };
        player.step(Hands {
            jump: true,
            fire: true,
            ..hands
        });
        for frame in 1..(3000.0 / scene.frame_ms) as u32 {
            let forward = f64::from(frame) * scene.frame_ms > 100.0;
            if player.step(Hands { forward, ..hands }).on_ground {
                break;
            }
        }
        player.stands_at(wall)
    })
}

proptest! {
    #![proptest_config(super::seeded(12))]

    #[test]
    fn no_jump_gets_onto_the_wall_and_some_get_onto_one_just_lower(
        game in select(&["quake3", "quake3&pmove_fixed=1", "cpm", "cpma", "quakelive", "openarena"][..]),
        fps in select(&[60, 125, 250, 333][..]),
        elsewhere in select(&["", "&pitch=45", "&delay_ms=200"][..]),
    ) {
        let conditions = format!("game={game}&fps={fps}");
        let link = format!("view=rocket&{conditions}{elsewhere}");
        let (wall, scene) = (column(&link, "wall")[0], Scene::of(&conditions));
        prop_assert!(!gets_onto(&scene, wall), "{link}");
        prop_assert!(gets_onto(&scene, wall - 3.0), "{link}");
    }
}

/// With its face against the wall, and a long first frame.
fn gets_onto_by_shooting_it(scene: &Scene, wall: f64) -> bool {
    let wall = wall as f32;
    let mut scene = scene.clone();
    scene.recording.launches.server_phase = 49;
    (65..88).any(|pitch| {
        let world = vec![block(-FAR, FAR, 0.0), block(15.125, FAR, wall)];
        let mut player = scene.player(world, 0.0);
        let mut hands = Hands {
            pitch_degrees: pitch.into(),
            jump: true,
            fire: true,
            ..Hands::default()
        };
        while !player.step(hands).on_ground {
            (hands.jump, hands.fire, hands.forward) = (false, false, true);
        }
        player.stands_at(wall)
    })
}

#[test]
fn at_a_low_rate_the_wall_allows_for_a_shot_at_itself() {
    for (fps, reached) in [(20, 340.0), (30, 354.0)] {
        let scene = Scene::of(&format!("fps={fps}"));
        let wall = column(&format!("view=rocket&fps={fps}"), "wall")[0];
        assert!(gets_onto_by_shooting_it(&scene, reached), "{fps}");
        assert!(
            wall > reached && !gets_onto_by_shooting_it(&scene, wall),
            "{fps}"
        );
    }
}

#[test]
fn a_double_jump_takes_a_higher_wall() {
    assert_row(
        "view=rocket&game=cpm",
        &["wall", "wall_double_jump"],
        "410 513",
    );
    for conditions in [
        "game=cpm&since_jump_ms=200",
        "game=quakelive&since_jump_ms=50",
    ] {
        let wall = column(&format!("view=rocket&{conditions}"), "wall_double_jump")[0];
        let scene = Scene::of(conditions);
        assert!(
            !gets_onto(&scene, wall) && gets_onto(&scene, wall - 3.0),
            "{conditions}"
        );
    }
}

#[test]
fn no_wall_is_promised_against_jumps_in_mid_air() {
    assert!(column("view=rocket&game=trepidation", "wall")[0].is_nan());
}

#[test]
fn only_cpms_rocket_flies_faster_and_pushes_harder_sideways() {
    let blast = |conditions: &str| {
        let recording = recording(&format!(
            "view=rocket&snap=nearest&jump_velocity=270&{conditions}"
        ));
        let (mut server, mut commands) = (recording.server(), recording.commands.iter());
        while server.damage() == 0 {
            server.step(commands.next().unwrap());
        }
        let event = server.events().last().unwrap();
        event.after - event.before
    };
    let plain = blast("pitch=60");
    let harder = Vec3 {
        z: plain.z,
        ..plain * 1.2
    };
    assert!((blast("pitch=60&game=cpm") - harder).length() < 0.001);
    assert_eq!(blast("pitch=60&game=cpma"), plain);
    assert_eq!(
        blast("pitch=60&game=cpm&weapon=bfg"),
        blast("pitch=60&weapon=bfg")
    );

    // At this slant the floor is between one server frame's flight at 900, and one at 1000.
    let blast_step = |game| {
        recording(&format!("view=rocket&pitch=27.5&game={game}"))
            .damage
            .unwrap()[0]
            .0
    };
    assert!(blast_step("cpm") < blast_step("quake3"));
}
