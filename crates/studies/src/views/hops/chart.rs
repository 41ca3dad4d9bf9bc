use hangtime_figure::number::prose;
use hangtime_figure::{Ink, Line, Mark, Mover, Panel, Unit};
use hangtime_lab::Chain;

use super::measure::{MIN_COST, Row, oddity_name};
use crate::views::answer::Chart;
use crate::views::shared::axes::{axis, path_panel, speed_axis, time_axis, zoomable};
use crate::views::shared::marks::{curve, dot, label, named_curve, point, value_label};
use crate::views::shared::motion::{overhead, pilot};
use crate::views::shared::numbers::greatest;
use crate::views::shared::projections::{from_above, points_of, speed_by_time};
use crate::views::shared::stamina;

/// With more take-offs than this, their dots would hide the paths.
const MAX_MARKED: usize = 100;

/// A still picture shows each player in the middle of the last hop.
pub(super) fn pilots(rows: &[Row]) -> Option<Chart> {
    let of_row = |Row { series, chain, .. }: &Row| {
        let track = &chain.track;
        let last_take_off = chain.hops.last()?.takeoff_step;
        Some(Mover {
            still: track.seconds(last_take_off.midpoint(track.steps())) as f32,
            ..pilot(series, &track.poses())?
        })
    };
    let movers: Vec<_> = rows.iter().filter_map(of_row).collect();
    (!movers.is_empty()).then(|| {
        Chart::new(
            "above",
            overhead("From above", rows.iter().map(|row| row.series), movers),
        )
    })
}

pub(super) fn speeds(rows: &[Row]) -> Chart {
    let mut marks: Vec<_> = rows
        .iter()
        .filter_map(|row| row.spread.band(row.series))
        .collect();
    for Row { series, chain, .. } in rows {
        let track = &chain.track;
        marks.push(Mark::Line(curve(series, points_of(track, speed_by_time))));
        let end = track.steps();
        let speed = prose(track.speed(end), 0);
        marks.push(value_label(series, speed_by_time(track, end), &speed));
    }
    marks.extend(rows.iter().flat_map(|row| oddities(&row.chain)));
    marks.extend(rows.iter().find_map(|row| wait(&row.chain)));
    let panel = Panel {
        height: 0.8,
        marks,
        ..zoomable(time_axis(), speed_axis())
    };
    Chart::of_tracks("speed", panel, speed_by_time)
}

/// One remark explains all the dips. Above the fastest landing, it is clear of the curve.
fn wait(chain: &Chain) -> Option<Mark> {
    let delayed = chain.hops.iter().skip(1).filter(|hop| hop.was_delayed);
    let (hop, _) = greatest(delayed, |hop| Some(chain.track.speed(hop.grounded_step)))?;
    let at = speed_by_time(&chain.track, hop.grounded_step);
    Some(label(Ink::Guide, at, "lands, and must wait to jump"))
}

fn oddities(chain: &Chain) -> Vec<Mark> {
    let mut marks = Vec::new();
    for hop in &chain.hops {
        let Some(oddity) = hop.oddity else { continue };
        // One name is enough; the later ones get only the dot.
        let text = if marks.is_empty() {
            oddity_name(oddity)
        } else {
            ""
        };
        marks.push(label(
            Ink::Bad,
            speed_by_time(&chain.track, hop.takeoff_step),
            text,
        ));
    }
    marks
}

pub(super) fn staminas(rows: &[Row]) -> Option<Chart> {
    let mut panel = Panel {
        zoomable: true,
        ..stamina::panel("Stamina")
    };
    for row in rows.iter().filter(|row| !row.staminas.is_empty()) {
        let points = stamina::points(&row.chain.track, &row.staminas);
        panel.marks.push(named_curve(row.series, points));
    }
    (!panel.marks.is_empty()).then(|| Chart::new("stamina", panel))
}

pub(super) fn paths(rows: &[Row]) -> Chart {
    let mut panel = path_panel();
    for Row { series, chain, .. } in rows {
        panel
            .marks
            .push(named_curve(series, points_of(&chain.track, from_above)));
        if chain.hops.len() * rows.len() <= MAX_MARKED {
            let take_offs = chain
                .hops
                .iter()
                .map(|hop| from_above(&chain.track, hop.takeoff_step));
            panel
                .marks
                .extend(take_offs.map(|at| dot(series.ink(), at)));
        }
    }
    panel.marks.push(label(Ink::Guide, [0.0; 2], "the start"));
    Chart::of_tracks("path", panel, from_above)
}

/// What each landing costs, unless all are free.
pub(super) fn costs(rows: &[Row]) -> Option<Chart> {
    let hops = rows.iter().flat_map(|row| &row.chain.hops);
    let greatest = hops.map(|hop| hop.landing_cost).fold(0.0, f64::max);
    if greatest < MIN_COST {
        return None;
    }
    let most_hops = rows.iter().map(|row| row.chain.hops.len()).max()?;
    let x_axis = axis("Before hop", Unit::None).spanning(1.8, most_hops as f64 + 0.2);
    let y_axis = axis("Speed lost on the ground", Unit::UnitsPerSecond).starting_at(0.0);
    let mut panel = Panel {
        height: 0.35,
        ..Panel::new(x_axis, y_axis)
    };
    for row in rows {
        let costs = row
            .hops()
            .skip(1)
            .map(|hop| point(hop.number as f64, hop.landing_cost()));
        panel.marks.push(Mark::Line(Line {
            dots: true,
            named: true,
            ..curve(row.series, costs.collect())
        }));
    }
    Some(Chart::new("cost", panel))
}
