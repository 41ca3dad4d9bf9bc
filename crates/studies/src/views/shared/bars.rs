//! A panel of level bars, each under its name.

use hangtime_figure::{Axis, Fill, Ink, Panel};

use super::marks::rect;

pub struct Bar {
    pub name: String,
    pub ink: Ink,
    /// With none, the row has only its name.
    pub length: Option<f64>,
}

pub fn panel(heading: &str, scale: Axis, bars: &[Bar]) -> Panel {
    let names = bars.iter().map(|bar| bar.name.clone()).collect();
    let mut panel = Panel::new(scale, Axis::of_rows(heading, names));
    panel.height = 0.85;
    for (row, bar) in (0_u8..).zip(bars) {
        let band = [0.48, 0.86].map(|share| f32::from(row) + share);
        let drawn = |length: f64| rect(bar.ink, Fill::Solid, [0.0, length as f32], band);
        panel.marks.extend(bar.length.map(drawn));
    }
    panel
}
