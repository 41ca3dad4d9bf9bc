//! `bench_figure POINTS` writes a figure of six wavy lines to standard output, encoded as the
//! bindings take it. The benchmark gives uPlot the same waves.

use std::io::Write;

use hangtime_figure::{Axis, Figure, Ink, Line, Mark, Panel, Stroke};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: u32 = std::env::args()
        .nth(1)
        .ok_or("usage: bench_figure POINTS")?
        .parse()?;
    let mut panel = Panel::new(Axis::new("Time", "s"), Axis::new("Speed", "units/s"));
    for series in 0..6_u8 {
        let wave =
            |x: f32| 100.0 * f32::from(series) + 80.0 * (x * (1.0 + 0.3 * f32::from(series))).sin();
        let points = (0..count)
            .map(|index| 10.0 * index as f32 / count as f32)
            .map(|x| [x, wave(x)])
            .collect();
        panel.marks.push(Mark::Line(Line::new(
            &format!("series {series}"),
            Ink::Series(series),
            Stroke::Main,
            points,
        )));
    }
    let figure = Figure {
        panels: vec![panel],
        ..Figure::default()
    };
    Ok(std::io::stdout()
        .write_all(&postcard::to_allocvec(&figure).map_err(|error| error.to_string())?)?)
}
