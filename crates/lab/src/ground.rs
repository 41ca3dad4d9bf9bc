//! The pieces that experiments' worlds are built from.

use hangtime_core::{Brush, Plane, Vec3};

use crate::bearing::Bearing;

/// No game looks for ground further below the feet than this.
pub(crate) const GROUND_REACH: f64 = 2.0;

/// One endless floor, and how the player starts on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Runway {
    /// The speed at the start, along the floor.
    pub start_speed: f64,
    /// How steeply the floor rises along the heading.
    pub slope: f64,
    /// The z of the floor under the start.
    pub floor: f32,
    /// What the floor is like.
    pub surface: Surface,
    /// The time without friction at the start, as after a hit.
    pub knockback_ms: u32,
    /// The time from an earlier jump to the first step's, for a double or a chain jump.
    pub since_jump_ms: Option<u32>,
}

impl Runway {
    /// Level, dry and at z = 0, with a rested player.
    pub fn level(start_speed: f64) -> Self {
        Self {
            start_speed,
            slope: 0.0,
            floor: 0.0,
            surface: Surface::Normal,
            knockback_ms: 0,
            since_jump_ms: None,
        }
    }
}

/// What the floor is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Dry and solid.
    Normal,
    /// Without friction.
    Slick,
    /// With a drop beside the player's path.
    Edge,
    /// Under water of level 1.
    AnkleDeep,
    /// Under water of level 2, in which the player swims.
    WaistDeep,
    /// Under water of level 3.
    Underwater,
}

impl Surface {
    /// Each depth gives the same water level in every game.
    pub(crate) fn water_depth(self) -> Option<f32> {
        match self {
            Self::Normal | Self::Slick | Self::Edge => None,
            Self::AnkleDeep => Some(10.0),
            Self::WaistDeep => Some(36.0),
            Self::Underwater => Some(256.0),
        }
    }
}

/// A block from `from_x` to `to_x` with its top at `top`, and otherwise as large as any world.
pub(crate) fn slab(from_x: f32, to_x: f32, top: f32) -> Brush {
    const FAR: f32 = 1_048_576.0;
    let min = Vec3::new(from_x.max(-FAR), -FAR, -FAR);
    let max = Vec3::new(to_x.min(FAR), FAR, top.min(FAR));
    Brush::solid(min, max)
}

/// The floor up to an edge that is square to a bearing, and this far along it.
pub(crate) fn floor_before(edge: f64, bearing: Bearing, top: f32) -> Brush {
    if bearing == Bearing::ALONG_X {
        return slab(f32::MIN, edge as f32, top);
    }
    cut_floor(bearing.x, bearing.y, edge, top)
}

/// The floor from such an edge on.
pub(crate) fn floor_beyond(edge: f64, bearing: Bearing, top: f32) -> Brush {
    if bearing == Bearing::ALONG_X {
        return slab(edge as f32, f32::MAX, top);
    }
    cut_floor(-bearing.x, -bearing.y, -edge, top)
}

fn cut_floor(normal_x: f64, normal_y: f64, distance: f64, top: f32) -> Brush {
    let side = Plane {
        normal: Vec3::new(normal_x as f32, normal_y as f32, 0.0),
        distance: distance as f32,
    };
    Brush {
        cuts: vec![side],
        ..plain(top)
    }
}

/// A block as large as any world, with its top at `top`.
pub(crate) fn plain(top: f32) -> Brush {
    slab(f32::MIN, f32::MAX, top)
}
