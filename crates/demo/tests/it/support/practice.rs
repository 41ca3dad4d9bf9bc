//! The two runs that the demo page offers: across the project's own map, and over the gap to its island.

use hangtime_core::{Start, Vec3, World};
use hangtime_lab::{Human, Scene, Skill, Track};
use hangtime_map::{MapWorld, Maps, OWN_MAP};

use super::runs::{demo_of, hop_until, setup};

const FINISH_X: f32 = 840.0;
const COURSE_DEGREES: f64 = -3.0;

/// The regular player's faults, and more of them.
const SLOPPY: Skill = Skill {
    bias: 9.0,
    switch_ms: 150.0,
    hold_ms: 320.0,
    ..Skill::REGULAR
};

/// Each file's name, and its bytes.
pub fn demos() -> [(String, Vec<u8>); 2] {
    [("sloppy", SLOPPY, 1), ("regular", Skill::REGULAR, 1)].map(|(name, skill, seed)| {
        let player = format!("{name} bot");
        let bytes = demo_of(&run(skill, seed), [OWN_MAP, &player], 2);
        (format!("{name}-bot.dm_68"), bytes)
    })
}

fn run(skill: Skill, seed: u64) -> Track {
    let course = COURSE_DEGREES.to_radians();
    let speed = setup().runway.start_speed;
    let scene = Scene {
        world: World::new(MapWorld::explored(&Maps::default().get(OWN_MAP).unwrap())),
        start: Start {
            origin: Vec3::new(-390.0, 120.0, 24.125),
            velocity: Vec3::new(course.cos() as f32, course.sin() as f32, 0.0)
                .map(|part| (part * speed as f32).round()),
            on_ground: true,
            ..Start::default()
        },
        ..setup().scene()
    };
    hop_until(scene, Human::new(skill, seed, course), FINISH_X)
}
