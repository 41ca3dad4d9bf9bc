//! From angles to the directions a player faces (`AngleVectors`).

use crate::{Vec3, Width};

pub(crate) const RADIANS_PER_DEGREE: f32 = (std::f64::consts::PI / 180.0) as f32;

/// The sine and cosine of an angle.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub sin: f32,
    pub cos: f32,
}

impl Turn {
    /// Worked in 64 bits and then rounded: 32-bit routines miss the last bit at a few angles.
    #[inline]
    pub fn of_radians(radians: f32) -> Self {
        if radians == 0.0 {
            return Self { sin: 0.0, cos: 1.0 };
        }
        let (sin, cos) = libm::sincos(f64::from(radians));
        Self {
            sin: sin as f32,
            cos: cos as f32,
        }
    }

    #[inline]
    pub fn of_degrees(degrees: f32, width: Width) -> Self {
        Self::of_radians(width.to_radians(degrees))
    }
}

/// A 16-bit wire angle, wrapped to its signed range. The product is exact.
#[inline]
pub(crate) fn wire_degrees(angle: i32) -> f32 {
    f32::from(angle as i16) * (360.0 / 65536.0)
}

/// The way that an entity with these angles faces. They are in degrees.
pub fn facing(pitch: f32, yaw: f32) -> Vec3 {
    let turn = |degrees| Turn::of_degrees(degrees, Width::Single);
    Axes::new(turn(pitch), turn(yaw)).forward
}

#[derive(Clone, Copy)]
pub(crate) struct Axes {
    pub forward: Vec3,
    pub right: Vec3,
}

impl Axes {
    #[inline]
    pub fn new(pitch: Turn, yaw: Turn) -> Self {
        Self {
            forward: Vec3::new(pitch.cos * yaw.cos, pitch.cos * yaw.sin, -pitch.sin),
            right: Vec3::new(yaw.sin, -yaw.cos, 0.0),
        }
    }

    pub fn rolled(pitch: Turn, yaw: Turn, roll: Turn) -> Self {
        let right = Vec3::new(
            roll.cos * yaw.sin - roll.sin * pitch.sin * yaw.cos,
            -(roll.sin * pitch.sin * yaw.sin) - roll.cos * yaw.cos,
            -(roll.sin * pitch.cos),
        );
        Self {
            right,
            ..Self::new(pitch, yaw)
        }
    }

    /// Both axes made horizontal and of unit length.
    #[inline]
    pub fn levelled(self) -> Self {
        Self {
            forward: self.forward.flat().unit(),
            right: self.right.flat().unit(),
        }
    }

    /// Where the forward and strafe keys point together.
    #[inline]
    pub fn combine(self, forward: i16, right: i16) -> Vec3 {
        self.forward * f32::from(forward) + self.right * f32::from(right)
    }
}
