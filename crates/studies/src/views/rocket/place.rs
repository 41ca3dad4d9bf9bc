//! The jumps from the side. A player is thrown backward, and so faces left to fly right.

use hangtime_figure::number::prose;
use hangtime_figure::{Look, Mark, Mover, Point, Unit};
use hangtime_lab::Outline;

use super::measure::{Jumps, Row, with_jumps};
use crate::views::answer::Chart;
use crate::views::shared::axes::axis;
use crate::views::shared::ground;
use crate::views::shared::marks::{curve, room_for, value_label};
use crate::views::shared::motion::{lane_width, place, player};
use crate::views::shared::projections::{height_by_distance, highest_step};

/// Players who travel less than this share of their height stand side by side.
const MIN_TRAVEL: f64 = 0.3;

pub(super) fn side_view(rows: &[Row]) -> Chart {
    let highest = with_jumps(rows)
        .map(|(_, jumps)| jumps.own.apex)
        .fold(0.0, f64::max);
    let travels =
        with_jumps(rows).any(|(_, jumps)| jumps.own.distance >= Some(MIN_TRAVEL * highest));
    let count = with_jumps(rows).count();
    let lane = if travels {
        0.0
    } else {
        lane_width(highest as f32, count)
    };
    let mut panel = place(
        axis("Distance from the start", Unit::Units),
        axis("Height", Unit::Units),
    );
    panel.height = 0.85;
    panel.marks.extend(ground::floor(&Outline::level(0.0)));
    for (index, (row, jumps)) in with_jumps(rows).enumerate() {
        let mover = jumper(row, jumps).shifted(lane * index as f32);
        let peak = mover.at(mover.still).at;
        panel.marks.extend([
            room_for(&corners(
                &mover,
                peak,
                row.series.profile().box_height,
                lane,
            )),
            Mark::Line(curve(row.series, mover.trail())),
            value_label(row.series, peak, &prose(jumps.own.apex, 0)),
        ]);
        panel.movers.push(mover);
    }
    match lane == 0.0 || count == 1 {
        true => Chart::of_tracks("side", panel, height_by_distance),
        false => Chart::new("side", panel),
    }
}

/// A still picture has the player at the top.
fn jumper(row: &Row, jumps: &Jumps) -> Mover {
    let track = &jumps.own.track;
    let mut mover = player(row.series, track, height_by_distance);
    mover.still = track.seconds(highest_step(track, 0)) as f32;
    for blast in &mut mover.blasts {
        blast.at[0] *= -1.0;
    }
    for moment in &mut mover.moments {
        if let Look::Side(stance) = &mut moment.look {
            stance.faces_left = true;
        }
    }
    mover
}

fn corners(mover: &Mover, [_, top]: Point, box_height: f32, lane: f32) -> [Point; 2] {
    let margin = (lane / 2.0).max(3.0 * mover.half_width);
    let [start, end] = [0.0, f32::MAX].map(|seconds| mover.at(seconds).at[0]);
    [[start - margin, 0.0], [end + margin, top + box_height]]
}
