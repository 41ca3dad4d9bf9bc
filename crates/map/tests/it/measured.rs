//! All that was measured with id's code in six real maps, bit for bit.

use hangtime_core::{Game, Plane, Trigger, Vec3};
use hangtime_map::{Map, MapWorld, Mask, Placed, Shape};
use hangtime_recording::{Comparison, Recording, Verdict};
use serde_json::{Value, json};

use crate::support::{lines, measured_maps};

fn numbers(value: &Value) -> Vec<f32> {
    // By way of the text, since going through 64 bits would round twice.
    let single = |number: &Value| number.to_string().parse().unwrap();
    list(value).iter().map(single).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn vector(value: &Value) -> Vec3 {
    <[f32; 3]>::try_from(numbers(value)).unwrap().into()
}

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn gravity(map: &Map) -> f32 {
    map.imposed_on(Game::Quake3.profile().rules).gravity
}

fn assert_placed(placed: Placed, expected: &Value) {
    assert_eq!(
        (placed.model, placed.origin),
        (whole(&expected["model"]), vector(&expected["origin"]))
    );
}

fn paired<'a, T>(found: &'a [T], expected: &'a Value) -> impl Iterator<Item = (&'a T, &'a Value)> {
    assert_eq!(found.len(), list(expected).len(), "{expected}");
    found.iter().zip(list(expected))
}

#[test]
fn titles_bounds_and_counts() {
    for (map, _, expected) in measured_maps() {
        let counts = map.counts;
        let found = json!({
            "shaders": counts.shaders, "planes": counts.planes, "nodes": counts.nodes, "leaves": counts.leaves,
            "models": counts.models, "brushes": counts.brushes, "sides": counts.sides, "vertices": counts.vertices,
            "surfaces": counts.surfaces, "patches": map.patches().len(), "facets": map.facets(),
            "entities": map.entities.count,
        });
        assert_eq!(found, expected["counts"]);
        assert_eq!(map.entities.title, expected["title"]);
        assert_eq!(f64::from(gravity(&map)), expected["gravity"]);
        let bounds = map.bounds();
        assert_eq!(
            [bounds.min.to_array(), bounds.max.to_array()].concat(),
            numbers(&expected["bounds"])
        );
    }
}

#[test]
fn spawns_solids_triggers_and_items() {
    for (map, _, expected) in measured_maps() {
        let entities = &map.entities;
        for (spawn, expected) in paired(&entities.spawns, &expected["spawns"]) {
            assert_eq!(spawn.origin, vector(&expected["origin"]));
            assert_eq!(spawn.angles[..], numbers(&expected["angles"]));
        }
        for (solid, expected) in paired(&entities.solids, &expected["solids"]) {
            assert_placed(solid.placed, expected);
        }
        for (&(placed, trigger), expected) in paired(&entities.triggers, &expected["triggers"]) {
            assert_placed(placed, expected);
            match trigger {
                Trigger::Pad { .. } => assert_eq!(
                    trigger.velocity(gravity(&map)),
                    Some(vector(&expected["velocity"]))
                ),
                Trigger::Teleporter { exit, pitch, yaw } => {
                    assert_eq!(exit, vector(&expected["target"]));
                    assert_eq!([pitch, yaw], numbers(&expected["angles"])[..2]);
                }
            }
        }
        for (item, expected) in paired(&entities.items, &expected["items"]) {
            assert_eq!(item.class, expected["class"]);
            assert_eq!(item.position, vector(&expected["position"]));
        }
    }
}

#[test]
fn facets() {
    let side = |plane: &Plane| {
        vec![
            plane.normal.x,
            plane.normal.y,
            plane.normal.z,
            plane.distance,
        ]
    };
    for (map, _, expected) in measured_maps() {
        for (patch, expected) in paired(map.patches(), &expected["patches"]) {
            let borders: usize = patch.facets.iter().map(|facet| facet.sides.len() - 1).sum();
            assert_eq!(
                json!([
                    patch.surface,
                    patch.facets.len(),
                    patch.table_planes,
                    borders
                ]),
                *expected
            );
        }
        for example in list(&expected["patch_examples"]) {
            let patch = map
                .patches()
                .iter()
                .find(|patch| patch.surface == example["surface"])
                .unwrap();
            for (facet, expected) in paired(&patch.facets, &example["facets"]) {
                assert_eq!(
                    Vec::from_iter(facet.sides.iter().map(side)),
                    Vec::from_iter(list(expected).iter().map(numbers))
                );
            }
        }
    }
}

#[test]
fn sweeps() {
    for (map, ..) in measured_maps() {
        let solids: Vec<_> = map
            .entities
            .solids
            .iter()
            .map(|solid| solid.placed)
            .collect();
        let [bare, furnished] = [&[][..], &solids].map(|solids| MapWorld::new(&map, solids, false));
        let mut count = 0;
        for line in lines("sweeps", &map.name) {
            let sweep: Value = serde_json::from_str(&line).unwrap();
            let [from, to] = ["start", "end"].map(|key| vector(&sweep[key]));
            let corners = numbers(&sweep["box"]);
            let [min, max] = [0, 1].map(|corner| corners.as_chunks::<3>().0[corner].into());
            let bits = |key: &str| whole(&sweep[key]) as u32;
            let world = if sweep["solids"] == true {
                &furnished
            } else {
                &bare
            };
            let hit = world.trace(&Shape::new(min, max, Mask(bits("mask"))), from, to);
            assert_eq!(
                (
                    hit.sweep.fraction,
                    hit.sweep.end(from, to),
                    hit.sweep.normal
                ),
                (
                    numbers(&json!([sweep["fraction"]]))[0],
                    vector(&sweep["position"]),
                    vector(&sweep["normal"])
                ),
                "{line}"
            );
            assert_eq!(
                [hit.flags, hit.contents.0, bare.mask_at(from).0],
                ["surface", "contents", "start_contents"].map(bits),
                "{line}"
            );
            assert_eq!(
                json!([hit.starts_inside, hit.sweep.stuck]),
                json!([sweep["startsolid"], sweep["allsolid"]]),
                "{line}"
            );
            count += 1;
        }
        assert_eq!(count, 4000);
    }
}

#[test]
fn recordings_replay_and_survive_being_written() {
    for (map, maps, _) in measured_maps() {
        let mut count = 0;
        for line in lines("recordings", &map.name) {
            let recording = Recording::read_among(line.as_bytes(), &maps).unwrap();
            let matches = Verdict::Matches {
                steps: recording.commands.len(),
            };
            assert_eq!(
                recording.check(Comparison::default()),
                matches,
                "{}: {}",
                map.name,
                recording.about
            );
            let rewritten =
                Recording::read_among(recording.to_json().unwrap().as_bytes(), &maps).unwrap();
            assert!(rewritten.replay().eq(recording.replay()));
            count += 1;
        }
        assert!(count >= 8);
    }
}
