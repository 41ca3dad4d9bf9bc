//! A panel's model. It is seen from above, so whatever is higher is nearer: its shapes are drawn from the
//! lowest up, and need no other test of what hides what.

mod floors;
mod picking;
mod pins;

use hangtime_figure::{Floor, FloorKind, Model, Pin, PinKind, Position, Projection, number};

use crate::geometry::{Spot, area_within};
use crate::legend::Swatch;
use crate::pen::{Align, Pen};
use crate::plot::Plot;
use crate::text::Font;
use floors::Side;
pub(crate) use floors::paint_of;
pub use picking::Pick;
pub(crate) use picking::pick;
pub(crate) use pins::draw_pin;

/// A pin that a higher floor hides shows through it this strongly.
const HIDDEN_PIN_OPACITY: f64 = 0.4;
/// While the camera moves, only so many of the largest shapes are drawn. Each costs about the same.
const MAX_MOVING_SHAPES: usize = 450;
/// A missing floor shows more than a missing side does, so it counts as this many times its size.
const FLOOR_WEIGHT: f64 = 4.0;
const COMPASS_RADIUS: f64 = 8.0;

/// A model on a plot.
pub(crate) struct View<'a> {
    model: &'a Model,
    plot: &'a Plot,
    projection: Projection,
}

enum Shape<'a> {
    Floor(&'a Floor),
    Side(Side),
    Pin(&'a Pin),
}

impl<'a> View<'a> {
    pub fn new(model: &'a Model, plot: &'a Plot) -> Self {
        Self {
            model,
            plot,
            projection: model.camera.projection(),
        }
    }

    #[inline]
    fn spot(&self, at: Position) -> Spot {
        self.plot.spot(self.projection.point(at))
    }

    /// The floors that the cut leaves, each with the z by which it is ordered and shaded.
    fn floors(&self) -> impl Iterator<Item = (f32, &'a Floor)> {
        self.model.floors.iter().filter_map(|floor| {
            let heights = floor.rings[0].iter().map(|(at, _)| at[2]);
            let [low, high] = heights.fold([f32::MAX, f32::MIN], |[low, high], z| {
                [low.min(z), high.max(z)]
            });
            self.model
                .camera
                .shows(low)
                .then_some((low.midpoint(high), floor))
        })
    }

    pub fn draw(&self, pen: &Pen) {
        let mut shapes = Vec::new();
        for (height, floor) in self.floors().filter(|(_, floor)| self.is_in_sight(floor)) {
            shapes.extend(
                self.sides(floor, height)
                    .into_iter()
                    .map(|side| (side.order, Shape::Side(side))),
            );
            shapes.push((height, Shape::Floor(floor)));
        }
        if self.model.is_moving {
            self.keep_largest(&mut shapes);
        }
        let pins = || {
            self.model
                .shown_pins()
                .filter(|pin| self.plot.area.grown(-3.0).contains(self.spot(pin.at)))
        };
        shapes.extend(pins().map(|pin| (pin.at[2], Shape::Pin(pin))));
        shapes.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        for (height, shape) in &shapes {
            match shape {
                Shape::Floor(floor) => self.draw_floor(floor, *height, pen),
                Shape::Side(side) => self.draw_side(side, pen),
                Shape::Pin(pin) => draw_pin(pin.kind, self.spot(pin.at), 1.0, pen),
            }
        }
        for pin in pins().filter(|pin| pin.kind != PinKind::Supply && !self.model.is_moving) {
            draw_pin(pin.kind, self.spot(pin.at), HIDDEN_PIN_OPACITY, pen);
        }
        self.draw_compass(pen);
    }

    fn keep_largest(&self, shapes: &mut Vec<(f32, Shape)>) {
        let size = |(_, shape): &(f32, Shape)| match shape {
            Shape::Floor(floor) => {
                let outline = Vec::from_iter(floor.rings[0].iter().map(|&(at, _)| self.spot(at)));
                FLOOR_WEIGHT * area_within(&outline)
            }
            Shape::Side(side) => area_within(&side.corners),
            Shape::Pin(_) => f64::MAX,
        };
        let sizes: Vec<_> = shapes.iter().map(size).collect();
        let mut largest_first = sizes.clone();
        largest_first.sort_by_cached_key(|size| !size.to_bits());
        let least = largest_first
            .get(MAX_MOVING_SHAPES)
            .copied()
            .unwrap_or(f64::MIN);
        let mut sizes = sizes.into_iter();
        shapes.retain(|_| sizes.next().is_some_and(|size| size >= least));
    }

    /// The ways of +x and +y, under the plot's right corner.
    fn draw_compass(&self, pen: &Pen) {
        let muted = pen.style.palette.muted;
        let [x, y] = [
            self.plot.area.right - 2.6 * COMPASS_RADIUS,
            self.plot.area.bottom + 17.0,
        ];
        for (name, axis) in [("x", [1.0, 0.0, 0.0]), ("y", [0.0, 1.0, 0.0])] {
            let [across, up] = self.projection.point(axis).map(f64::from);
            let reach = |length: f64| [x + across * length, y - up * length];
            pen.path(&[[x, y], reach(COMPASS_RADIUS)], muted.into(), 1.0);
            pen.text(
                name,
                reach(COMPASS_RADIUS * 1.7),
                Align::Centre,
                Font::SMALL,
                muted,
            );
        }
    }
}

/// What its legend has, besides its paths.
pub(crate) fn keys(model: &Model) -> Vec<(String, Swatch)> {
    let [low, high] = model.shaded_heights().map(|z| number::prose(z.into(), 0));
    let mut keys = vec![(format!("floors at z = {low} to {high}"), Swatch::Heights)];
    for (name, kind) in [
        ("slick", FloorKind::Slick),
        ("mover", FloorKind::Mover),
        ("water", FloorKind::Water),
        ("deadly", FloorKind::Deadly),
    ] {
        if model.floors.iter().any(|floor| floor.kind == kind) {
            keys.push((name.into(), Swatch::Floor(kind)));
        }
    }
    for (name, kind) in [
        ("spawn", PinKind::Spawn),
        ("item", PinKind::Item),
        ("health, ammo", PinKind::Supply),
        ("pad", PinKind::Pad),
        ("teleporter", PinKind::Teleporter),
    ] {
        if model.pins.iter().any(|pin| pin.kind == kind) {
            keys.push((name.into(), Swatch::Pin(kind)));
        }
    }
    keys
}
