//! A level direction that distances are measured along.

use hangtime_core::{Profile, Vec3};

use crate::keys::Side;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bearing {
    /// Anticlockwise from +x.
    pub radians: f64,
    pub x: f64,
    pub y: f64,
}

impl Bearing {
    pub const ALONG_X: Self = Self {
        radians: 0.0,
        x: 1.0,
        y: 0.0,
    };

    pub fn new(radians: f64) -> Self {
        let (y, x) = libm::sincos(radians);
        Self { radians, x, y }
    }

    /// Of unit length.
    pub fn vector(&self) -> Vec3 {
        Vec3::new(self.x as f32, self.y as f32, 0.0)
    }

    /// How much of a vector is in this direction.
    #[inline]
    pub fn along(&self, vector: Vec3) -> f64 {
        self.x * f64::from(vector.x) + self.y * f64::from(vector.y)
    }

    /// How much of it is a right angle to the left.
    pub fn leftward(&self, vector: Vec3) -> f64 {
        self.x * f64::from(vector.y) - self.y * f64::from(vector.x)
    }

    /// How far anticlockwise of this direction a vector points.
    pub fn drift(&self, vector: Vec3) -> f64 {
        libm::atan2(self.leftward(vector), self.along(vector))
    }

    /// The way to turn so as to keep to this direction. It changes once the motion is `swing` off it.
    pub fn side_toward(&self, velocity: Vec3, swing: f64, side: Side) -> Side {
        match self.drift(velocity) {
            drift if drift.abs() <= swing => side,
            0.0.. => Side::Right,
            _ => Side::Left,
        }
    }

    /// How far the player's body reaches this way from its origin. A box never turns, so it is
    /// longest across its corners.
    pub fn half_length(&self, profile: &Profile) -> f64 {
        let half_width = f64::from(profile.half_width);
        match profile.is_capsule {
            true => half_width,
            false => half_width * (self.x.abs() + self.y.abs()),
        }
    }
}
