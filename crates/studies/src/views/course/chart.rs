use hangtime_figure::{Axis, Fill, Ink, Mark, Mover, Panel, Point, Unit};
use hangtime_lab::{Failure, Incident, IncidentKind, Obstacle, Track};

use super::finding::Highlight;
use super::frame::Frame;
use super::measure::{Row, Run, runs, speed_by_distance};
use super::scenery::{measures, scenery};
use super::table::place_of;
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, speed_axis, zoomable};
use crate::views::shared::human;
use crate::views::shared::marks::{add_distinct, curve, label, named_curve, rect, value_label};
use crate::views::shared::motion::{place, player};
use crate::views::shared::numbers::{greatest, tiers};
use crate::views::shared::projections::{from_the_side, highest_step, points_of};
use crate::views::shared::words::{grouped, shared};

/// The share of its lane that a bar of take-offs fills.
const BAR_SHARE: f64 = 0.75;
const HAIR: f32 = 0.5;

pub(super) fn charts(rows: &[Row]) -> Vec<Chart> {
    if runs(rows).next().is_none() {
        return Vec::new();
    }
    let frame = Frame::whole(rows);
    vec![side_view(rows, &frame), speeds(rows, &frame)]
}

fn distance_axis(frame: &Frame) -> Axis {
    axis("Distance from the start, x", Unit::Units).spanning(frame.x[0], frame.x[1])
}

fn side_view(rows: &[Row], frame: &Frame) -> Chart {
    let heights = axis("Height of the feet, z", Unit::Units).spanning(frame.y[0], frame.y[1]);
    let mut panel = Panel {
        zoomable: true,
        leads_x: true,
        is_editable: true,
        height: 0.85,
        still_framing: Some(Frame::close(rows)),
        ..place(distance_axis(frame), heights)
    };
    add_distinct(&mut panel, rows.iter().flat_map(|row| scenery(&row.course)));
    let bars = lanes(rows, frame);
    // It is there before the bars are found, so that it doesn't blink as a point is dragged.
    let awaits_bars = |(row, run): (&Row, &Run)| row.needs_a_jump() && run.take_offs.is_none();
    if !bars.is_empty() || runs(rows).any(awaits_bars) {
        panel.remark = "Bars in the ground: the take-offs that finish".into();
    }
    panel.marks.extend(bars);
    for (row, run) in runs(rows) {
        let mover = runner(row, run);
        let path = points_of(&run.own.track, from_the_side);
        panel.marks.push(Mark::Line(curve(row.series, path)));
        let at = mover.at(mover.still).at;
        panel.marks.push(value_label(row.series, at, &outcome(run)));
        panel.movers.push(mover);
    }
    add_distinct(
        &mut panel,
        rows.iter()
            .flat_map(|row| measures(&row.course.ground, frame)),
    );
    Chart::of_tracks("side", panel, from_the_side)
}

/// A still picture has one who fails where that is settled, and never below the ground.
fn runner(row: &Row, run: &Run) -> Mover {
    let track = &run.own.track;
    let [lowest, _] = row.course.ground.heights();
    let last_wall = run
        .incidents
        .iter()
        .rfind(|it| matches!(it.kind, IncidentKind::Wall(_)));
    let last = match (run.failure, last_wall) {
        (Some(Failure::TooLow { .. }), Some(wall)) => highest_step(track, wall.step),
        (
            Some(Failure::Blocked {
                by: Obstacle::SteepRamp,
                ..
            }),
            _,
        ) => {
            let furthest = greatest(0..=track.steps(), |&step| Some(track.progress(step)));
            furthest.map_or(0, |(step, _)| step)
        }
        _ => track.steps(),
    };
    let is_in_sight = |&step: &usize| track.height(step) > lowest.min(track.height(0)) - 20.0;
    Mover {
        still: track.seconds((0..=last).rfind(is_in_sight).unwrap_or(0)) as f32,
        ..player(row.series, track, from_the_side)
    }
}

