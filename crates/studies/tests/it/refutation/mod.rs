//! Each kind of verdict, tried by a simple player who has only the game's step. A yes must be borne
//! out, and a no must hold. The values that such a player once refuted are pinned beside them.

mod player;

mod caps;
mod course;
mod gain;
mod leap;
mod overbounce;
mod pad;
mod reach;
mod rocket;
mod survey;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
