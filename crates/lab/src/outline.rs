//! Ground as a line from the side, and the brushes that it makes. Every experiment's ground is one.

use hangtime_core::{Brush, Material, Plane, Vec3};

use crate::bearing::Bearing;

/// How thick a wall is made that has nothing behind it.
const THIN_WALL: f64 = 1.0;

/// A floor or a ceiling from the side. It is as wide as any world, and solid to any depth.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// From left to right. Two with one x make a wall.
    pub corners: Vec<Corner>,
}

/// A point of an [`Outline`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// How far along it is.
    pub x: f64,
    /// How high it is.
    pub z: f64,
    /// What the stretch that leads to it is made of.
    pub paving: Paving,
}

/// What a stretch of an [`Outline`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paving {
    /// Plain ground.
    Solid,
    /// Ground without friction.
    Slick,
    /// Nothing: the stretch is a gap.
    Gap,
}

/// The part of an [`Outline`] between two corners that follow each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// Its left end.
    pub from: Corner,
    /// Its right end, which has its paving.
    pub to: Corner,
}

impl Outline {
    /// A corner this far out stands for no end at all.
    pub const FAR: f64 = 1_048_576.0;

    /// One that has only its first corner.
    pub fn starting_at(x: f64, z: f64) -> Self {
        let corners = Vec::new();
        Self { corners }.then(x, z, Paving::Solid)
    }

    /// A level floor between two values of x.
    pub fn platform(from_x: f64, to_x: f64, z: f64) -> Self {
        Self::starting_at(from_x, z).then(to_x, z, Paving::Solid)
    }

    /// A level floor with no end.
    pub fn level(z: f64) -> Self {
        Self::platform(-Self::FAR, Self::FAR, z)
    }

    /// A level floor that ends at an edge.
    pub fn brink(edge: f64, z: f64) -> Self {
        Self::platform(-Self::FAR, edge, z)
    }

    /// This, and then a gap of this width, which may be 0, and a level floor with no end.
    pub fn then_floor(self, gap: f64, z: f64) -> Self {
        let edge = self.corners.last().map_or(-Self::FAR, |last| last.x);
        let paving = if gap > 0.0 {
            Paving::Gap
        } else {
            Paving::Solid
        };
        self.then(edge + gap, z, paving)
            .then(Self::FAR, z, Paving::Solid)
    }

    /// This, with one more corner.
    pub fn then(mut self, x: f64, z: f64, paving: Paving) -> Self {
        self.corners.push(Corner { x, z, paving });
        self
    }

    /// This, with whatever has no end cut off at these values of x.
    pub fn ending_at(mut self, [left, right]: [f64; 2]) -> Self {
        for corner in &mut self.corners {
            corner.x = corner.x.clamp(left, right);
        }
        self
    }

    /// This, higher by so much.
    pub fn raised(mut self, by: f64) -> Self {
        for corner in &mut self.corners {
            corner.z += by;
        }
        self
    }

    /// This floor, with some thickness given to each wall that has nothing behind it, as one that ends
    /// the line hasn't. It would otherwise be drawn and not be there.
    pub fn with_thin_walls(&self) -> Self {
        let columns: Vec<_> = self.corners.chunk_by(|one, next| one.x == next.x).collect();
        let mut corners = Vec::new();
        for (index, &column) in columns.iter().enumerate() {
            let (first, last) = (column[0], column[column.len() - 1]);
            let next = columns.get(index + 1).map(|next| next[0]);
            let sides = [
                Some(first.z).filter(|_| index > 0 && first.paving != Paving::Gap),
                Some(last.z).filter(|_| next.is_some_and(|next| next.paving != Paving::Gap)),
            ];
            let walls = column
                .windows(2)
                .filter(|pair| pair[1].paving != Paving::Gap && pair[0].z != pair[1].z);
            let top = walls.map(|pair| pair[0].z.max(pair[1].z)).reduce(f64::max);
            let back = first.x + THIN_WALL;
            let has_room = next.is_none_or(|next| next.x > back);
            match top.filter(|&top| has_room && sides.into_iter().flatten().all(|side| side < top))
            {
                Some(top) => {
                    let round_it = [(first.x, top), (back, top), (back, last.z)];
                    corners.push(first);
                    corners.extend(round_it.map(|(x, z)| Corner {
                        x,
                        z,
                        paving: Paving::Solid,
                    }));
                }
                None => corners.extend(column),
            }
        }
        Self { corners }
    }

    /// This, upside down.
    pub fn flipped(mut self) -> Self {
        for corner in &mut self.corners {
            corner.z = 0.0 - corner.z;
        }
        self
    }