fn outcome(run: &Run) -> String {
    match run.failure {
        _ if let Some(made) = run.tries_made() => {
            human::tally(made, "finish", run.failure.is_none())
        }
        None => "finishes".into(),
        Some(Failure::TooLow { by, .. }) => format!("{by} too low"),
        Some(Failure::Blocked { .. } | Failure::Rests) => "stops".into(),
        Some(Failure::Falls { .. }) => "falls".into(),
        Some(Failure::Killed) => "dies".into(),
        Some(Failure::CutShort) => "unfinished".into(),
    }
}

/// For each series, a lane in the ground with a bar under the take-offs that finish.
fn lanes(rows: &[Row], frame: &Frame) -> Vec<Mark> {
    let mut found = Vec::new();
    for (row, run) in runs(rows) {
        let stretches = run.take_offs.iter().flat_map(|it| it.stretches());
        found.extend(stretches.map(|stretch| (row, stretch)));
    }
    let lowest_over = |&(row, [from, to]): &(&Row, [f64; 2])| {
        let under = row.course.ground.solids_within([from, to]);
        let under = under.filter(|solid| solid.from.x < to && solid.to.x > from || from == to);
        under
            .map(|solid| solid.height_at(from).min(solid.height_at(to)))
            .reduce(f64::min)
    };
    let start = runs(rows)
        .map(|(_, run)| run.own.track.height(0))
        .fold(f64::MAX, f64::min);
    let surface = found
        .iter()
        .filter_map(lowest_over)
        .reduce(f64::min)
        .unwrap_or(start);
    let top_of = |row: &Row| surface - frame.lane * (row.series.index as f64 + 1.5);
    let bar = |&(row, [from, to]): &(&Row, [f64; 2])| {
        let y = [top_of(row) - frame.lane * BAR_SHARE, top_of(row)];
        rect(
            row.series.ink(),
            Fill::Solid,
            [from as f32 - 0.5, to as f32 + 0.5],
            y.map(|z| z as f32),
        )
    };
    found.iter().map(bar).collect()
}

/// A wall throws a player back by a hair, which is left out, so that curves can be compared along x.
fn speed_curve(track: &Track) -> Vec<Point> {
    let mut points = points_of(track, speed_by_distance);
    let mut furthest = f32::MIN;
    for [x, _] in &mut points {
        furthest = furthest.max(*x);
        if furthest - *x < HAIR {
            *x = furthest;
        }
    }
    points
}

fn speeds(rows: &[Row], frame: &Frame) -> Chart {
    let mut panel = zoomable(distance_axis(frame), speed_axis().starting_at(0.0));
    panel.height = 0.45;
    let band = |(row, run): (&Row, &Run)| run.tries.as_ref()?.spread.band(row.series);
    panel.marks.extend(runs(rows).filter_map(band));
    let mut remarks = Vec::new();
    // Runs are alike until they part, so one that ends sooner must lie over the others to be seen.
    let furthest_first = tiers(runs(rows), 0, |(_, run)| {
        Some(run.own.track.progress(run.own.track.steps()))
    });
    for (row, run) in furthest_first.into_iter().flat_map(|tier| tier.members) {
        let track = &run.own.track;
        panel
            .marks
            .push(named_curve(row.series, speed_curve(track)));
        if rows.len() > 1 && !row.finishes() {
            let end = speed_by_distance(track, track.steps());
            panel.marks.push(value_label(row.series, end, "ends"));
        }
        for incident in &run.incidents {
            let at = speed_by_distance(track, place_of(incident));
            remarks.extend(remark(incident, run).map(|text| (text, (row.series.ink(), at))));
        }
    }
    // Each is said once, in the colour of the one series that has it, or else in grey.
    for (text, places) in grouped(remarks) {
        let ink = shared(places.iter().map(|&(ink, _)| ink));
        panel
            .marks
            .push(label(ink.unwrap_or(Ink::Guide), places[0].1, text));
    }
    Chart::of_tracks("speed", panel, speed_by_distance)
}

/// A word for what explains a turn in the speed's curve.
fn remark(incident: &Incident, run: &Run) -> Option<&'static str> {
    match Highlight::of(incident, run)? {
        Highlight::Blast => Some("blast"),
        Highlight::Overbounce => Some("overbounce"),
        Highlight::Skim => Some("skim"),
        Highlight::Wall => Some("collision"),
        _ => None,
    }
}
