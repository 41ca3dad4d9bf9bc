use hangtime_figure::number::prose;
use hangtime_figure::{Axis, Fill, Ink, Line, Mark, Mover, Panel, Stroke, Unit};
use hangtime_lab::Outline;
use hangtime_links::common::LEDGE;

use super::measure::{MIN_STEP, Reach, Row};
use super::settings::GAP;
use super::strips::{MAX_TRIED_FPS, MIN_TRIED_FPS};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, fps_axis};
use crate::views::shared::ground;
use crate::views::shared::human;
use crate::views::shared::marks::{
    add_distinct, curve, dot, label, named_line, named_rect, point, rect, value_label,
};
use crate::views::shared::motion::{add_run_up, place, player};
use crate::views::shared::projections::{from_the_side, height_by_distance, points_of};
use crate::views::shared::words::shared;

pub(super) fn side_view(reach: &Reach) -> Chart {
    let rows = &reach.rows;
    let x_axis = distance_axis(reach);
    let last_x = x_axis.max.unwrap_or_default() as f32;
    let mut panel = Panel {
        zoomable: true,
        movers: rows.iter().map(|row| jumper(row, last_x)).collect(),
        ..place(x_axis, height_axis(reach))
    };
    let platforms = |row: &Row| {
        ground::floor(&Outline::brink(0.0, 0.0).then_floor(row.task.gap, row.task.ledge))
    };
    add_distinct(&mut panel, rows.iter().flat_map(platforms));
    // Several outlines would be taken for more arcs.
    if rows
        .iter()
        .all(|row| row.tries.is_none() && outline(row) == outline(&rows[0]))
    {
        panel.marks.push(outline(&rows[0]));
    }
    panel.marks.extend(rows.iter().find_map(air_jumps));
    panel.marks.extend(rows.iter().flat_map(attempt));
    panel.marks.extend(gap_measure(reach));
    // One for each series, in order, so that the page can offer that of the chosen one.
    panel.marks.extend(rows.iter().map(|row| Mark::Handle {
        at: point(row.task.gap, row.task.ledge),
        settings: [GAP.name.into(), LEDGE.name.into()],
    }));
    Chart::of_tracks("side", panel, from_the_side)
}

/// A still picture has a player who lands as far on as can be seen, and one who misses where that is settled.
fn jumper(row: &Row, last_x: f32) -> Mover {
    let end = row.track.seconds(row.track.steps()) as f32;
    let mut mover = Mover {
        trail_end: end,
        ..player(row.series, &row.shown, from_the_side)
    };
    let in_sight = mover
        .moments
        .iter()
        .rfind(|moment| moment.at[0] + mover.half_width < last_x);
    mover.still = in_sight
        .filter(|_| row.is_reachable)
        .map_or(end, |moment| moment.seconds);
    if let Some(track) = &row.run_up {
        add_run_up(&mut mover, player(row.series, track, height_by_distance));
    }
    mover
}

/// A line across the gap with its width, if every series has the same.
fn gap_measure(reach: &Reach) -> Option<Mark> {
    let (gap, ledge) = shared(reach.rows.iter().map(|row| (row.task.gap, row.task.ledge)))?;
    let y = (0.3 * ledge.min(0.0) + 0.7 * reach.lowest) as f32;
    let rise = match ledge {
        0.0 => String::new(),
        ..0.0 => format!(", {} down", prose(-ledge, 2)),
        _ => format!(", {} up", prose(ledge, 2)),
    };
    let name = format!("a gap of {}{rise}", prose(gap, 2));
    (gap > 0.0).then(|| Mark::Line(Line::reference(&name, vec![[0.0, y], [gap as f32, y]])))
}

fn distance_axis(reach: &Reach) -> Axis {
    let limits = reach
        .rows
        .iter()
        .flat_map(|row| &row.limits)
        .map(|limit| limit.gap);
    let platforms = reach.rows.iter().map(|row| row.task.gap + 120.0);
    let widest = limits.chain(platforms).fold(0.0, f64::max);
    let end = (widest / 50.0).ceil() * 50.0 + 10.0;
    axis("Distance from the edge", Unit::Units).spanning(-90.0, end)
}

