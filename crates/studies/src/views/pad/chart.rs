use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Mover, Panel, Point, Unit};
use hangtime_lab::{Catch, JumpPad, Outline};

use super::measure::{Landings, Row};
use super::settings::{LAND_AT, TARGET_X, TARGET_Z};
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::formulas::aimed_arc;
use crate::views::shared::ground;
use crate::views::shared::marks::{
    add_distinct, curve, dot, label, named_rect, rect, room_for, value_label,
};
use crate::views::shared::motion::{place, player};
use crate::views::shared::projections::{from_the_side, points_of};

/// The room around the scene, as a share of its size.
const MARGIN: f32 = 0.08;
/// How deep the floor that catches all is drawn, as a share of the scene. Its name must clear the dots.
const FLOOR_DEPTH: f32 = 0.12;
/// The room before a bar, as a share of its length, that keeps its number clear of the row's name.
const NAME_ROOM: f32 = 0.3;
/// Where a series' bars start and end in their row, from its top.
const BAR: [f32; 2] = [0.5, 0.85];

pub(super) fn charts(landings: &Landings) -> Vec<Chart> {
    if !landings.applies() {
        return Vec::new();
    }
    let has_landings = landings.rows.iter().any(|row| row.distance().is_some());
    let bars = has_landings.then(|| bars(landings));
    [side_view(landings)].into_iter().chain(bars).collect()
}

fn distance_axis() -> Axis {
    axis("Distance from the middle of the pad", Unit::Units)
}

fn side_view(landings: &Landings) -> Chart {
    let rows = &landings.rows;
    let mut panel = Panel {
        zoomable: true,
        movers: rows.iter().filter_map(rider).collect(),
        ..place(distance_axis(), axis("Height of the feet", Unit::Units))
    };
    let [low, high] = bounds(landings);
    panel.marks.push(room_for(&[low, high]));
    let scenes = rows.iter().flat_map(|row| scenery(row, landings.catch()));
    add_distinct(&mut panel, scenes);
    if let Some(catch) = landings.catch() {
        let top = rows[0].pad.ledge;
        let name = format!(
            "catches all: {} to {}",
            prose(catch.from, 0),
            prose(catch.to, 0)
        );
        let depth = (high[1] - low[1]) * FLOOR_DEPTH;
        let x = [catch.from as f32, catch.to as f32];
        panel.marks.push(named_rect(
            &name,
            Ink::Good,
            Fill::Solid,
            x,
            [top - depth, top],
        ));
    }
    if rows
        .iter()
        .all(|row| row.pad == rows[0].pad && row.flight.is_some())
    {
        let aimed = aimed_line(rows[0].pad);
        panel.formula = aimed.is_some().then(|| aimed_arc(rows[0].pad));
        panel.marks.extend(aimed);
    }
    panel.marks.extend(rows.iter().filter_map(arc).flatten());
    // One for each series, in order, so that the page can offer that of the chosen one.
    panel.marks.extend(rows.iter().map(|row| Mark::Handle {
        at: target_of(row.pad),
        settings: [TARGET_X.name.into(), TARGET_Z.name.into()],
    }));
    Chart::of_tracks("side", panel, from_the_side)
}

/// A still picture has the player at the landing.
fn rider(row: &Row) -> Option<Mover> {
    let track = &row.flight.as_ref()?.track;
    let end = track.seconds(track.steps()) as f32;
    Some(Mover {
        still: end,
        trail_end: end,
        ..player(
            row.series,
            row.slide.as_ref().unwrap_or(track),
            from_the_side,
        )
    })
}

fn target_of(pad: JumpPad) -> Point {
    [pad.target_x, pad.target_z]
}

fn wanted_landing(row: &Row) -> Option<Point> {
    Some([row.series.get(&LAND_AT)? as f32, row.pad.ledge])
}

/// The lowest and the highest corner of what the side view shows.
fn bounds(landings: &Landings) -> [Point; 2] {
    let corners = |row: &Row| {
        let (pad, flight) = (row.pad, row.flight.as_ref());
        let apex = flight.map_or(0.0, |flight| flight.apex as f32);
        let end = flight.map_or(0.0, |flight| flight.track.last().origin.x);
        let furthest = row.spread.as_ref().map_or(end, |it| it.furthest as f32);
        let furthest = landings.catch().map_or(furthest, |catch| catch.to as f32);
        [
            [-pad.width / 2.0, 0.0],
            [pad.width, pad.height],
            target_of(pad),
            [furthest, pad.ledge],
            [0.0, apex.max(pad.ledge) + row.series.profile().box_height],
        ]
    };
    let wanted = landings.rows.iter().filter_map(wanted_landing);
    let corners: Vec<Point> = landings
        .rows
        .iter()
        .flat_map(corners)
        .chain(wanted)
        .collect();
    let [x, z] = [0, 1].map(|axis| {
        let values = || corners.iter().map(|corner| corner[axis]);
        let (low, high) = (values().fold(0.0, f32::min), values().fold(0.0, f32::max));
        let margin = (high - low) * MARGIN;
        [low - margin, high + margin / 2.0]
    });
    [[x[0], z[0]], [x[1], z[1]]]
}

