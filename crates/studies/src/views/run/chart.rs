use hangtime_figure::number::prose;
use hangtime_figure::{Ink, Mark, Panel, Unit};

use super::measure::Row;
use super::words::refill;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, speed_axis, time_axis, zoomable};
use crate::views::shared::marks::{curve, dot, label, named_curve, value_label};
use crate::views::shared::projections::{points_of, speed_by_time};
use crate::views::shared::stamina;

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

/// The speed with the keys held until the stamina is gone, and the stamina, if any series uses it.
pub(super) fn endurance(rows: &[Row]) -> Vec<Chart> {
    let y_axis = axis("Speed with sprint held down", Unit::UnitsPerSecond).starting_at(0.0);
    let mut speeds = Panel {
        height: 0.45,
        ..Panel::new(time_axis(), y_axis)
    };
    let mut bars = stamina::panel("Stamina, sprinting and then resting");
    for row in rows {
        let Some(endurance) = &row.endurance else {
            continue;
        };
        let Row { series, .. } = row;
        let track = &endurance.track;
        let mut held = points_of(track, speed_by_time);
        held.truncate(endurance.release_step + 1);
        let spent = format!("spent after {} s", prose(endurance.sprint_ms() / 1000.0, 2));
        speeds
            .marks
            .push(value_label(series, held[endurance.spent_step], &spent));
        speeds.marks.push(Mark::Line(curve(series, held)));

        let points = stamina::points(track, &track.staminas());
        bars.marks.push(value_label(
            series,
            points[track.steps()],
            &refill(endurance),
        ));
        bars.marks.push(Mark::Line(curve(series, points)));
    }
    if speeds.marks.is_empty() {
        return Vec::new();
    }
    vec![Chart::new("endurance", speeds), Chart::new("stamina", bars)]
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
