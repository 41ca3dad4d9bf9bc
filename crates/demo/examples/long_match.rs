//! Writes a demo of so many snapshots for the benchmark: `long_match COUNT FILE`.
//!
//! A player hops at 125 fps and respawns every six seconds, while six entities move.

#[path = "../tests/it/support/mod.rs"]
mod support;

use hangtime_core::Game;
use support::hopper::Hopper;
use support::writer::{QUAKE3, State, Writer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, count, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: long_match COUNT FILE".into());
    };
    let lives = (0..).flat_map(|life: i32| {
        let hopper = Hopper {
            heading: life.into(),
            ..Hopper::new(Game::Quake3)
        };
        hopper.states().into_iter().map(move |state| State {
            command_time: life * 6033 + state.command_time,
            teleported: life % 2 == 1,
            ..state
        })
    });
    let mut writer = Writer::new(68);
    writer.entities = (6, 9);
    writer.gamestate(QUAKE3, "", &["player"]);
    writer.snapshots(&lives.take(count.parse()?).collect::<Vec<_>>());
    Ok(std::fs::write(path, writer.end())?)
}
