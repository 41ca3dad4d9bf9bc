use hangtime_figure::{Ink, Mark};

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::axes::{speed_axis, time_axis, zoomable};
use crate::views::shared::marks::{dot, label, named_curve};
use crate::views::shared::projections::{points_of, speed_by_time};

pub(super) fn speeds(rows: &[Row]) -> Chart {
    let mut panel = zoomable(time_axis(), speed_axis().starting_at(0.0));
    for row in rows.iter().rev() {
        panel.marks.extend(row.spread.band(row.series));
    }
    for Row { series, sprint, .. } in rows {
        let points = points_of(&sprint.track, speed_by_time);
        panel.marks.push(named_curve(series, points));
    }
    panel.marks.extend(releases(rows));
    Chart::of_tracks("speed", panel, speed_by_time)
}

/// Each series lets go once its own speed has settled. One remark stands for all the dots.
fn releases(rows: &[Row]) -> Vec<Mark> {
    let remark = match rows {
        [_] => "keys let go",
        _ => "keys let go at each dot",
    };
    let lets_go = |row: &&Row| (1..row.sprint.track.steps()).contains(&row.sprint.release_step);
    let mut marks = Vec::new();
    for Row { series, sprint, .. } in rows.iter().filter(lets_go) {
        let at = speed_by_time(&sprint.track, sprint.release_step);
        if marks.is_empty() {
            marks.push(label(Ink::Guide, at, remark));
        }
        marks.push(dot(series.ink(), at));
    }
    marks
}
