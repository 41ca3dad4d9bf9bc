//! A player from the side: a simple figure, inside the game's true box.

use std::f64::consts::TAU;

use hangtime_figure::{Blast, Ink, Look, Moment, Mover, Stance};

use crate::geometry::{Area, Spot};
use crate::palette::Paint;
use crate::pen::Pen;
use crate::plot::Plot;

/// A player who is fewer pixels tall than this is drawn as a dot.
const MIN_HEIGHT: f64 = 9.0;
/// The figure is drawn in a box of this height and half width, and then fitted to the true one.
const HEIGHT: f64 = 56.0;
const HALF_WIDTH: f64 = 15.0;
const HEAD_RADIUS: f64 = 5.0;
const LIMB_WIDTH: f64 = 2.5;
/// The units that two strides cover, and the speed at which they are at their longest.
const STRIDES: f64 = 130.0;
const FULL_PACE: f64 = 160.0;
const BLAST_SECONDS: f32 = 0.5;
/// A burst grows to this share of its blast's reach.
const BLAST_SHARE: f64 = 0.5;

/// A joint's place: forward of the feet's middle, and above it.
type Joint = [f64; 2];

/// The true box, if the moment is of a player from the side.
pub(crate) fn box_of(mover: &Mover, moment: Moment, plot: &Plot) -> Option<Area> {
    let Look::Side(Stance { height, .. }) = moment.look else {
        return None;
    };
    let [x, feet] = moment.at;
    Some(plot.rectangle(
        [x - mover.half_width, x + mover.half_width],
        [feet, feet + height],
    ))
}

/// It draws nothing, and gives false, if there is no player who is large enough to be made out.
pub(super) fn draw_player(
    mover: &Mover,
    moment: Moment,
    weight: f64,
    plot: &Plot,
    pen: &Pen,
) -> bool {
    let area = box_of(mover, moment, plot).filter(|area| area.height() >= MIN_HEIGHT);
    let (Some(area), Look::Side(stance)) = (area, moment.look) else {
        return false;
    };
    let colour = pen.colour(mover.ink);
    let stroke = |spots: &[Spot], paint: Paint, width: f64| {
        for piece in plot.area.clip(spots) {
            pen.path(&piece, paint, width);
        }
    };
    stroke(&area.outline(), Paint(colour, 0.4), 1.0);

    let scale = area.width() / 2.0 / HALF_WIDTH;
    let forward = if stance.faces_left { -scale } else { scale };
    let spot = |[x, y]: Joint| {
        [
            area.middle()[0] + x * forward,
            area.bottom - y / HEIGHT * area.height(),
        ]
    };
    let (head, limbs) = skeleton(stance, moment.at[0].into());
    let shrunk = scale.min(area.height() / HEIGHT);
    for limb in limbs {
        stroke(
            &limb.map(spot),
            colour.into(),
            (LIMB_WIDTH * shrunk).max(1.2) * weight,
        );
    }
    if plot
        .area
        .grown(-HEAD_RADIUS * shrunk / 2.0)
        .contains(spot(head))
    {
        pen.dot(
            spot(head),
            HEAD_RADIUS * shrunk * weight.sqrt(),
            colour.into(),
        );
    }
    true
}

/// The head, and then the back, the legs and the arms. The feet keep pace with the ground at `x`.
fn skeleton(stance: Stance, x: f64) -> (Joint, [[Joint; 3]; 5]) {
    let effort = stance
        .pace
        .map_or(1.0, |pace| (f64::from(pace) / FULL_PACE).min(1.0));
    // In the air the stride is held at its longest.
    let phase = stance.pace.map_or(TAU / 4.0, |_| x / STRIDES * TAU);
    let lean = 3.0 * effort;
    let [hip, shoulder] = [[-lean / 2.0, 25.0], [lean / 2.0, 40.0]];
    let leg_and_arm = |side: f64| {
        let (sin, cos) = libm::sincos(phase);
        let swing = side * (effort * sin + 0.55 * (1.0 - effort));
        let lift = match stance.pace {
            Some(_) => 7.0 * effort * (side * cos).max(0.0),
            None => 3.5 + 3.5 * side,
        };
        let foot = [11.0 * swing, LIMB_WIDTH / 2.0 + lift];
        let knee = [6.0 * swing + 4.0 * effort, 13.0 + lift];
        let elbow = [
            shoulder[0] - (10.0 - 3.0 * effort) * swing - 2.0 * effort,
            32.0,
        ];
        let hand = [
            elbow[0] + 5.0 * effort - (4.0 - 3.0 * effort) * swing,
            25.0 + effort * (5.0 - 4.0 * swing),
        ];
        [[hip, knee, foot], [shoulder, elbow, hand]]
    };
    let [[near_leg, near_arm], [far_leg, far_arm]] = [1.0, -1.0].map(leg_and_arm);
    let head = [lean, HEIGHT - HEAD_RADIUS - 1.0];
    (
        head,
        [[hip, shoulder, head], near_leg, far_leg, near_arm, far_arm],
    )
}

/// With no time, as in a still picture, it is drawn half-way through.
pub(super) fn draw_blast(blast: &Blast, seconds: Option<f32>, plot: &Plot, pen: &Pen) {
    let age = seconds.map_or(0.5, |now| f64::from((now - blast.seconds) / BLAST_SECONDS));
    if (0.0..1.0).contains(&age) {
        let radius =
            BLAST_SHARE * f64::from(blast.radius) * (0.4 + 0.6 * age) / plot.x.units_a_pixel();
        let [x, y] = plot.spot(blast.at);
        let rim = |turn: u8| {
            let (sin, cos) = libm::sincos(f64::from(turn) / 24.0 * TAU);
            let reach = if turn.is_multiple_of(2) {
                radius
            } else {
                0.6 * radius
            };
            [x + reach * cos, y + reach * sin]
        };
        let burst = plot.area.clip_polygon(&Vec::from_iter((0..24).map(rim)));
        if burst.len() > 2 {
            pen.polygon(&burst, Paint(pen.colour(Ink::Middling), 1.0 - age));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figure_stays_inside_its_box() {
        for pace in [None, Some(0.0), Some(80.0), Some(320.0)] {
            for x in 0..130 {
                let stance = Stance {
                    height: 56.0,
                    pace,
                    faces_left: false,
                };
                let (head, limbs) = skeleton(stance, x.into());
                let is_inside = |[x, y]: Joint, radius: f64| {
                    x.abs() + radius <= HALF_WIDTH && (radius..=HEIGHT - radius).contains(&y)
                };
                assert!(is_inside(head, HEAD_RADIUS));
                assert!(
                    limbs
                        .into_iter()
                        .flatten()
                        .all(|joint| is_inside(joint, LIMB_WIDTH / 2.0))
                );
            }
        }
    }
}
