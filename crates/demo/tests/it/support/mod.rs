//! Demos for tests and benchmarks: the recorded ones, and a writer for all that those lack.

#![allow(dead_code, reason = "each test uses a part")]

pub mod exercise;
pub mod hopper;
pub mod practice;
pub mod runs;
pub mod writer;

use std::path::{Path, PathBuf};

use hangtime_demo::{Cause, Demo, Play};
use hangtime_lab::{Work, finish};

pub fn path_of(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../tests/demos")
        .join(name)
}

pub fn bytes_of(name: &str) -> Vec<u8> {
    std::fs::read(path_of(name)).unwrap()
}

pub fn recorded(name: &str) -> Demo {
    Demo::read(&bytes_of(name), name).unwrap()
}

pub fn first_play(demo: &Demo) -> Play {
    finish(Play::of(demo, &demo.players[0], &Work::default()))
}

pub fn cost_of(play: &Play, cause: Cause) -> f64 {
    let totals = play.losses(0.0, f64::MAX).totals;
    totals
        .iter()
        .find(|loss| loss.cause == cause)
        .unwrap()
        .speed
}
