//! The floors that are drawn are where a player comes to rest.

use std::sync::Arc;

use hangtime_core::Vec3;
use hangtime_map::{Block, Draft, Floor, FloorKind, Map, MapWorld, Mask, Shape};

use crate::support::measured_maps;

/// The z of a floor at a place, if it is there.
fn height_at(floor: &Floor, place: Vec3) -> Option<f32> {
    let edges = floor
        .rings
        .iter()
        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let crossed = edges
        .map(|(one, next)| (one.at, next.at))
        .filter(|(one, next)| {
            (one.y > place.y) != (next.y > place.y)
                && place.x < one.x + (next.x - one.x) * (place.y - one.y) / (next.y - one.y)
        });
    let corner = floor.rings[0][0].at;
    (crossed.count() % 2 == 1)
        .then(|| corner.z - (place - corner).flat().dot(floor.normal) / floor.normal.z)
}

#[test]
fn floors_that_meet_are_one_and_what_is_covered_is_none() {
    let blocks = vec![
        Block::solid([0.0, 0.0, -16.0], [128.0, 256.0, 0.0]),
        Block::solid([128.0, 0.0, -32.0], [256.0, 256.0, 0.0]),
        // There is room to crouch under the first, and none under the second.
        Block::solid([16.0, 16.0, 48.0], [80.0, 80.0, 56.0]),
        Block::solid([160.0, 160.0, 32.0], [224.0, 224.0, 40.0]),
    ];
    let map = Arc::new(
        Map::read(
            "a",
            &Draft {
                blocks,
                ..Draft::default()
            }
            .compile(),
        )
        .unwrap(),
    );
    let heights = |x, y| {
        Vec::from_iter(
            map.floors()
                .iter()
                .filter_map(|it| height_at(it, Vec3::new(x, y, 0.0))),
        )
    };
    assert_eq!(map.floors().len(), 3);
    assert_eq!(heights(40.0, 40.0), [0.0, 56.0]);
    assert_eq!(heights(200.0, 200.0), [40.0]);
    assert_eq!(heights(300.0, 40.0), [0.0; 0]);
}

/// A thin pole of a crouched player's height is dropped from places all through each map.
#[test]
fn a_real_map_has_a_floor_wherever_there_is_room_to_stand() {
    let pole = Shape::new(
        Vec3::new(-0.1, -0.1, 0.0),
        Vec3::new(0.1, 0.1, 40.0),
        Mask::PLAYER,
    );
    for (map, ..) in measured_maps() {
        let world = MapWorld::explored(&map);
        let (mut landings, mut drawn) = (0, 0);
        for item in &map.entities.items {
            for [x, y] in [
                [0.3, 0.7],
                [90.3, 40.7],
                [-50.3, 130.7],
                [-170.3, -60.7],
                [20.3, -210.7],
            ] {
                let from = item.position + Vec3::new(x, y, 0.0);
                let to = from.raised(-1024.0);
                let hit = world.trace(&pole, from, to);
                let rest = hit.sweep.end(from, to);
                let is_sky = hit.flags & 4 != 0;
                if hit.starts_inside || hit.sweep.normal.z < 0.7 || is_sky || !map.is_inside(from) {
                    continue;
                }
                let ground = map
                    .floors()
                    .iter()
                    .filter(|floor| floor.kind < FloorKind::Water);
                let mut heights = ground.filter_map(|floor| height_at(floor, rest));
                landings += 1;
                drawn += usize::from(heights.any(|z| (z - rest.z).abs() < 1.0));
            }
        }
        assert!(
            landings > 50 && drawn == landings,
            "{}: {drawn} of {landings}",
            map.name
        );
    }
}
