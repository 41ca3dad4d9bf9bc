//! What a brush is made of, and what is at a point (`CM_PointContents`).

use std::ops::BitOr;

use hangtime_core::Vec3;

use super::{Collision, Group, Leaf};

/// Kinds of contents, in the bits that a map has for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask(pub u32);

impl Mask {
    /// No kind at all.
    pub const NONE: Self = Self(0);
    /// What blocks everything. A falling item, and a blast's line of sight, see only this.
    pub const SOLID: Self = Self(1);
    /// What blocks a player.
    pub const PLAYER: Self = Self(0x0201_0001);
    /// What blocks a missile.
    pub const MISSILE: Self = Self(0x0600_0001);
    /// Water, slime and lava, which move alike.
    pub const LIQUID: Self = Self(0x38);
    /// Slime and lava.
    pub const BURNING: Self = Self(0x18);
    /// All that a sweep through the tree can see.
    pub(crate) const BLOCKING: Self = Self(Self::PLAYER.0 | Self::MISSILE.0);
    pub(crate) const ALL: Self = Self(u32::MAX);

    /// Whether the two have a kind in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Mask {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Collision {
    pub fn leaf_at(&self, point: Vec3) -> &Leaf {
        let mut child = &self.root;
        while !child.is_leaf {
            let node = &self.nodes[child.index as usize];
            let height = match node.axis {
                Some(axis) => point.to_array()[usize::from(axis)] - node.plane.distance,
                None => node.plane.height(point),
            };
            child = &node.children[usize::from(height < 0.0)];
        }
        &self.leaves[child.index as usize]
    }

    /// Patches never count.
    pub fn contents_in(&self, group: &Group, point: Vec3) -> Mask {
        let holding = self.brushes_in(group).filter(|brush| {
            let mut sides = self.sides_of(brush).iter();
            sides.all(|side| point.dot(side.plane.normal) <= side.plane.distance)
        });
        holding.fold(Mask::NONE, |all, brush| all | brush.contents)
    }
}
