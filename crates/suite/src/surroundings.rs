//! What a player's box comes up against during one command. It is geometry alone, the same for
//! every game, and errs toward touching.

use hangtime_core::{Brush, Material, Profile, Vec3};

/// More than any game's stand-off, and as far as any looks for the ground.
const REACH: f32 = 0.3;

#[derive(Default)]
pub(crate) struct Surroundings {
    /// Anything solid but a level floor.
    pub obstacle: bool,
    pub slick: bool,
    pub water: bool,
}

impl Surroundings {
    pub fn between(from: Vec3, to: Vec3, world: &[Brush], profile: &Profile) -> Self {
        let [from, to] = [from, to].map(Vec3::to_array);
        let feet = from[2].min(to[2]) - Profile::ORIGIN_HEIGHT;
        let path = |half_width: f32| {
            let below = [half_width, half_width, Profile::ORIGIN_HEIGHT];
            let above = [half_width, half_width, profile.box_height - below[2]];
            Space {
                low: [0, 1, 2].map(|axis| from[axis].min(to[axis]) - below[axis] - REACH),
                high: [0, 1, 2].map(|axis| from[axis].max(to[axis]) + above[axis] + REACH),
            }
        };
        // The games look for water straight above and below the origin.
        let (body, spine) = (path(profile.half_width), path(0.0));
        let mut found = Self::default();
        for brush in world {
            if brush.material == Material::Water {
                found.water |= feet < brush.max.z && spine.meets(brush);
            } else if body.meets(brush) {
                found.obstacle |= feet < brush.max.z;
                found.slick |= brush.material == Material::Slick;
            }
        }
        found
    }
}

struct Space {
    low: [f32; 3],
    high: [f32; 3],
}

impl Space {
    fn meets(&self, brush: &Brush) -> bool {
        let Self { low, high } = self;
        let [min, max] = [brush.min, brush.max].map(Vec3::to_array);
        let nearest_corner = |normal: Vec3| {
            let normal = normal.to_array();
            let side = |axis: usize| if normal[axis] < 0.0 { high } else { low };
            Vec3::from([0, 1, 2].map(|axis| side(axis)[axis]))
        };
        let mut cuts = brush.cuts.iter();
        (0..3).all(|axis| low[axis] <= max[axis] && high[axis] >= min[axis])
            && cuts.all(|cut| nearest_corner(cut.normal).dot(cut.normal) <= cut.distance)
    }
}