    /// Every stretch, with its walls and its gaps.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.corners.windows(2).map(|pair| Stretch {
            from: pair[0],
            to: pair[1],
        })
    }

    /// The stretches that have something behind them.
    pub fn solids(&self) -> impl Iterator<Item = Stretch> {
        self.stretches().filter(Stretch::is_solid)
    }

    /// The solid stretches that reach into a range of x, or touch it.
    pub fn solids_within(&self, [left, right]: [f64; 2]) -> impl Iterator<Item = Stretch> {
        self.solids()
            .filter(move |solid| solid.from.x <= right && solid.to.x >= left)
    }

    /// The heights of its lowest and its highest corner.
    pub fn heights(&self) -> [f64; 2] {
        let all = || self.corners.iter().map(|corner| corner.z);
        [
            all().fold(f64::MAX, f64::min),
            all().fold(f64::MIN, f64::max),
        ]
    }

    /// As a floor that runs along +x.
    pub(crate) fn floor(&self) -> Vec<Brush> {
        self.floor_along(Bearing::ALONG_X)
    }

    /// As a floor that runs along a bearing.
    pub(crate) fn floor_along(&self, bearing: Bearing) -> Vec<Brush> {
        self.solids()
            .map(|solid| solid.brush(bearing, Facing::Up))
            .collect()
    }

    /// As a ceiling that runs along +x.
    pub(crate) fn ceiling(&self) -> Vec<Brush> {
        self.solids()
            .map(|solid| solid.brush(Bearing::ALONG_X, Facing::Down))
            .collect()
    }
}

#[derive(Clone, Copy)]
enum Facing {
    Up,
    Down,
}

impl Stretch {
    /// How far it goes along x.
    pub fn run(&self) -> f64 {
        self.to.x - self.from.x
    }

    /// How much higher it ends than it begins.
    pub fn rise(&self) -> f64 {
        self.to.z - self.from.z
    }

    /// Its angle above level, which is a right angle for a wall.
    pub fn slope(&self) -> f64 {
        libm::atan2(self.rise(), self.run())
    }

    /// Its height at an x, or beyond its ends that of the nearer. It must be no wall.
    pub fn height_at(&self, x: f64) -> f64 {
        self.plane_at(x.clamp(self.from.x, self.to.x))
    }

    /// The height at an x of the plane that it lies in.
    pub(crate) fn plane_at(&self, x: f64) -> f64 {
        self.from.z + self.rise() * (x - self.from.x) / self.run()
    }

    fn is_solid(&self) -> bool {
        self.to.paving != Paving::Gap && self.run() > 0.0
    }

    fn brush(&self, bearing: Bearing, facing: Facing) -> Brush {
        let Self { from, to } = *self;
        let (up, bottom, top) = match facing {
            Facing::Up => (1.0, -Outline::FAR, from.z.max(to.z)),
            Facing::Down => (-1.0, from.z.min(to.z), Outline::FAR),
        };
        let cut = |along: f64, upward: f64, through: Corner| Plane {
            normal: vector([along * bearing.x, along * bearing.y, upward]),
            distance: (along * through.x + upward * through.z) as f32,
        };
        let mut brush = block(bottom, top);
        if bearing == Bearing::ALONG_X {
            (brush.min.x, brush.max.x) = (from.x as f32, to.x as f32);
        } else {
            let ends = [(-1.0, from), (1.0, to)].into_iter();
            let ends = ends.filter(|(_, end)| end.x.abs() < Outline::FAR);
            brush
                .cuts
                .extend(ends.map(|(outward, end)| cut(outward, 0.0, end)));
        }
        if self.rise() != 0.0 {
            let length = libm::hypot(self.run(), self.rise());
            let [along, upward] = [-self.rise(), self.run()].map(|part| up * part / length);
            brush.cuts.push(cut(along, upward, from));
        }
        if to.paving == Paving::Slick {
            brush.material = Material::Slick;
        }
        brush
    }
}

/// Between two heights, and otherwise as large as any world.
pub(crate) fn block(bottom: f64, top: f64) -> Brush {
    let far = Outline::FAR;
    Brush::solid(vector([-far, -far, bottom]), vector([far, far, top]))
}

/// Water everywhere below a surface.
pub(crate) fn flood(surface: f64) -> Brush {
    Brush {
        material: Material::Water,
        ..block(-Outline::FAR, surface)
    }
}

/// Adding zero turns minus zero into zero, which is how a recording should read.
pub(crate) fn vector(parts: [f64; 3]) -> Vec3 {
    parts.map(|part| part as f32 + 0.0).into()
}
