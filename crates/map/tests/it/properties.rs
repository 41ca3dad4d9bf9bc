//! Seeded properties of the reader and of collision. `PROPTEST_CASES` runs more.

use std::sync::Arc;

use hangtime_core::{Brush, Command, Game, Simulation, Start, Vec3, World};
use hangtime_map::{Block, Draft, Map, MapWorld, own_draft};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use zip::CompressionMethod::Deflated;

use crate::archives::archive;
use crate::exercise::exercise;

fn awkward_field() -> impl Strategy<Value = u32> {
    let floats = [
        f32::NAN,
        f32::INFINITY,
        f32::MAX,
        1e-40,
        -1.0,
        65_536.0,
        1e9,
    ]
    .map(f32::to_bits);
    let whole = [0, 1, 2, 1023, i32::MAX as u32, 1 << 31, u32::MAX];
    prop_oneof![select([floats, whole].concat()), 0..300_u32, any::<u32>()]
}

/// Boxes on a floor. None has a side in the plane of another's, where the order of brushes would break a tie.
fn blocks() -> impl Strategy<Value = Vec<Block>> {
    let corner = (-12..12_i8, -12..12_i8, 1..6_i8, 1..6_i8, 1..5_i8);
    vec(corner, 1..24).prop_map(|boxes| {
        let placed = boxes
            .into_iter()
            .zip(1_u8..)
            .map(|((x, y, width, depth, height), number)| {
                let at = |cells: i8| f32::from(cells) * 32.0 + f32::from(number);
                Block::solid(
                    [at(x), at(y), -32.0],
                    [at(x + width), at(y + depth), at(height - 1)],
                )
            });
        let floor = Block::solid([-1024.0, -1024.0, -64.0], [1024.0, 1024.0, 0.0]);
        placed.chain([floor]).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_map_with_any_fields_changed_is_refused_or_can_be_explored(changes in vec((any::<Index>(), awkward_field()), 1..6)) {
        let mut file = own_draft().compile();
        // Counted from the end, since the entities' text may be of any length.
        let (_, fields) = file.as_rchunks_mut::<4>();
        for (index, value) in changes {
            *index.get_mut(fields) = value.to_le_bytes();
        }
        exercise(&file);
    }

    #[test]
    fn an_archive_with_any_byte_changed_has_the_same_map_or_none(index in any::<Index>(), flipped in 1..=u8::MAX) {
        let mut file = archive(&[("maps/a.bsp", Deflated, &own_draft().compile())]);
        *index.get_mut(&mut file) ^= flipped;
        if exercise(&file) > 0 {
            let mut maps = hangtime_map::Maps::default();
            let names = maps.add_file("a.pk3", &file).unwrap();
            prop_assert_eq!(&maps.get(&names[0]).unwrap().sha256, &maps.get("hangtime").unwrap().sha256);
        }
    }

    #[test]
    fn a_map_cut_anywhere_is_refused(index in any::<Index>()) {
        let file = own_draft().compile();
        prop_assert_eq!(exercise(&file[..index.index(file.len())]), 0);
    }

    #[test]
    fn every_game_moves_in_a_map_as_among_the_same_brushes(
        blocks in blocks(),
        game in select(Vec::from_iter(Game::ALL.iter().copied().filter(|game| game.profile().moves_in_maps()))),
        turns in vec((0..65_536, any::<bool>()), 8),
    ) {
        let list: Vec<_> = blocks.iter().map(|block| Brush::solid(block.bounds.min, block.bounds.max)).collect();
        let map = Arc::new(Map::read("a", &Draft { blocks, ..Draft::default() }.compile()).unwrap());
        let start = Start { origin: Vec3::new(0.5, 0.5, 200.0), ..Start::default() };
        let [mut in_map, mut in_list] = [World::new(MapWorld::explored(&map)), list.into()]
            .map(|world| Simulation::new(game, &game.profile().rules, &world, &start));
        for (yaw, jumps) in turns {
            let command = Command { ms: 16.0, forward: 127, up: 127 * i16::from(jumps), yaw, ..Command::default() };
            for _ in 0..24 {
                prop_assert_eq!(in_map.step(&command), in_list.step(&command));
            }
        }
    }
}
