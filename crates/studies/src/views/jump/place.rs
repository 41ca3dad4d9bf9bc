//! The jumps in a place: the ground, the players and their arcs.

use hangtime_figure::number::prose;
use hangtime_figure::{Framing, Ink, Mark, Mover, Panel, Stroke, Unit};
use hangtime_lab::{Outline, Paving, Setup, Track};

use super::ledge::Ledge;
use super::measure::Row;
use super::stage::Stage;
use crate::views::shared::axes::axis;
use crate::views::shared::ground;
use crate::views::shared::ideal::{ideal_apex, ideal_seconds};
use crate::views::shared::marks::{add_distinct, curve, label, line};
use crate::views::shared::motion::{add_run_up, place, player};
use crate::views::shared::projections::{height_by_distance, points_of};

/// The picture has room for a jump this much greater than the ideal one, so that it holds still while
/// the frame rate changes.
const ROOM: f64 = 1.2;
/// The room beside the players and above their heads, and the depth of the ground, in units.
const MARGIN: f32 = 6.0;
const GROUND_DEPTH: f32 = 8.0;

/// Without the arcs' labels.
pub(super) fn panel(rows: &[Row], stage: &Stage) -> Panel {
    let mut panel = Panel {
        zoomable: true,
        ..place(axis("Distance", Unit::Units), axis("Height", Unit::Units))
    };
    match &stage.ledge {
        Some(ledge) => add_ledge(&mut panel, rows, ledge),
        None => add_floor(&mut panel, rows, &stage.slides),
    }
    for ((row, run_up), mover) in rows.iter().zip(&stage.run_ups).zip(&mut panel.movers) {
        panel
            .marks
            .push(Mark::Line(curve(row.series, mover.trail())));
        if let Some(track) = run_up {
            add_run_up(mover, player(row.series, track, height_by_distance));
        }
    }
    frame(&mut panel, rows);
    if let (Some(ledge), Some(end)) = (&stage.ledge, panel.x.max) {
        panel.marks.extend(ledge_labels(rows, ledge, end as f32));
    }
    panel
}

fn add_ledge(panel: &mut Panel, rows: &[Row], ledge: &Ledge) {
    let outline = Outline::brink(ledge.face.into(), 0.0).then_floor(0.0, ledge.height);
    panel.marks.extend(ground::floor(&outline));
    for (row, attempt) in rows.iter().zip(&ledge.attempts) {
        // Up to the ledge, the free jump is the one that is drawn.
        let mut free = points_of(&row.jump.track, height_by_distance);
        free.retain(|[x, _]| x + row.setup.profile().half_width >= ledge.face);
        panel
            .marks
            .push(line("", row.series.ink(), Stroke::Dotted, free));
        panel
            .movers
            .push(player(row.series, &attempt.track, height_by_distance));
    }
}

/// Its name, at its far end and so clear of the players, and how a jump gets onto what is above its peak.
fn ledge_labels(rows: &[Row], ledge: &Ledge, end: f32) -> Vec<Mark> {
    let on_top = |x: f32, text: String| label(Ink::Guide, [x, ledge.height as f32], text);
    let mut labels = vec![on_top(
        end - MARGIN,
        format!("a ledge of {}", prose(ledge.height, 2)),
    )];
    if let Some(Row { setup, .. }) = rows.iter().find(|row| ledge.is_stepped_onto(row)) {
        let step = prose(setup.step_height().into(), 0);
        labels.push(on_top(
            ledge.face - setup.profile().half_width,
            format!("+ a step of {step}"),
        ));
    }
    labels
}

fn add_floor(panel: &mut Panel, rows: &[Row], slides: &[Track]) {
    add_distinct(panel, rows.iter().flat_map(|row| floor(&row.setup)));
    for (row, slide) in rows.iter().zip(slides) {
        let jump = &row.jump.track;
        panel.movers.push(Mover {
            trail_end: jump.seconds(jump.steps()) as f32,
            ..player(row.series, slide, height_by_distance)
        });
    }
}

/// On a slope, the player's box rests on its uphill corner.
fn floor(setup: &Setup) -> Vec<Mark> {
    let rise = libm::tan(setup.runway.slope);
    let corner = f64::from(setup.profile().half_width) * rise.signum();
    let [left, right] = [-Outline::FAR, Outline::FAR];
    let height_at = |x: f64| (x - corner) * rise;
    let slope =
        Outline::starting_at(left, height_at(left)).then(right, height_at(right), Paving::Solid);
    ground::filled_to(&slope, -Outline::FAR * (1.0 + rise.abs()))
}

/// Fits the axes to the players, wherever they go.
fn frame(panel: &mut Panel, rows: &[Row]) {
    let (mut low, mut high) = ([0.0_f32; 2], [0.0_f32; 2]);
    for (row, mover) in rows.iter().zip(&panel.movers) {
        let Row { setup, .. } = row;
        let length = setup.runway.start_speed * ideal_seconds(setup);
        let usual = [length, ideal_apex(setup).unwrap_or(0.0)].map(|it| (it * ROOM) as f32);
        let [half_width, height] = [mover.half_width, setup.profile().box_height];
        let free = points_of(&row.jump.track, height_by_distance);
        let furthest = free.iter().map(|&[x, _]| x).fold(usual[0], f32::max);
        high = [high[0].max(furthest), high[1].max(usual[1] + height)];
        for [x, feet] in mover.moments.iter().map(|it| it.at) {
            low = [low[0].min(x - half_width), low[1].min(feet)];
            high = [high[0].max(x + half_width), high[1].max(feet + height)];
        }
    }
    // Whole sixteens don't change with every frame rate.
    let outward = |end: f32| f64::from((end.abs() / 16.0).ceil() * 16.0 * end.signum());
    [panel.x.min, panel.x.max] = [low[0] - MARGIN, high[0] + MARGIN].map(|end| Some(outward(end)));
    let y = [(low[1] - GROUND_DEPTH).into(), outward(high[1] + MARGIN)];
    [panel.y.min, panel.y.max] = y.map(Some);
    // A still picture shows no run-up.
    let widest = panel
        .movers
        .iter()
        .map(|mover| mover.half_width)
        .fold(0.0, f32::max);
    panel.still_framing = Some(Framing {
        x: [-widest, high[0] + MARGIN].map(outward),
        y,
        height: panel.height,
    });
}
