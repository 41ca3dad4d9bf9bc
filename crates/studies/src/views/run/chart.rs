use hangtime_figure::number::prose;
use hangtime_figure::{Line, Mark};

use super::measure::Row;
use crate::views::answer::Chart;
use crate::views::shared::axes::{speed_axis, time_axis, zoomable};
use crate::views::shared::marks::{curve, value_label};
use crate::views::shared::projections::{points_of, speed_by_time};

pub(super) fn speeds(rows: &[Row]) -> Chart {
    let mut panel = zoomable(time_axis(), speed_axis().starting_at(0.0));
    for row in rows.iter().rev() {
        panel.marks.extend(row.spread.band(row.series));
    }
    for Row { series, sprint, .. } in rows {
        let points = points_of(&sprint.track, speed_by_time);
        panel.marks.push(Mark::Line(Line {
            dots: true,
            ..curve(series, points)
        }));
        let top = speed_by_time(&sprint.track, sprint.top_step);
        let value = if sprint.settles {
            prose(sprint.top_speed, 1)
        } else {
            "no top speed".into()
        };
        panel.marks.push(value_label(series, top, &value));
    }
    Chart::of_tracks("speed", panel, speed_by_time)
}
