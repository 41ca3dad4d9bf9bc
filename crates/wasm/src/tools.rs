//! `bindings`, and also exports, recordings and stepping. It is fetched only on demand.

mod chart;
mod extras;

fn main() {
    chart::report_panics();
}
