use hangtime_figure::{Axis, Fill, Ink, Mark, Panel, Unit};
use hangtime_lab::Track;

use super::measure::Row;
use crate::views::answer::{Chart, Projection};
use crate::views::shared::axes::{axis, time_axis, zoomable};
use crate::views::shared::marks::{label, named_curve, rect};
use crate::views::shared::projections::{height_by_time, points_of, speed_by_time};

/// How many whole heights are labelled, shared among the series.
const MOST_LABELLED: usize = 240;
/// Where bars start and end in their row, from its top.
const TALL_BAR: [f32; 2] = [0.42, 0.9];
const SHORT_BAR: [f32; 2] = [0.68, 0.9];

pub(super) fn bands(rows: &[Row]) -> Chart {
    let names = rows.iter().map(|row| row.series.label.clone()).collect();
    let y_name = "Each bar is a band of heights; a tall one holds a whole height";
    let mut panel = zoomable(
        axis("Height from floor to floor", Unit::Units),
        Axis::of_rows(y_name, names),
    );
    panel.height = if rows.len() == 1 { 3.0 } else { 2.0 };
    panel
        .marks
        .extend(rows.iter().rev().filter_map(tested_line));
    for row in rows {
        let ink = row.series.ink();
        let top = row.series.index as f32;
        for band in &row.bands {
            let bar = if band.wholes.is_empty() {
                SHORT_BAR
            } else {
                TALL_BAR
            };
            let x = [band.low as f32, band.high as f32];
            panel
                .marks
                .push(rect(ink, Fill::Solid, x, bar.map(|share| top + share)));
        }
        let wholes = row.wholes();
        if wholes.len() * rows.len() <= MOST_LABELLED {
            let name =
                |whole: f64| label(ink, [whole as f32, top + TALL_BAR[0]], whole.to_string());
            panel.marks.extend(wholes.into_iter().map(name));
        }
    }
    Chart::new("bands", panel)
}

fn tested_line(row: &Row) -> Option<Mark> {
    let x = row.tested.as_ref()?.height as f32;
    let top = row.series.index as f32;
    Some(rect(Ink::Bad, Fill::Outlined, [x, x], [top, top + 1.0]))
}

pub(super) fn tested_heights(rows: &[Row]) -> Option<Chart> {
    let y_axis = axis("The tested drop: height", Unit::Units);
    let marks = tested_curves(rows, height_by_time, |_| true)?;
    let panel = Panel {
        height: 0.55,
        marks,
        ..Panel::new(time_axis(), y_axis)
    };
    Some(Chart::of_tracks("height", panel, height_by_time))
}

pub(super) fn tested_speeds(rows: &[Row]) -> Option<Chart> {
    let y_axis = axis("Its forward speed", Unit::UnitsPerSecond).starting_at(0.0);
    let marks = tested_curves(rows, speed_by_time, |track| track.speed(0) > 0.0)?;
    let panel = Panel {
        height: 0.45,
        marks,
        ..Panel::new(time_axis(), y_axis)
    };
    Some(Chart::of_tracks("speed", panel, speed_by_time))
}

/// `None` if there would be none.
fn tested_curves(
    rows: &[Row],
    projection: Projection,
    is_shown: fn(&Track) -> bool,
) -> Option<Vec<Mark>> {
    let curve = |row: &Row| {
        let track = &row.tested.as_ref()?.track;
        is_shown(track).then(|| named_curve(row.series, points_of(track, projection)))
    };
    let curves: Vec<_> = rows.iter().filter_map(curve).collect();
    (!curves.is_empty()).then_some(curves)
}
