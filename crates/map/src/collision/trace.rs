//! One sweep under way: what is moved, and the nearest thing that it has met so far (`CM_Trace`).

use hangtime_core::{Bounds, Plane, PlayerBox, Profile, SurfaceFlags, Sweep, Vec3};

use super::{Collision, Group, Mask};

/// What a sweep moves, and what it sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Its box, from its origin.
    pub bounds: Bounds,
    /// Whether it has round ends where it meets a slope, as in Enemy Territory.
    pub is_capsule: bool,
    /// The contents that block it. Only those that block a player or a missile count.
    pub mask: Mask,
}

impl Shape {
    /// A box.
    pub const fn new(min: Vec3, max: Vec3, mask: Mask) -> Self {
        Self {
            bounds: Bounds { min, max },
            is_capsule: false,
            mask,
        }
    }

    /// A point.
    pub const fn point(mask: Mask) -> Self {
        Self::new(Vec3::ZERO, Vec3::ZERO, mask)
    }

    /// A player, standing or crouched.
    pub fn player(player: PlayerBox) -> Self {
        let side = player.half_width;
        let min = Vec3::new(-side, -side, -Profile::ORIGIN_HEIGHT);
        Self {
            is_capsule: player.is_capsule,
            ..Self::new(
                min,
                Vec3::new(side, side, min.z + player.height),
                Mask::PLAYER,
            )
        }
    }

    /// Where its middle is, from its origin, and this shape about that middle.
    #[inline]
    pub(crate) fn centred(&self) -> (Vec3, Self) {
        let Bounds { min, max } = self.bounds;
        let centre = (min + max) * 0.5;
        let bounds = Bounds {
            min: min - centre,
            max: max - centre,
        };
        (centre, Self { bounds, ..*self })
    }
}

/// All that a sweep in a map finds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// What movement needs of it.
    pub sweep: Sweep,
    /// All the flags of the surface that ended the move.
    pub flags: u32,
    /// The contents of what ended the move, or holds it.
    pub contents: Mask,
    /// Whether it began in something, which it may have left.
    pub starts_inside: bool,
}

impl Hit {
    const CLEAR: Self = Self {
        sweep: Sweep::CLEAR,
        flags: 0,
        contents: Mask::NONE,
        starts_inside: false,
    };
}

pub(crate) struct Trace<'a> {
    pub(super) world: &'a Collision,
    /// The shape about its own middle, which goes from `from` to `to`.
    pub(super) shape: Shape,
    pub(super) from: Vec3,
    pub(super) to: Vec3,
    /// Whatever misses this box can change nothing.
    pub(super) swept: Bounds,
    pub(super) is_point: bool,
    is_still: bool,
    /// Some of the brushes and patches that have been tried, each in the slot that its number gives.
    tried: [u32; 8],
    pub(super) hit: Hit,
}

impl<'a> Trace<'a> {
    #[inline]
    pub fn new(world: &'a Collision, shape: &Shape, from: Vec3, to: Vec3) -> Self {
        let is_still = from == to;
        let (centre, shape) = shape.centred();
        let (from, to) = (from + centre, to + centre);
        let path = Bounds::spanning(from, to);
        Self {
            world,
            shape,
            from,
            to,
            swept: Bounds::around(path.min + shape.bounds.min, path.max + shape.bounds.max),
            is_point: shape.bounds.max == Vec3::ZERO,
            is_still,
            tried: [u32::MAX; 8],
            hit: Hit::CLEAR,
        }
    }

    #[inline]
    pub fn through_world(mut self) -> Hit {
        match self.is_still {
            true => self.test_tree(),
            false => self.walk_tree(),
        }
        self.hit
    }

    pub fn through_model(mut self, group: &Group) -> Hit {
        match self.is_still {
            true => self.test_group(group),
            false => self.sweep_group(group),
        }
        self.hit
    }

    /// How far in front of a side the shape is, at the start and at the end.
    #[inline(always)]
    pub(super) fn clearances(&self, side: &Plane) -> [f32; 2] {
        let half = self.shape.bounds.max;
        if self.shape.is_capsule {
            let spine = half.z - half.x;
            let nearest_end = if side.normal.z > 0.0 { -spine } else { spine };
            let distance = side.distance + half.x;
            return [self.from, self.to]
                .map(|centre| centre.raised(nearest_end).dot(side.normal) - distance);
        }
        // A box that moves is the same size each way, so this is its nearest corner to the last bit.
        let distance = side.distance + half.dot(side.normal.map(f32::abs));
        [
            self.from.dot(side.normal) - distance,
            self.to.dot(side.normal) - distance,
        ]
    }

    /// Whether something is known to have been tried, in another leaf. A second try would change nothing.
    #[inline(always)]
    pub(super) fn has_tried(&mut self, number: usize) -> bool {
        let slot = &mut self.tried[number % 8];
        std::mem::replace(slot, number as u32) == number as u32
    }

    pub(super) fn end_at(&mut self, flags: u32, contents: Mask) {
        self.hit.sweep.surface = SurfaceFlags(flags as u8);
        self.hit.flags = flags;
        self.hit.contents = contents;
    }

    pub(super) fn stick_in(&mut self, contents: Mask) {
        self.hit.sweep.stuck = true;
        self.hit.sweep.fraction = 0.0;
        self.hit.starts_inside = true;
        self.hit.contents = contents;
    }
}
