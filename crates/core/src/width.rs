//! The two changes of unit whose last bit depends on how a game was compiled.

use crate::angles::RADIANS_PER_DEGREE;

/// How many bits a constant has, and so the product that it is in. The result always has 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// 32, as in Quake III's bytecode.
    Single,
    /// 64, as a C constant has unless it ends in `f`.
    Double,
}

/// The width of each constant that a step converts its command by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    /// The width of 0.001, which turns milliseconds into seconds.
    pub seconds: Width,
    /// The width of π/180, which turns degrees into radians.
    pub radians: Width,
}

impl Width {
    #[inline]
    pub(crate) fn to_seconds(self, ms: f64) -> f32 {
        match self {
            Self::Single => ms as f32 * 0.001,
            Self::Double => (ms * 0.001) as f32,
        }
    }

    #[inline]
    pub(crate) fn to_radians(self, degrees: f32) -> f32 {
        match self {
            Self::Single => degrees * RADIANS_PER_DEGREE,
            Self::Double => (f64::from(degrees) * (std::f64::consts::TAU / 360.0)) as f32,
        }
    }
}
