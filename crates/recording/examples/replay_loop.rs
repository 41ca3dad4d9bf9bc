//! `replay_loop FILE PASSES [MAPS]` parses a recording once and replays it from a fresh state each pass.
//! It is for profilers, and prints the fastest pass.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hangtime_recording::Recording;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, passes, map_files @ ..] = arguments.as_slice() else {
        return Err("usage: replay_loop FILE PASSES [MAPS]".into());
    };
    let mut maps = hangtime_map::Maps::default();
    for path in map_files {
        maps.add_file(path, &std::fs::read(path)?)?;
    }
    let recording = Recording::read_among(&std::fs::read(file)?, &maps)?;
    let mut simulation = recording.simulation();
    let mut fastest = Duration::MAX;
    for _ in 0..passes.parse::<u32>()? {
        let began = Instant::now();
        simulation.restart(&recording.start);
        for command in &recording.commands {
            black_box(simulation.step(black_box(command)));
        }
        fastest = fastest.min(began.elapsed());
    }
    let commands = recording.commands.len();
    println!(
        "{commands} commands, {:.1} ns each",
        fastest.as_secs_f64() * 1e9 / commands as f64
    );
    Ok(())
}
