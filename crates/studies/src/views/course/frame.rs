//! How much of a course its picture shows.

use hangtime_figure::Framing;
use hangtime_lab::Outline;

use super::measure::{Row, runs};
use crate::views::shared::numbers::widened;

/// The room beside the ground, above the players and below the lowest floor, in units.
const SIDE_ROOM: f64 = 32.0;
const HEADROOM: f64 = 40.0;
const GROUND_DEPTH: f64 = 24.0;
/// A still picture goes this far past the finish, and this far up a wall that nobody climbs.
const BEYOND_THE_RUNS: f64 = 96.0;
/// A lane of take-offs is this share of the picture's size deep.
const LANE_SHARE: f64 = 1.0 / 80.0;

pub(super) struct Frame {
    pub x: [f64; 2],
    pub y: [f64; 2],
    /// The depth of one series' lane of take-offs.
    pub lane: f64,
}

impl Frame {
    /// All that is drawn, so that any of it can be dragged.
    pub fn whole(rows: &[Row]) -> Self {
        Self::of(rows, f64::INFINITY)
    }

    /// What the runs come near.
    pub fn close(rows: &[Row]) -> Framing {
        let Self { x, y, .. } = Self::of(rows, BEYOND_THE_RUNS);
        Framing { x, y, height: 1.0 }
    }

    /// It has whatever is drawn within `reach` of the runs and the finish.
    fn of(rows: &[Row], reach: f64) -> Self {
        let [mut x, mut y] = [[0.0_f64; 2], [f64::MAX, f64::MIN]];
        for (row, run) in runs(rows) {
            let (track, course) = (&run.own.track, &row.course);
            let head = f64::from(row.series.profile().box_height);
            let [lowest, _] = course.ground.heights();
            x = widened(x, course.finish);
            for step in 0..=track.steps() {
                // A player who falls is not followed out of the picture.
                let feet = track.height(step).max(lowest.min(track.height(0)));
                x = widened(x, track.progress(step));
                y = widened(widened(y, feet), feet + head);
            }
        }
        let near_x = [x[0] - reach, x[1] + reach];
        let highest = y[1] + reach;
        for course in rows.iter().map(|row| &row.course) {
            let outlines = [Some(&course.ground), course.ceiling.as_ref()];
            for stretch in outlines.into_iter().flatten().flat_map(Outline::stretches) {
                if stretch.from.x <= near_x[1] && stretch.to.x >= near_x[0] {
                    for corner in [stretch.from, stretch.to] {
                        x = widened(x, corner.x.clamp(near_x[0], near_x[1]));
                        y = widened(y, corner.z.min(highest));
                    }
                }
            }
            y = course
                .water
                .map_or(y, |surface| widened(y, surface.min(highest)));
        }
        let size = (x[1] - x[0]).max(2.0 * (y[1] - y[0]));
        let lane = size * LANE_SHARE;
        Self {
            x: [x[0] - SIDE_ROOM / 2.0, x[1] + SIDE_ROOM],
            y: [
                y[0] - GROUND_DEPTH - lane * (rows.len() + 2) as f64,
                y[1] + HEADROOM.max(2.0 * lane),
            ],
            lane,
        }
    }
}
