//! Everything: both other builds, and also exports, recordings, demos and stepping. It is fetched only
//! on demand.

mod any_view;
mod chart;
mod extras;
mod study;

fn main() {
    study::report_panics();
}
