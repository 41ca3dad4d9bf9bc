use hangtime_figure::{Ink, Line, Mark, Panel, Stroke, Unit};
use hangtime_lab::Track;

use super::measure::Replay;
use crate::views::answer::{Chart, Projection};
use crate::views::shared::axes::{axis, path_panel, speed_axis, time_axis, zoomable};
use crate::views::shared::marks::label;
use crate::views::shared::projections::{from_above, height_by_time, points_of, speed_by_time};

pub(super) struct Curve<'a> {
    pub id: &'static str,
    pub label: &'static str,
    pub ink: Ink,
    track: &'a Track,
}

pub(super) fn curves(replay: &Replay) -> Vec<Curve<'_>> {
    let mut curves = vec![Curve {
        id: "game",
        label: "the game",
        ink: Ink::Series(0),
        track: &replay.in_game,
    }];
    if let Some(track) = &replay.in_file {
        curves.push(Curve {
            id: "file",
            label: "the file",
            ink: Ink::Series(1),
            track,
        });
    }
    curves
}

pub(super) fn charts(replay: &Replay) -> Vec<Chart> {
    let against_time = |y_axis| Panel {
        height: 0.5,
        ..zoomable(time_axis(), y_axis)
    };
    let heights = against_time(axis("Height above the start", Unit::Units));
    vec![
        chart(replay, "height", heights, height_by_time),
        chart(replay, "speed", against_time(speed_axis()), speed_by_time),
        chart(replay, "path", path_panel(), from_above),
    ]
}

fn chart(replay: &Replay, id: &'static str, mut panel: Panel, projection: Projection) -> Chart {
    for curve in curves(replay) {
        let points = points_of(curve.track, projection);
        panel.marks.push(Mark::Line(Line {
            dots: true,
            named: true,
            ..Line::new(curve.label, curve.ink, Stroke::Main, points)
        }));
    }
    if let Some(step) = replay.step_at_fault() {
        let at = projection(&replay.in_game, step);
        panel
            .marks
            .push(label(Ink::Bad, at, format!("step {step}")));
    }
    Chart::of_tracks(id, panel, projection)
}
