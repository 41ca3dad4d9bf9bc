//! What a player's box comes up against during one command. It is geometry alone, the same for
//! every game, and errs toward touching.

use hangtime_core::{
    Bounds, Brush, Material, Mover, PlayerBox, Profile, SurfaceFlags, Vec3, World,
};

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
    pub fn between(from: Vec3, to: Vec3, world: &World, profile: &Profile) -> Self {
        match world.geometry().brushes() {
            Some(brushes) => Self::among(brushes, from, to, profile),
            None => Self::at(to, world, profile),
        }
    }

    /// In a world that can only be asked, as a map is, where the command ends stands for all of it.
    fn at(origin: Vec3, world: &World, profile: &Profile) -> Self {
        let player = |half_width| {
            Mover::Player(PlayerBox {
                half_width,
                height: profile.box_height,
                is_capsule: profile.is_capsule,
            })
        };
        let ground = world.sweep(player(profile.half_width), origin, origin.raised(-REACH));
        Self {
            obstacle: world
                .sweep(player(profile.half_width + REACH), origin, origin)
                .stuck
                || ground.normal.flat() != Vec3::ZERO,
            slick: ground.surface.has(SurfaceFlags::SLICK),
            water: world
                .geometry()
                .is_water(origin.raised(1.0 - Profile::ORIGIN_HEIGHT)),
        }
    }

    fn among(world: &[Brush], from: Vec3, to: Vec3, profile: &Profile) -> Self {
        let path = Bounds::spanning(from, to);
        let feet = path.min.z - Profile::ORIGIN_HEIGHT;
        let swept_by = |half_width: f32| {
            let below = Vec3::new(half_width, half_width, Profile::ORIGIN_HEIGHT);
            let above = Vec3::new(half_width, half_width, profile.box_height - below.z);
            let reach = Vec3::from([REACH; 3]);
            Bounds {
                min: path.min - below - reach,
                max: path.max + above + reach,
            }
        };
        // The games look for water straight above and below the origin.
        let (body, spine) = (swept_by(profile.half_width), swept_by(0.0));
        let mut found = Self::default();
        for brush in world {
            if brush.material == Material::Water {
                found.water |= feet < brush.max.z && brush.may_meet(spine);
            } else if brush.may_meet(body) {
                found.obstacle |= feet < brush.max.z;
                found.slick |= brush.material == Material::Slick;
            }
        }
        found
    }
}