/// The floors, the pad and its target.
fn scenery(row: &Row, catch: Option<Catch>) -> Vec<Mark> {
    let pad = row.pad;
    let half = pad.width / 2.0;
    let mut marks = if pad.ledge < 0.0 {
        ground::floor(&Outline::brink(half.into(), 0.0).then_floor(0.0, pad.ledge.into()))
    } else {
        ground::floor(&Outline::level(0.0))
    };
    if pad.ledge > 0.0 {
        marks.extend(raised_floor(row, catch));
    }
    marks.extend([
        rect(Ink::Middling, Fill::Solid, [-half, half], [0.0, pad.height]),
        label(Ink::Guide, [-half, pad.height], "pad"),
        label(Ink::Guide, target_of(pad), "target"),
    ]);
    marks.extend(wanted_landing(row).map(|at| label(Ink::Guide, at, "land here")));
    marks
}

/// The floor that catches the players, or else the one that the flight met. Where there was none, a line.
fn raised_floor(row: &Row, catch: Option<Catch>) -> Vec<Mark> {
    let top = row.pad.ledge;
    let recording = row
        .flight
        .as_ref()
        .and_then(|flight| flight.track.recording());
    let met = recording
        .and_then(|recording| Some([recording.world.brushes().get(1)?.min.x, Outline::FAR as f32]));
    match catch
        .map(|catch| [catch.from as f32, catch.to as f32])
        .or(met)
    {
        Some(x) => ground::block(x, top),
        None => vec![Mark::Line(Line::level(
            &format!("a ledge of {}", prose(top.into(), 2)),
            top.into(),
        ))],
    }
}

/// The parabola that the game aims by, from the trigger's centre down to the landing's height.
fn aimed_line(pad: JumpPad) -> Option<Mark> {
    const PIECES: u8 = 64;
    let rise = pad.target_z - pad.height / 2.0;
    let fall = pad.target_z - pad.ledge;
    let at = |piece: u8| {
        let rises = (1.0 + (fall / rise).sqrt()) * f32::from(piece) / f32::from(PIECES);
        [
            rises * pad.target_x,
            pad.target_z - rise * (rises - 1.0) * (rises - 1.0),
        ]
    };
    (fall >= 0.0).then(|| Mark::Line(Line::reference("as aimed", (0..=PIECES).map(at).collect())))
}

/// Several landings are too close together to label, so the legend names their arcs.
fn arc(row: &Row) -> Option<[Mark; 2]> {
    let track = &row.flight.as_ref()?.track;
    let end = from_the_side(track, track.steps());
    let landing = match row.distance() {
        None if row.flight.as_ref()?.falls_back => value_label(row.series, end, "falls back"),
        None => value_label(row.series, end, "misses"),
        Some(x) if row.series.count == 1 => value_label(row.series, end, &prose(x, 0)),
        Some(_) => dot(row.series.ink(), end),
    };
    Some([
        Mark::Line(curve(row.series, points_of(track, from_the_side))),
        landing,
    ])
}

/// A row for each series, with the landings by where the player steps on and by air control.
fn bars(landings: &Landings) -> Chart {
    let names = landings.rows.iter().map(|row| row.series.label.clone());
    let title = "Landings: solid with no keys, pale from holding back to strafing";
    let mut panel = Panel::new(distance_axis(), Axis::of_rows(title, names.collect()));
    panel.height = 1.4;
    for row in &landings.rows {
        let Some(distance) = row.distance() else {
            continue;
        };
        let ink = row.series.ink();
        let y = BAR.map(|share| row.series.index as f32 + share);
        let steered = [row.held_back, row.strafed].map(|end| end.unwrap_or(distance) as f32);
        let name_room = NAME_ROOM * (steered[1] - steered[0]).abs();
        panel.marks.push(room_for(&[
            [0.0, y[0]],
            [steered[0] - name_room, y[0]],
            [steered[1], y[0]],
        ]));
        panel.marks.push(rect(ink, Fill::Tint, steered, y));
        if let Some(spread) = &row.spread {
            let x = [spread.nearest as f32, spread.furthest as f32];
            let name = format!(
                "{} to {}",
                prose(spread.nearest.floor(), 0),
                prose(spread.furthest.ceil(), 0)
            );
            panel.marks.push(room_for(&x.map(|x| [x, y[0]])));
            panel.marks.push(rect(ink, Fill::Solid, x, y));
            panel.marks.push(label(ink, [distance as f32, y[0]], name));
        }
        for x in [row.held_back, row.strafed].into_iter().flatten() {
            panel
                .marks
                .push(label(Ink::Guide, [x as f32, y[0]], prose(x, 0)));
        }
    }
    Chart::new("landings", panel)
}
