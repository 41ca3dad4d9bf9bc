//! A place in three dimensions, and the camera that makes a picture of it.

use serde::{Deserialize, Serialize};

use crate::{Figure, Ink, Line, Look, Mark, Mover, Panel, Point, Stroke};

/// An x, a y and a z, which is up.
pub type Position = [f32; 3];

/// A view that fits its subject leaves this share of its size round it.
const MARGIN: f32 = 0.04;

/// What a panel of [`crate::PanelKind::Map`] shows. Its marks and its movers are made from this, by [`Figure::look`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// In any order.
    pub floors: Vec<Floor>,
    /// Where labels compete for room, earlier ones win.
    pub pins: Vec<Pin>,
    /// They are drawn over the floors.
    pub paths: Vec<Path>,
    /// Each with the place of its feet at every moment.
    pub players: Vec<(Mover, Vec<Position>)>,
    /// What a view that fits must hold.
    pub subject: Vec<Position>,
    /// The z of the lowest shade, and of the highest.
    pub heights: [f32; 2],
    /// How it is seen, where its reader has not said otherwise.
    pub usual: Camera,
    /// How it is seen now.
    pub camera: Camera,
    /// Whether a reader is moving the camera, so that a quick picture serves better than a whole one.
    pub is_moving: bool,
}

/// A flat shape that faces upward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floor {
    /// What it is.
    pub kind: FloorKind,
    /// Which way it faces.
    pub normal: Position,
    /// Its outline, anticlockwise from above, and then any holes in it, clockwise. Each corner has the edge
    /// that leads from it to the next.
    pub rings: Vec<Vec<(Position, Rim)>>,
}

/// What a floor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FloorKind {
    /// It is shaded by its height.
    Ground,
    /// It has no friction.
    Slick,
    /// It would move in a game.
    Mover,
    /// It can be seen through.
    Water,
    /// It hurts or kills.
    Deadly,
}

/// How far the side of a floor goes down from the start and the end of one of its edges. An edge with none is
/// not drawn.
pub type Rim = Option<[u8; 2]>;

/// Something at one place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    /// What it is.
    pub kind: PinKind,
    /// Where it is.
    pub at: Position,
    /// What a reader would call it.
    pub name: String,
    /// What is written in its place where labels are crowded, or else empty.
    pub brief: String,
    /// The ink that its name is written in. With none, the name is shown only under the pointer.
    pub label: Option<Ink>,
    /// The query of the figure that choosing it opens.
    pub link: Option<String>,
}

/// What a pin stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PinKind {
    /// A place where players appear.
    Spawn,
    /// An item that is worth going for.
    Item,
    /// Health or ammunition.
    Supply,
    /// A jump pad.
    Pad,
    /// A teleporter.
    Teleporter,
    /// A place that the figure is about. The cut never hides it.
    Remark,
    /// The same, with a mark in this ink.
    Finding(Ink),
}

/// A line through space.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Path {
    /// For the legend, or else empty.
    pub label: String,
    /// Its colour.
    pub ink: Ink,
    /// How much it stands out.
    pub stroke: Stroke,
    /// The cut hides it if it hides the first of these.
    pub points: Vec<Position>,
}

/// Where a model is seen from. Whatever is `None` is left to the model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// How far the picture is turned anticlockwise, in degrees. At 0, +x is to the right.
    pub turn: Option<f32>,
    /// How far below level it looks, in degrees. At 90 it is a plan.
    pub tilt: Option<f32>,
    /// How many units wide the picture is.
    pub span: Option<f32>,
    /// What is in the picture's middle.
    pub centre: Option<Position>,
    /// Floors above this z are left out.
    pub cut: Option<f32>,
}

/// The directions of a picture, in a model's space. It has no perspective, so one scale holds all over it.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    /// To the right.
    pub right: Position,
    /// Up the picture.
    pub up: Position,
    /// Toward the reader.
    pub near: Position,
}

impl Projection {
    /// Where a position is in the picture.
    #[inline]
    pub fn point(&self, at: Position) -> Point {
        [dot(at, self.right), dot(at, self.up)]
    }

    /// Where the line of sight through a point of the picture meets a plane, which is given by a position in
    /// it and its normal.
    pub fn meet(&self, [x, y]: Point, on: Position, normal: Position) -> Position {
        let flat = [0, 1, 2].map(|axis| self.right[axis] * x + self.up[axis] * y);
        let depth = (dot(on, normal) - dot(flat, normal)) / dot(self.near, normal);
        [0, 1, 2].map(|axis| flat[axis] + self.near[axis] * depth)
    }

    /// Whether a surface with this normal is seen from its front.
    #[inline]
    pub fn faces(&self, normal: Position) -> bool {
        dot(normal, self.near) > 0.001
    }
}

#[inline]
fn dot(one: Position, other: Position) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

impl Camera {
    /// The tilt of a plan.
    pub const PLAN: f32 = 90.0;

