//! The first download: links, drawing, every game, and every view that needs no file. It has no
//! logic of its own, and is not a public interface: `web/hangtime.js` is.

mod chart;
mod study;

fn main() {
    study::report_panics();
}
