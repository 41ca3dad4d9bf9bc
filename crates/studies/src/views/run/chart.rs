use hangtime_figure::Ink;

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::axes::{speed_axis, time_axis, zoomable};
use crate::views::shared::marks::{label, named_curve};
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
    // Each series lets go once its own speed has settled, so one remark stands for all.
    let first = &rows[0].sprint;
    if (1..first.track.steps()).contains(&first.release_step) {
        let at = speed_by_time(&first.track, first.release_step);
        panel.marks.push(label(Ink::Guide, at, "keys let go"));
    }
    Chart::of_tracks("speed", panel, speed_by_time)
}
