//! The project's own map, for a visitor who has none. Links name it, so what collides in it never changes.

use hangtime_core::{Plane, Vec3};

use crate::draft::{Block, Draft};

/// The name of the project's own map.
pub const NAME: &str = "hangtime";

/// A yard in the air. On its north side are a ledge that needs 125 fps, and a gallery that stairs lead to.
/// Across a gap to the east is an island, and a pad throws a player to a tower in the south.
pub fn draft() -> Draft {
    let mut map = Draft::default();
    map.add_entity(
        &[
            ("classname", "worldspawn"),
            ("message", "The Practice Yard"),
        ],
        &[],
    );
    let slab = |[west, south, east, north]: [f32; 4], top: f32| {
        Block::solid([west, south, -48.0], [east, north, top])
    };
    map.blocks = vec![
        slab([-512.0, -384.0, 384.0, 256.0], 0.0),
        // A jump and a step come to 66.5 at 125 fps, and to 62.9 at 60.
        slab([128.0, 256.0, 384.0, 448.0], 64.0),
        // The gallery, which is too far from the ledge for any jump.
        slab([-768.0, 256.0, -448.0, 448.0], 96.0),
        Block::solid([-768.0, -128.0, 80.0], [-640.0, 256.0, 96.0]),
        // The island, beyond a gap that 125 fps clears by a plain run and 60 fps only by strafing.
        slab([656.0, -192.0, 912.0, 64.0], 0.0),
        Block::solid([-192.0, -832.0, 160.0], [64.0, -640.0, 192.0]),
        Block::solid([-96.0, -288.0, 0.0], [-32.0, -224.0, 4.0]),
        ramp(),
    ];
    for step in 1..=5_u8 {
        let south = 96.0 + 32.0 * f32::from(step - 1);
        map.blocks.push(slab(
            [-640.0, south, -512.0, south + 32.0],
            16.0 * f32::from(step),
        ));
    }
    map.blocks.push(slab([-640.0, -32.0, -512.0, 96.0], 0.0));
    let arch = |x| [(-320.0, 0.0), (-192.0, 136.0), (-64.0, 0.0)].map(|(y, z)| Vec3::new(x, y, z));
    map.curves
        .push(vec![arch(-256.0), arch(-352.0), arch(-448.0)]);
    add_entities(&mut map);
    map
}

/// It rises from the yard to nowhere, for jumping off.
fn ramp() -> Block {
    let normal = Vec3::new(-1.0, 0.0, 4.0).unit();
    let foot = Vec3::new(192.0, 0.0, 0.0);
    Block {
        cuts: vec![Plane {
            normal,
            distance: foot.dot(normal),
        }],
        ..Block::solid([192.0, -384.0, 0.0], [320.0, -320.0, 32.0])
    }
}

fn add_entities(map: &mut Draft) {
    let points = [
        ("info_player_deathmatch", "-64 32 24"),
        ("info_player_deathmatch", "-704 352 120"),
        ("item_armor_body", "256 352 88"),
        ("item_health_mega", "784 -64 24"),
        ("weapon_railgun", "-64 -736 216"),
        ("weapon_rocketlauncher", "-704 -64 120"),
        ("item_health", "-352 -192 104"),
    ];
    for (class, origin) in points {
        map.add_entity(&[("classname", class), ("origin", origin)], &[]);
    }
    let triggers = [
        (
            "trigger_push",
            Block::solid([-96.0, -288.0, 4.0], [-32.0, -224.0, 12.0]),
            "-64 -512 288",
        ),
        (
            "trigger_teleport",
            Block::solid([864.0, -96.0, 0.0], [896.0, -32.0, 96.0]),
            "-320 96 24",
        ),
    ];
    for (class, block, target) in triggers {
        map.add_entity(&[("classname", class), ("target", class)], &[block]);
        map.add_entity(
            &[
                ("classname", "target_position"),
                ("targetname", class),
                ("origin", target),
            ],
            &[],
        );
    }
    let void = Block::solid([-4096.0, -4096.0, -640.0], [4096.0, 4096.0, -384.0]);
    map.add_entity(&[("classname", "trigger_hurt"), ("dmg", "9999")], &[void]);
}
