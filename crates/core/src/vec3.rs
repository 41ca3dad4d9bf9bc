use std::ops::{Add, Mul, Sub};

/// A vector of 32-bit floats with the engines' order of operations. z is up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec3 {
    /// Ahead, at a yaw of 0.
    pub x: f32,
    /// To the left, at a yaw of 0.
    pub y: f32,
    /// Up.
    pub z: f32,
}

impl Vec3 {
    /// No length at all.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    /// A unit along x, along y and along z.
    pub const AXES: [Self; 3] = [
        Self::new(1.0, 0.0, 0.0),
        Self::new(0.0, 1.0, 0.0),
        Self::new(0.0, 0.0, 1.0),
    ];

    /// From its three components.
    #[inline]
    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The dot product, summed in the order x, y, z.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        (self.x * other.x + self.y * other.y) + self.z * other.z
    }

    /// The length, in 32 bits.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The horizontal length in 64 bits. It is for measuring: no engine works with it.
    #[inline]
    pub fn level_length(self) -> f64 {
        let x = f64::from(self.x);
        let y = f64::from(self.y);
        (x * x + y * y).sqrt()
    }

    /// As x, y, z.
    #[inline]
    pub fn to_array(self) -> [f32; 3] {
        [self.x, self.y, self.z]
    }

    /// One division and three products (`VectorNormalize`). Zero stays zero.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length == 0.0 {
            self
        } else {
            self * (1.0 / length)
        }
    }

    /// The cross product.
    #[inline]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Without its upward part.
    #[inline]
    pub fn flat(self) -> Self {
        Self { z: 0.0, ..self }
    }

    /// With this added to its z.
    #[inline]
    pub fn raised(self, height: f32) -> Self {
        Self {
            z: self.z + height,
            ..self
        }
    }

    /// With each component changed.
    #[inline]
    pub fn map(self, each: impl Fn(f32) -> f32) -> Self {
        Self::new(each(self.x), each(self.y), each(self.z))
    }

    /// With every component under 0.1 made zero, as a deflection leaves it before Quake III.
    pub(crate) fn without_creep(self) -> Self {
        self.map(|part| if part.abs() < 0.1 { 0.0 } else { part })
    }

    /// The squared horizontal distance to `end`, by which two routes over a step are compared.
    pub(crate) fn level_reach(self, end: Self) -> f32 {
        let offset = (end - self).flat();
        offset.dot(offset)
    }

    /// The point `fraction` of the way to `end`.
    #[inline]
    pub fn toward(self, end: Self, fraction: f32) -> Self {
        self + (end - self) * fraction
    }
}

impl From<[f32; 3]> for Vec3 {
    fn from([x, y, z]: [f32; 3]) -> Self {
        Self { x, y, z }
    }
}

impl Add for Vec3 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for Vec3 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl Mul<f32> for Vec3 {
    type Output = Self;

    #[inline]
    fn mul(self, scale: f32) -> Self {
        self.map(|part| part * scale)
    }
}