fn height_axis(reach: &Reach) -> Axis {
    let limits = reach
        .rows
        .iter()
        .flat_map(|row| &row.limits)
        .map(|limit| limit.ledge);
    let platforms = reach.rows.iter().map(|row| row.task.ledge);
    let highest = limits.chain(platforms).fold(0.0, f64::max);
    let players = reach.rows.iter().map(|row| row.series.profile().box_height);
    let tallest = f64::from(players.fold(0.0, f32::max));
    axis("Height of the feet", Unit::Units).spanning(reach.lowest, highest + tallest + 16.0)
}

fn outline(row: &Row) -> Mark {
    let corners = row.limits.iter().map(|limit| point(limit.gap, limit.ledge));
    Mark::Line(Line::reference(
        "furthest corner that this technique reaches",
        corners.collect(),
    ))
}

fn air_jumps(row: &Row) -> Option<Mark> {
    let path = points_of(row.by_air_jumps.as_ref()?, from_the_side);
    Some(named_line(
        "with jumps in mid-air",
        Ink::Good,
        Stroke::Main,
        path,
    ))
}

/// The arc and the verdict.
fn attempt(row: &Row) -> [Mark; 2] {
    let Row { series, track, .. } = row;
    let end = from_the_side(track, track.steps());
    let verdict = match (row.is_reachable, row.margin()) {
        _ if let Some(made) = row.tries_made() => human::tally(made, "land", row.is_reachable),
        (true, Some(spare)) if spare >= 1.0 => format!("{} to spare", prose(spare, 0)),
        (true, _) => "just makes it".into(),
        (false, Some(short)) if short <= -1.0 => format!("{} short", prose(-short, 0)),
        (false, _) => "misses".into(),
    };
    let how = if series.count == 1 && row.tries.is_none() && row.is_reachable && steps_up(row) {
        "steps up, "
    } else {
        ""
    };
    [
        Mark::Line(curve(series, points_of(track, from_the_side))),
        value_label(series, end, &format!("{how}{verdict}")),
    ]
}

/// Whether an arc has a kink, where it arrives below the platform and still ends on it.
fn steps_up(row: &Row) -> bool {
    let track = &row.track;
    row.steps_while_rising
        || (0..track.steps()).any(|step| {
            let is_falling = !track.body(step).on_ground && track.body(step).velocity.z < 0.0;
            is_falling && track.height(step + 1) > track.height(step) + f64::from(MIN_STEP)
        })
}

pub(super) fn frame_rates(reach: &Reach) -> Option<Chart> {
    let names = match &reach.strips[..] {
        [] => return None,
        [_] if reach.rows.iter().all(|row| row.strip == 0) => vec![String::new()],
        strips => strips
            .iter()
            .map(|strip| strip.series.label.clone())
            .collect(),
    };
    let x_axis = fps_axis()
        .logarithmic()
        .spanning(MIN_TRIED_FPS.into(), MAX_TRIED_FPS.into());
    let mut panel = Panel::new(
        x_axis,
        Axis::of_rows("Solid bars: the frame rates that make it", names),
    );
    for (index, strip) in reach.strips.iter().enumerate() {
        let y = [index as f32 + 0.42, index as f32 + 0.9];
        panel
            .marks
            .push(rect(Ink::Guide, Fill::Tint, [f32::MIN, f32::MAX], y));
        for rates in strip.rates.iter().flatten() {
            let x = [rates.first as f32 - 0.5, rates.last as f32 + 0.5];
            let name = rates.to_string();
            panel
                .marks
                .push(named_rect(&name, Ink::Good, Fill::Solid, x, y));
        }
        for row in reach.rows.iter().filter(|row| row.strip == index) {
            let fps = row.task.setup.clock().fps;
            let at = [fps as f32, y[0]];
            let ink = row.series.ink();
            panel
                .marks
                .extend([dot(ink, at), label(ink, at, fps.to_string())]);
        }
    }
    Some(Chart::new("rates", panel))
}
