//! A panel's model. It is seen from above, so whatever is higher is nearer: its shapes are drawn from the
//! lowest up, and need no other test of what hides what.

mod floors;
mod picking;
mod pins;

use hangtime_figure::{Floor, FloorKind, Model, Pin, PinKind, Position, Projection, number};

use crate::geometry::Spot;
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
        for pin in pins().filter(|pin| pin.kind != PinKind::Supply) {
            draw_pin(pin.kind, self.spot(pin.at), HIDDEN_PIN_OPACITY, pen);
        }
        self.draw_compass(pen);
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
