//! All that `explorer` has, and also exports, files and stepping. It is fetched only on demand.

mod chart;
mod extras;
mod study;

fn main() {
    study::report_panics();
}
