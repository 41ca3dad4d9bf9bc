//! Convex solids, and boxes in space.

use crate::Vec3;

/// What a brush is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// It blocks the player.
    Solid,
    /// Solid, without friction. Quake and QuakeWorld take it as plain solid.
    Slick,
    /// It is swum in.
    Water,
}

/// Keeps the side where `normal · point <= distance`. It is used as given, never normalised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// Points out of the brush.
    pub normal: Vec3,
    /// From the world's origin, along the normal.
    pub distance: f32,
}

/// A convex solid: a box, less whatever its cuts remove.
#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    /// What it is made of.
    pub material: Material,
    /// The box's low corner.
    pub min: Vec3,
    /// The box's high corner.
    pub max: Vec3,
    /// Each removes what lies in front of it.
    pub cuts: Vec<Plane>,
}

impl Brush {
    /// A plain solid box.
    pub fn solid(min: Vec3, max: Vec3) -> Self {
        Self {
            material: Material::Solid,
            min,
            max,
            cuts: Vec::new(),
        }
    }

    pub(crate) fn blocks(&self) -> bool {
        self.material != Material::Water
    }

    /// Whether any of it may be in a region. A yes can be wrong near a corner that two cuts make.
    pub fn may_meet(&self, region: Bounds) -> bool {
        let reaches = |cut: &Plane| cut.grown(region.min, region.max).distance >= 0.0;
        !region.misses(&self.bounds()) && self.cuts.iter().all(reaches)
    }

    /// Its surface counts as inside, as in Quake III.
    #[inline]
    pub(crate) fn contains(&self, point: Vec3) -> bool {
        let is_behind = |cut: &Plane| point.dot(cut.normal) <= cut.distance;
        !Bounds::at(point).misses(&self.bounds()) && self.cuts.iter().all(is_behind)
    }

    pub(crate) fn has_slope(&self) -> bool {
        let slants = |Plane { normal, .. }: &Plane| normal.z != 0.0 && normal.flat() != Vec3::ZERO;
        self.cuts.iter().any(slants)
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Bounds {
        Bounds {
            min: self.min,
            max: self.max,
        }
    }
}

impl Plane {
    /// How far a point is in front of it.
    #[inline]
    pub fn height(&self, point: Vec3) -> f32 {
        point.dot(self.normal) - self.distance
    }

    /// The same plane, facing the other way.
    #[inline]
    pub fn reversed(&self) -> Self {
        Self {
            normal: self.normal * -1.0,
            distance: -self.distance,
        }
    }

    /// Moved out by the nearest corner of a box, so that the box can be tested as a point.
    #[inline]
    pub fn grown(&self, low: Vec3, high: Vec3) -> Self {
        let corner = Bounds {
            min: high,
            max: low,
        }
        .corner_toward(self.normal);
        Self {
            normal: self.normal,
            distance: self.distance - corner.dot(self.normal),
        }
    }
}

/// A box in space, whose sides are square to the axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    /// Its low corner.
    pub min: Vec3,
    /// Its high corner.
    pub max: Vec3,
}

impl Bounds {
    /// All of any world.
    pub const EVERYWHERE: Self = Self {
        min: Vec3::new(-1e9, -1e9, -1e9),
        max: Vec3::new(1e9, 1e9, 1e9),
    };

    /// It misses every box, and is what no boxes come to.
    pub const NOWHERE: Self = Self {
        min: Vec3::new(f32::MAX, f32::MAX, f32::MAX),
        max: Vec3::new(f32::MIN, f32::MIN, f32::MIN),
    };

    /// A box of no size.
    #[inline]
    pub fn at(point: Vec3) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    /// The box from `min` to `max` with a unit to spare, which is more than any game's stand-off.
    #[inline]
    pub fn around(min: Vec3, max: Vec3) -> Self {
        Self {
            min: min.map(|side| side - 1.0),
            max: max.map(|side| side + 1.0),
        }
    }

    /// The least box that holds both points.
    #[inline]
    pub fn spanning(from: Vec3, to: Vec3) -> Self {
        // Not `f32::min`, whose care for NaN costs more than the rest of this test.
        let low = |a: f32, b: f32| if a < b { a } else { b };
        let high = |a: f32, b: f32| if a > b { a } else { b };
        Self {
            min: Vec3::new(low(from.x, to.x), low(from.y, to.y), low(from.z, to.z)),
            max: Vec3::new(high(from.x, to.x), high(from.y, to.y), high(from.z, to.z)),
        }
    }

    /// The corner that is furthest in a direction.
    #[inline]
    pub fn corner_toward(&self, direction: Vec3) -> Vec3 {
        let furthest = |part: f32, low: f32, high: f32| if part < 0.0 { low } else { high };
        Vec3::new(
            furthest(direction.x, self.min.x, self.max.x),
            furthest(direction.y, self.min.y, self.max.y),
            furthest(direction.z, self.min.z, self.max.z),
        )
    }

    /// The low and the high side on each axis, facing out.
    pub fn sides(&self) -> [[Plane; 2]; 3] {
        Vec3::AXES.map(|axis| {
            [
                Plane {
                    normal: axis * -1.0,
                    distance: -self.min.dot(axis),
                },
                Plane {
                    normal: axis,
                    distance: self.max.dot(axis),
                },
            ]
        })
    }

    /// Whether the two are apart. Boxes that touch are not.
    #[inline]
    pub fn misses(&self, other: &Self) -> bool {
        self.min.x > other.max.x
            || self.max.x < other.min.x
            || self.min.z > other.max.z
            || self.min.y > other.max.y
            || self.max.y < other.min.y
            || self.max.z < other.min.z
    }
}

/// The least box that holds them all.
impl FromIterator<Self> for Bounds {
    fn from_iter<Boxes: IntoIterator<Item = Self>>(boxes: Boxes) -> Self {
        boxes.into_iter().fold(Self::NOWHERE, |all, next| Self {
            min: Self::spanning(all.min, next.min).min,
            max: Self::spanning(all.max, next.max).max,
        })
    }
}

/// What is at a point. Where several things are, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// It blocks everything.
    Solid,
    /// It blocks only players.
    Clip,
    /// It is swum in.
    Water,
    /// It blocks nothing, as fog doesn't.
    Other,
    /// Nothing at all.
    Empty,
}
