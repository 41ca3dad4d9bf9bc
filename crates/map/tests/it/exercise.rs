//! Puts any bytes through the reader and all that follows it. The fuzzer uses this too.

use std::io::Cursor;
use std::sync::Arc;

use hangtime_core::{Command, Game, Simulation, Start, Vec3, World};
use hangtime_map::{Entry, Listing, Map, MapError, MapWorld, Pieces, Slice};

/// A file's maps as a browser finds them, and how many of its bytes that took.
pub fn list_by_pieces(file: &[u8], name: &str) -> (Result<Vec<Entry>, MapError>, usize) {
    let (mut pieces, mut loaded) = (Pieces::new(file.len() as u64), 0);
    loop {
        match pieces.list(name) {
            Ok(Listing::Wants(ranges)) => {
                for range in ranges {
                    let bytes = &file[range.start as usize..range.end as usize];
                    loaded += bytes.len();
                    pieces.add(range.start, bytes.into());
                }
            }
            Ok(Listing::Done(entries)) => return (Ok(entries), loaded),
            Err(error) => return (Err(error), loaded),
        }
    }
}

/// Gives how many maps were read.
pub fn exercise(file: &[u8]) -> usize {
    let entries = Entry::all_in(Cursor::new(file), "any.bsp").ok();
    assert_eq!(list_by_pieces(file, "any.bsp").0.ok(), entries);
    let maps = entries.iter().flatten();
    let maps = maps.filter_map(|entry| entry.read_from(Cursor::new(file)).ok());
    maps.map(|map| explore(&Arc::new(map))).count()
}

fn explore(map: &Arc<Map>) {
    assert!(!map.entities.title.contains(char::is_control));
    for corner in map.floors().iter().flat_map(|floor| floor.rings.concat()) {
        assert!(corner.at.to_array().iter().all(|part| part.is_finite()));
    }
    let explored = MapWorld::explored(map);
    let world = World::new(explored.clone());
    for spawn in map.entities.spawns.iter().take(2) {
        explored.section(&Slice {
            origin: spawn.origin,
            direction: Vec3::new(0.6, 0.8, 0.0),
            half_width: 14.0,
            along: [-512.0, 512.0],
            heights: [-512.0, 512.0],
        });
        for game in [Game::Quake3, Game::EnemyTerritory] {
            let start = Start {
                origin: spawn.origin,
                ..Start::default()
            };
            let rules = map.imposed_on(game.profile().rules);
            let mut player = Simulation::new(game, &rules, &world, &start);
            for step in 0..40 {
                player.step(&Command {
                    ms: 50.0,
                    forward: 127,
                    yaw: step * 300,
                    ..Command::default()
                });
            }
        }
    }
}
