use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Line, Mark, Panel, Unit};
use hangtime_lab::Track;

use super::measure::{Heights, Jumps, Row, with_jumps};
use super::place::side_view;
use super::words::apex_range;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, time_axis, zoomable};
use crate::views::shared::marks::{curve, dot, named_curve, point, room_for, value_label};
use crate::views::shared::projections::{height_by_time, highest_step, points_of};
use crate::views::shared::weapons::PITCH;

pub(super) fn charts(rows: &[Row]) -> Vec<Chart> {
    if with_jumps(rows).next().is_none() {
        return Vec::new();
    }
    let pitch_axis = axis("Pitch, below level", Unit::Degrees).spanning(0.0, 90.0);
    let delay_axis = axis("Delay from the jump to the shot", Unit::Milliseconds);
    vec![
        side_view(rows),
        over_time(rows),
        apexes(rows, "pitch", pitch_axis, |row| {
            (&row.by_pitch, row.series.get(&PITCH))
        }),
        apexes(rows, "delay", delay_axis, |row| {
            (&row.by_delay, row.plan.delay_ms)
        }),
    ]
}

fn band(row: &Row, points: impl Iterator<Item = [f64; 3]>) -> Mark {
    Mark::Band {
        ink: row.series.ink(),
        points: points.map(|point| point.map(|part| part as f32)).collect(),
        label: String::new(),
    }
}

fn over_time(rows: &[Row]) -> Chart {
    let y_axis = axis(
        "Height: the band spans the server's phases, and the line is one",
        Unit::Units,
    );
    let mut panel = zoomable(time_axis(), y_axis.starting_at(0.0));
    panel.height = 0.7;
    for (row, jumps) in with_jumps(rows) {
        let [own, highest] = [&jumps.own.track, &jumps.highest.track];
        let at = height_by_time(highest, highest_step(highest, 0));
        panel.marks.extend([
            band(row, envelope([own, &jumps.lowest.track, highest])),
            Mark::Line(curve(row.series, points_of(own, height_by_time))),
            value_label(row.series, at, &apex_range(jumps)),
        ]);
    }
    let highest = |wall: fn(&Jumps) -> Option<f64>| {
        let walls = with_jumps(rows).filter_map(|(_, jumps)| wall(jumps));
        walls.reduce(f64::max)
    };
    let walls = [
        (highest(|jumps| jumps.wall), "it"),
        (highest(|jumps| jumps.wall_after_a_jump), "a double jump"),
    ];
    for (wall, what) in walls {
        let Some(wall) = wall else { continue };
        let name = format!("a wall of {} stops {what}", prose(wall, 0));
        panel.marks.push(room_for(&[point(0.0, wall)]));
        panel.marks.push(Mark::Line(Line::level(&name, wall)));
    }
    Chart::of_tracks("height", panel, height_by_time)
}

/// The time, and the least and the greatest height, at each step of tracks on one clock.
fn envelope(tracks: [&Track; 3]) -> impl Iterator<Item = [f64; 3]> {
    let longest = tracks
        .into_iter()
        .max_by_key(|track| track.steps())
        .unwrap_or(tracks[0]);
    (0..=longest.steps()).map(move |step| {
        let [a, b, c] = tracks.map(|track| track.height(step.min(track.steps())));
        [longest.seconds(step), a.min(b).min(c), a.max(b).max(c)]
    })
}

/// `curve_of` gives a row's curve, and its own place along it.
fn apexes<'a>(
    rows: &'a [Row<'a>],
    id: &'static str,
    x_axis: Axis,
    curve_of: impl Fn(&'a Row) -> (&'a [Heights], f64),
) -> Chart {
    let y_axis = axis(
        &format!("Apex by {id}; a dot is the jump above"),
        Unit::Units,
    );
    let mut panel = Panel::new(x_axis, y_axis.starting_at(0.0));
    panel.height = 0.55;
    for (row, jumps) in with_jumps(rows) {
        let (heights, own_x) = curve_of(row);
        let line = heights.iter().map(|at| point(at.x, at.own));
        panel.marks.extend([
            band(row, heights.iter().map(|at| [at.x, at.lowest, at.highest])),
            named_curve(row.series, line.collect()),
            dot(row.series.ink(), point(own_x, jumps.own.apex)),
        ]);
    }
    Chart::new(id, panel)
}
