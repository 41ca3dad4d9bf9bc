//! The player's box, or capsule, against brushes (`CM_BoxTrace`).

use super::nearby::Nearby;
use crate::passage::stays_clear;
use crate::{
    Bounds, Brush, Material, Passage, Plane, PlayerBox, Profile, SurfaceFlags, Sweep, Sweeper, Vec3,
};

/// The normals of a brush's box, in the order that breaks ties.
const BOX_NORMALS: [Vec3; 6] = [
    Vec3::new(-1.0, 0.0, 0.0),
    Vec3::new(1.0, 0.0, 0.0),
    Vec3::new(0.0, -1.0, 0.0),
    Vec3::new(0.0, 1.0, 0.0),
    Vec3::new(0.0, 0.0, -1.0),
    Vec3::new(0.0, 0.0, 1.0),
];

fn stick(sweep: &mut Sweep) {
    sweep.stuck = true;
    sweep.fraction = 0.0;
}

/// The solid brushes, grown once by the box of one stance so that its centre is swept as a point.
pub(super) struct GrownBrushes {
    centre_height: f32,
    /// Half the size of the box, or of one of a capsule's round ends.
    half_size: Vec3,
    /// How far those ends are above and below the centre. A box has none.
    spine: f32,
    solids: Vec<Solid>,
    nearby: Nearby,
}

struct Solid {
    reach: Bounds,
    bare: Bounds,
    grown: Bounds,
    /// Half the capsule's length. It is kept per brush so that only a near sweep pays for it.
    spine: f32,
    cuts: Vec<Cut>,
    surface: SurfaceFlags,
}

struct Cut {
    plane: Plane,
    /// From the centre up to the end of the capsule that meets this side first.
    nearest_end: f32,
}

impl Cut {
    #[inline]
    fn height(&self, centre: Vec3) -> f32 {
        self.plane.height(centre.raised(self.nearest_end))
    }
}

impl GrownBrushes {
    pub fn for_player(brushes: &[Brush], shape: PlayerBox) -> Self {
        let half_height = shape.height / 2.0;
        let centre_height = half_height - Profile::ORIGIN_HEIGHT;
        let radius = shape.half_width;
        let spine = if shape.is_capsule {
            half_height - radius
        } else {
            0.0
        };
        let half_size = Vec3::new(radius, radius, half_height - spine);
        let grow_cut = |cut: &Plane| Cut {
            plane: match shape.is_capsule {
                true => Plane {
                    distance: cut.distance + radius,
                    ..*cut
                },
                false => cut.grown(half_size * -1.0, half_size),
            },
            nearest_end: if cut.normal.z > 0.0 { -spine } else { spine },
        };
        let grow = |brush: &Brush| {
            let grown = Bounds {
                min: brush.min - half_size,
                max: brush.max + half_size,
            };
            Solid {
                reach: Bounds::around(grown.min.raised(-spine), grown.max.raised(spine)),
                bare: brush.bounds(),
                grown,
                spine,
                cuts: brush.cuts.iter().map(grow_cut).collect(),
                surface: match brush.material {
                    Material::Slick => SurfaceFlags::SLICK,
                    Material::Solid | Material::Water => SurfaceFlags::NONE,
                },
            }
        };
        let solids = Vec::from_iter(brushes.iter().filter(|brush| brush.blocks()).map(grow));
        Self {
            centre_height,
            half_size,
            spine,
            nearby: Nearby::of(solids.iter().map(|solid| solid.reach)),
            solids,
        }
    }

    pub fn for_point(brushes: &[Brush]) -> Self {
        let point = PlayerBox {
            half_width: 0.0,
            height: 0.0,
            is_capsule: false,
        };
        Self {
            centre_height: 0.0,
            ..Self::for_player(brushes, point)
        }
    }

