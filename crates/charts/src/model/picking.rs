//! What is under the pointer in a model.

use hangtime_figure::{Floor, FloorKind, PinKind, Point, Position};

use super::View;
use crate::geometry::{Spot, distance};

/// How near the pointer must be to a pin.
const REACH: f64 = 6.0;

/// A pin or a floor that is pointed at.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pick {
    /// The pin's name, or what kind of floor it is.
    pub name: String,
    /// The pin's place, or the point of the floor.
    pub at: [f32; 3],
    /// Whether it is a floor.
    pub is_floor: bool,
    /// Its pixel.
    pub spot: [f64; 2],
    /// The query of the figure that choosing it opens.
    pub link: Option<String>,
}

pub(crate) fn pick(view: &View, pointer: Spot) -> Option<Pick> {
    let mut pins = view
        .model
        .shown_pins()
        .filter(|pin| pin.kind != PinKind::Remark);
    if let Some(pin) = pins.find(|pin| distance(view.spot(pin.at), pointer) <= REACH) {
        return Some(Pick {
            name: pin.name.clone(),
            at: pin.at,
            is_floor: false,
            spot: view.spot(pin.at),
            link: pin.link.clone(),
        });
    }
    let point: Point = [
        view.plot.x.value(pointer[0]) as f32,
        view.plot.y.value(pointer[1]) as f32,
    ];
    let met = |(_, floor): (f32, &Floor)| {
        let at = view
            .projection
            .meet(point, floor.rings[0][0].0, floor.normal);
        let name = match floor.kind {
            FloorKind::Ground => "Floor",
            FloorKind::Slick => "Slick floor",
            FloorKind::Mover => "Mover",
            FloorKind::Deadly => "Deadly",
            FloorKind::Water => return None,
        };
        (view.projection.faces(floor.normal) && holds(floor, at)).then_some((name, at))
    };
    let (name, at) = view
        .floors()
        .filter_map(met)
        .reduce(|top, next| if next.1[2] > top.1[2] { next } else { top })?;
    Some(Pick {
        name: name.into(),
        at,
        is_floor: true,
        spot: pointer,
        link: None,
    })
}

/// A point is within some rings if a line from it crosses them an odd number of times.
fn holds(floor: &Floor, [x, y, _]: Position) -> bool {
    let edges = floor
        .rings
        .iter()
        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
    let crossed = edges.filter(|((from, _), (to, _))| {
        (from[1] > y) != (to[1] > y)
            && x < from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0])
    });
    crossed.count() % 2 == 1
}
