//! Links, demos and recordings, from their text to their figures.

mod answers;
mod articles;
mod building;
mod choices;
mod clocks;
mod coaching;
mod common;
mod compare;
mod course;
mod course_links;
mod cpm;
#[path = "../../../map/tests/it/debian.rs"]
mod debian;
mod demo_races;
mod demos;
mod formulas;
mod games;
mod human;
mod links;
mod maps;
mod measured;
mod motion;
mod open_arena;
mod overlap;
mod players;
mod refusals;
mod refutation;
mod runs;
#[path = "../../../demo/tests/it/support/mod.rs"]
mod support;
mod survey;
mod wolfenstein;
mod wording;
