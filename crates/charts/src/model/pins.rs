//! The symbols of a model's pins. Each kind has its own shape, so that none rests on colour.

use hangtime_figure::{Ink, PinKind};

use crate::geometry::Spot;
use crate::palette::Paint;
use crate::pen::Pen;

const TRIANGLE: &[Spot] = &[[0.0, -1.1], [1.0, 0.75], [-1.0, 0.75]];
const DIAMOND: &[Spot] = &[[0.0, -1.2], [1.2, 0.0], [0.0, 1.2], [-1.2, 0.0]];
const SQUARE: &[Spot] = &[[-0.85, -0.85], [0.85, -0.85], [0.85, 0.85], [-0.85, 0.85]];
const STAR: &[Spot] = &[
    [0.0, -1.4],
    [0.42, -0.42],
    [1.4, 0.0],
    [0.42, 0.42],
    [0.0, 1.4],
    [-0.42, 0.42],
    [-1.4, 0.0],
    [-0.42, -0.42],
];
/// A symbol has a border of the background's colour, which parts it from any floor.
const BORDER: f64 = 1.2;

pub(crate) fn draw_pin(kind: PinKind, at: Spot, opacity: f64, pen: &Pen) {
    let (ink, radius, shape) = match kind {
        PinKind::Spawn => (Ink::Text, 3.4, Some(TRIANGLE)),
        PinKind::Item => (Ink::Middling, 3.8, None),
        PinKind::Supply => (Ink::Guide, 1.5, None),
        PinKind::Pad => (Ink::Good, 3.4, Some(DIAMOND)),
        PinKind::Teleporter => (Ink::Series(6), 3.8, Some(SQUARE)),
        PinKind::Finding(ink) => (ink, 4.6, Some(STAR)),
        PinKind::Remark => return,
    };
    // A faint pin may be drawn over its full self, which a faint border would pale.
    let has_border = kind != PinKind::Supply && opacity == 1.0;
    let layers = [
        (pen.style.palette.background, radius + BORDER),
        (pen.colour(ink), radius),
    ];
    for (colour, radius) in layers.into_iter().skip(usize::from(!has_border)) {
        let corner = |[x, y]: &Spot| [at[0] + x * radius, at[1] + y * radius];
        match shape {
            Some(corners) => pen.polygon(
                &Vec::from_iter(corners.iter().map(corner)),
                Paint(colour, opacity),
            ),
            None => pen.dot(at, radius, Paint(colour, opacity)),
        }
    }
}
