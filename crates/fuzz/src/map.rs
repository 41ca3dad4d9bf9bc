//! Any bytes, as a .bsp or a .pk3, through the reader and all that follows it.

#![no_main]

#[path = "../../map/tests/it/exercise.rs"]
mod exercise;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::exercise(bytes);
});
