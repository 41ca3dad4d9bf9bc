//! All that a chart needs, for JavaScript. It has no logic of its own, and is not a public
//! interface: `web/hangtime.js` is.

mod chart;

fn main() {
    chart::report_panics();
}
