//! The pieces that experiments' worlds are built from.

use hangtime_core::{Brush, Vec3};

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

    /// The depth of water that is deep enough to swim in.
    pub(crate) fn swimming_depth(self) -> Option<f32> {
        self.water_depth().filter(|_| self != Self::AnkleDeep)
    }
}

/// A block from `from_x` to `to_x` with its top at `top`, and otherwise as large as any world.
pub(crate) fn slab(from_x: f32, to_x: f32, top: f32) -> Brush {
    const FAR: f32 = 1_048_576.0;
    let min = Vec3::new(from_x.max(-FAR), -FAR, -FAR);
    let max = Vec3::new(to_x.min(FAR), FAR, top.min(FAR));
    Brush::solid(min, max)
}

/// A block as large as any world, with its top at `top`.
pub(crate) fn plain(top: f32) -> Brush {
    slab(f32::MIN, f32::MAX, top)
}
