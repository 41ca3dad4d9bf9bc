//! Writes a .bsp of the project's own map, side by side so many times. It seeds the fuzzer, and the benchmark
//! measures by it how costs grow.
//!
//! `yards COUNT > FILE.bsp`

use std::io::{self, Write};

use hangtime_core::{Bounds, Vec3};
use hangtime_map::own_draft;

const SPACING: f32 = 2048.0;
const IN_A_ROW: u16 = 30;

fn main() -> io::Result<()> {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok());
    let (yard, mut map) = (own_draft(), own_draft());
    for number in 1..count.unwrap_or(1_u16) {
        let offset =
            Vec3::new((number % IN_A_ROW).into(), (number / IN_A_ROW).into(), 0.0) * SPACING;
        for mut block in yard.blocks.iter().cloned() {
            block.bounds = Bounds {
                min: block.bounds.min + offset,
                max: block.bounds.max + offset,
            };
            for cut in &mut block.cuts {
                cut.distance += cut.normal.dot(offset);
            }
            map.blocks.push(block);
        }
        let moved = |row: &[Vec3; 3]| row.map(|point| point + offset);
        map.curves.extend(
            yard.curves
                .iter()
                .map(|rows| rows.iter().map(moved).collect()),
        );
        let origin = format!("{} {} 24", offset.x, offset.y);
        for class in ["item_health", "info_player_deathmatch"] {
            map.add_entity(&[("classname", class), ("origin", &origin)], &[]);
        }
    }
    io::stdout().write_all(&map.compile())
}