    /// Its directions.
    pub fn projection(&self) -> Projection {
        let sin_cos = |degrees: f32| {
            let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
            (sin as f32, cos as f32)
        };
        let (sin, cos) = sin_cos(self.turn.unwrap_or(0.0));
        let (down, level) = sin_cos(self.tilt.unwrap_or(Self::PLAN));
        Projection {
            right: [cos, -sin, 0.0],
            up: [sin * down, cos * down, level],
            near: [-sin * level, -cos * level, down],
        }
    }

    /// Whether the cut leaves something of this z.
    pub fn shows(&self, z: f32) -> bool {
        self.cut.is_none_or(|cut| z <= cut)
    }
}

impl Model {
    /// A pin stands this far above its floor, or less.
    const PIN_HEIGHT: f32 = 25.0;

    /// Those that the cut leaves.
    pub fn shown_pins(&self) -> impl Iterator<Item = &Pin> {
        let is_shown = |pin: &&Pin| {
            matches!(pin.kind, PinKind::Remark | PinKind::Finding(_))
                || self.camera.shows(pin.at[2] - Self::PIN_HEIGHT)
        };
        self.pins.iter().filter(is_shown)
    }

    /// The z of the lowest floor, and of the highest.
    pub fn extent(&self) -> [f32; 2] {
        let heights = self.floors.iter().map(|floor| floor.rings[0][0].0[2]);
        heights.fold(self.heights, |[low, high], z| [low.min(z), high.max(z)])
    }

    /// The z of the lowest shade and of the highest, under the cut.
    pub fn shaded_heights(&self) -> [f32; 2] {
        let [low, high] = self.heights;
        [low, high.min(self.camera.cut.unwrap_or(high)).max(low)]
    }

    fn marks(&self, projection: &Projection) -> Vec<Mark> {
        let is_shown = |path: &&Path| {
            path.stroke == Stroke::Main
                || path
                    .points
                    .first()
                    .is_some_and(|first| self.camera.shows(first[2] - Self::PIN_HEIGHT))
        };
        let line = |path: &Path| {
            let points = path.points.iter().map(|&at| projection.point(at)).collect();
            Mark::Line(Line::new(&path.label, path.ink, path.stroke, points))
        };
        let label = |pin: &Pin| {
            Some(Mark::Label {
                ink: pin.label?,
                at: projection.point(pin.at),
                text: pin.name.clone(),
            })
        };
        self.paths
            .iter()
            .filter(is_shown)
            .filter(|path| !self.is_moving || path.stroke != Stroke::Dotted)
            .map(line)
            .chain(self.shown_pins().filter_map(label))
            .collect()
    }

    fn movers(&self, projection: &Projection) -> Vec<Mover> {
        let seen = |(mover, places): &(Mover, Vec<Position>)| {
            let mut mover = mover.clone();
            let [first, last] =
                [places[0], places[places.len() - 1]].map(|at| projection.point(at)[0]);
            for (moment, &at) in mover.moments.iter_mut().zip(places) {
                moment.at = projection.point(at);
                if let Look::Side(stance) = &mut moment.look {
                    stance.height *= projection.up[2];
                    stance.faces_left = last < first;
                }
            }
            mover
        };
        self.players.iter().map(seen).collect()
    }

    /// The ends of the picture's x and y. The plot may add to one of them.
    fn frame(&self, projection: &Projection) -> [[f32; 2]; 2] {
        let mut ends = [[f32::MAX, f32::MIN]; 2];
        for &at in &self.subject {
            for ([low, high], part) in ends.iter_mut().zip(projection.point(at)) {
                (*low, *high) = (low.min(part), high.max(part));
            }
        }
        let fitted = ends.map(|[low, high]| low.midpoint(high));
        let middle = self
            .camera
            .centre
            .map_or(fitted, |centre| projection.point(centre));
        let size = match self.camera.span {
            Some(span) => [span, 1.0],
            None => ends.map(|[low, high]| (high - low).max(1.0) * (1.0 + 2.0 * MARGIN)),
        };
        [0, 1].map(|axis| {
            [
                middle[axis] - size[axis] / 2.0,
                middle[axis] + size[axis] / 2.0,
            ]
        })
    }
}

impl Panel {
    /// Points the camera of a panel that has a model.
    pub fn look(&mut self, asked: &Camera) {
        let Some(model) = &mut self.model else { return };
        let usual = model.usual;
        model.camera = Camera {
            turn: asked.turn.or(usual.turn),
            tilt: asked.tilt.or(usual.tilt),
            span: asked.span.or(usual.span),
            centre: asked.centre.or(usual.centre),
            cut: asked.cut.or(usual.cut),
        };
        let projection = model.camera.projection();
        let [x, y] = model
            .frame(&projection)
            .map(|ends| ends.map(|end| Some(end.into())));
        [[self.x.min, self.x.max], [self.y.min, self.y.max]] = [x, y];
        self.marks = model.marks(&projection);
        self.movers = model.movers(&projection);
    }
}

impl Figure {
    /// Points the camera of every panel that has a model.
    pub fn look(&mut self, asked: &Camera) {
        self.panels.iter_mut().for_each(|panel| panel.look(asked));
    }
}
