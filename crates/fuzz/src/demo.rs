//! Any bytes, under the name of each layout, through the reader and all that follows it.

#![no_main]

#[path = "../../demo/tests/it/support/exercise.rs"]
mod exercise;

const NAMES: [&str; 4] = ["", "a.dm_73", "a.dm_90", "a.dm_91"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first byte is part of a message's number, which may be anything.
    let choice = bytes.first().copied().unwrap_or(0);
    exercise::exercise(bytes, NAMES[usize::from(choice) % NAMES.len()]);
});
