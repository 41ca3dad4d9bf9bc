//! What the six measured maps don't have, in maps that are made for it.

use hangtime_core::{Body, Observer, Stage, SurfaceFlags, Vec3};
use hangtime_map::{Block, Draft, Map, Maps};
use hangtime_recording::Recording;
use serde_json::{Value, json};

fn floor(surface: SurfaceFlags) -> Draft {
    let block = Block::solid([-4096.0, -4096.0, -64.0], [4096.0, 4096.0, 0.0]);
    Draft {
        blocks: vec![Block { surface, ..block }],
        ..Draft::default()
    }
}

/// A recording of Quake III with these keys, of a player who stands at the origin unless they say otherwise.
fn recording(keys: &[Value], draft: &Draft) -> Recording {
    let mut file = json!({ "game": "quake3", "start": { "origin": [0, 0, 24.125] } });
    for (key, value) in keys.iter().flat_map(|keys| keys.as_object().unwrap()) {
        file[key] = value.clone();
    }
    let (mut maps, bytes) = (Maps::default(), draft.compile());
    maps.add("made", move || Map::read("made", &bytes));
    Recording::read_among(file.to_string().as_bytes(), &maps).unwrap()
}

fn in_map(draft: &Draft, keys: &Value) -> Recording {
    recording(
        &[json!({ "map": "made", "triggers": true }), keys.clone()],
        draft,
    )
}

fn on_brush(material: &str, keys: &Value) -> Recording {
    let world =
        json!({ "world": [{ "material": material, "box": [-4096, -4096, -64, 4096, 4096, 0] }] });
    recording(&[world, keys.clone()], &Draft::default())
}

fn bodies(recording: &Recording) -> Vec<Body> {
    let mut server = recording.server();
    recording
        .commands
        .iter()
        .map(|command| server.step(command))
        .collect()
}

#[test]
fn a_slick_side_is_as_slick_as_a_slick_brush() {
    let slide = json!({
        "start": { "origin": [0, 0, 24.125], "velocity": [400, 0, 0] },
        "commands": vec![[8, 0, 127, 0, 0, 0]; 50],
    });
    let on_ice = bodies(&in_map(&floor(SurfaceFlags::SLICK), &slide));
    assert_eq!(on_ice, bodies(&on_brush("slick", &slide)));
    assert_ne!(on_ice, bodies(&in_map(&floor(SurfaceFlags::NONE), &slide)));
}

#[test]
fn a_rocket_bursts_on_a_map_as_on_a_brush_but_not_on_a_side_without_impact() {
    let shot = json!({ "fire": [[1, 1]], "commands": vec![[8, 0, 0, 0, 16_000, 0]; 30] });
    let thrown = bodies(&in_map(&floor(SurfaceFlags::NONE), &shot));
    assert_eq!(thrown, bodies(&on_brush("solid", &shot)));
    assert!(thrown[29].origin.z > 60.0);
    assert!(bodies(&in_map(&floor(SurfaceFlags::NO_IMPACT), &shot))[29].on_ground);
}

#[test]
fn no_fall_hurts_on_a_side_without_damage() {
    struct Damage(u32);

    impl Observer for Damage {
        fn step(&mut self, _: f64, _: Vec3) {}

        fn stage(&mut self, _: Stage, _: Vec3) {}

        fn fall_damage(&mut self, points: u32) {
            self.0 += points;
        }
    }

    let fall =
        json!({ "start": { "origin": [0, 0, 600] }, "commands": vec![[8, 0, 0, 0, 0, 0]; 200] });
    for (surface, points) in [(SurfaceFlags::NONE, 10), (SurfaceFlags::NO_DAMAGE, 0)] {
        let recording = in_map(&floor(surface), &fall);
        let (mut player, mut damage) = (recording.server().player().clone(), Damage(0));
        for command in &recording.commands {
            player.step_observed(command, &mut damage);
        }
        assert_eq!(damage.0, points);
    }
}

#[test]
fn a_teleporter_throws_the_player_along_its_pitch() {
    let mut draft = floor(SurfaceFlags::NONE);
    let trigger = Block::solid([-32.0, -32.0, 0.0], [32.0, 32.0, 64.0]);
    draft.add_entity(
        &[("classname", "trigger_teleport"), ("target", "exit")],
        &[trigger],
    );
    let exit = [
        ("classname", "info_notnull"),
        ("targetname", "EXIT"),
        ("origin", "500 0 100"),
        ("angles", "-30 90 0"),
    ];
    draft.add_entity(&exit, &[]);
    let body = bodies(&in_map(
        &draft,
        &json!({ "commands": [[8, 0, 0, 0, 0, 0]] }),
    ))[0];
    assert_eq!(body.origin.to_array(), [500.0, 0.0, 101.0]);
    assert_eq!(
        body.velocity.to_array().map(f32::round),
        [0.0, 346.0, 200.0]
    );
}

#[test]
fn a_door_blocks_only_where_a_recording_lists_it() {
    let mut draft = floor(SurfaceFlags::NONE);
    draft.add_entity(
        &[("classname", "func_door")],
        &[Block::solid([64.0, -64.0, 0.0], [72.0, 64.0, 128.0])],
    );
    let mut run = json!({ "commands": vec![[8, 127, 0, 0, 0, 0]; 100] });
    assert!(bodies(&in_map(&draft, &run))[99].origin.x > 200.0);
    run["solids"] = json!([{ "model": 1 }]);
    assert_eq!(bodies(&in_map(&draft, &run))[99].origin.x.ceil(), 49.0);
}