    /// For a move of the centre that is too long to be looked up.
    #[inline(never)]
    fn sweep_all(&self, from: Vec3, to: Vec3) -> Sweep {
        let (mut sweep, path) = (Sweep::CLEAR, Bounds::spanning(from, to));
        for solid in self.solids.iter().filter(|each| !path.misses(&each.reach)) {
            solid.shorten(&mut sweep, from, to);
            if sweep.fraction == 0.0 {
                break;
            }
        }
        sweep
    }

    /// Touching counts as stuck (`CM_TestBoxInBrush`).
    #[inline(never)]
    fn is_stuck(&self, origin: Vec3) -> bool {
        let centre = origin.raised(self.centre_height);
        let player = Bounds {
            min: centre.raised(-self.spine) - self.half_size,
            max: centre.raised(self.spine) + self.half_size,
        };
        self.solids.iter().any(|solid| solid.holds(&player, centre))
    }
}

impl Sweeper for GrownBrushes {
    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let mut sweep = Sweep::CLEAR;
        if from == to {
            if self.is_stuck(from) {
                stick(&mut sweep);
            }
            return sweep;
        }
        let from = from.raised(self.centre_height);
        let to = to.raised(self.centre_height);
        let Some(mut near) = self.nearby.to_a_move(from, to) else {
            return self.sweep_all(from, to);
        };
        while near != 0 && sweep.fraction != 0.0 {
            self.solids[near.trailing_zeros() as usize].shorten(&mut sweep, from, to);
            near &= near - 1;
        }
        sweep
    }
}

/// Unlike a player, a missile that starts inside a brush goes nowhere.
pub(super) struct MissileSweeper(pub GrownBrushes);

impl Sweeper for MissileSweeper {
    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let mut sweep = Sweep::CLEAR;
        let (spot, path) = (Bounds::spanning(from, from), Bounds::spanning(from, to));
        for solid in self
            .0
            .solids
            .iter()
            .filter(|each| !path.misses(&each.reach))
        {
            if solid.holds(&spot, from) {
                sweep = Sweep::CLEAR;
                stick(&mut sweep);
            } else {
                solid.shorten(&mut sweep, from, to);
            }
            if sweep.fraction == 0.0 {
                break;
            }
        }
        sweep
    }
}

impl Solid {
    #[inline]
    fn holds(&self, bounds: &Bounds, centre: Vec3) -> bool {
        !bounds.misses(&self.bare) && self.cuts.iter().all(|cut| cut.height(centre) <= 0.0)
    }

    /// `CM_TraceThroughBrush`. Returns `None` early when a side separates the path from the brush.
    #[inline(always)]
    fn shorten(&self, sweep: &mut Sweep, from: Vec3, to: Vec3) -> Option<()> {
        let spine = self.spine;
        let Bounds { min, max } = self.grown;
        let over_top = |centre: Vec3| (centre.z - spine) - max.z;
        // The commonest miss by far is the floor, under a player who walks on it.
        if stays_clear(over_top(from), over_top(to)) {
            return None;
        }
        let mut passage = Passage::OPEN;
        passage.cross(0, min.x - from.x, min.x - to.x)?;
        passage.cross(1, from.x - max.x, to.x - max.x)?;
        passage.cross(2, min.y - from.y, min.y - to.y)?;
        passage.cross(3, from.y - max.y, to.y - max.y)?;
        passage.cross(4, min.z - (from.z + spine), min.z - (to.z + spine))?;
        passage.cross(5, over_top(from), over_top(to))?;
        for (index, cut) in self.cuts.iter().enumerate() {
            passage.cross(BOX_NORMALS.len() + index, cut.height(from), cut.height(to))?;
        }

        if passage.starts_inside() {
            if passage.stays_inside() {
                stick(sweep);
            }
        } else if let Some((fraction, side)) = passage.entry_before(sweep.fraction) {
            sweep.fraction = fraction;
            sweep.surface = self.surface;
            sweep.normal = match side.checked_sub(BOX_NORMALS.len()) {
                Some(cut) => self.cuts[cut].plane.normal,
                None => BOX_NORMALS[side],
            };
        }
        Some(())
    }
}
