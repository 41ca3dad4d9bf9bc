//! What a missile's blast does to the player who fired it (`G_RadiusDamage`).

use super::{Launchable, Launches, Rocket};
use crate::Vec3;
use crate::world::Hull;

const QUAD_FACTOR: f32 = 3.0;
/// More points than this hurt more, but push no harder.
const MAX_PUSHING_POINTS: u32 = 200;
const PLAYER_MASS: f32 = 200.0;
/// The push comes from this far below the blast, which tilts it upward.
const LIFT: f32 = 24.0;
/// A blast must see the middle of the player, or one of four points round it.
const SIGHTS: [Vec3; 5] = [
    Vec3::ZERO,
    Vec3::new(15.0, 15.0, 0.0),
    Vec3::new(15.0, -15.0, 0.0),
    Vec3::new(-15.0, 15.0, 0.0),
    Vec3::new(-15.0, -15.0, 0.0),
];

pub(super) struct Blast<'a> {
    pub at: Vec3,
    pub launches: &'a Launches,
    pub rocket: Rocket,
    pub world: &'a Hull,
}

impl Blast<'_> {
    /// Pushes the player, whom the server has at `linked`. Returns the damage: 0 if it misses.
    pub fn hit(&self, player: &mut Launchable, linked: Vec3) -> u32 {
        let (min, max) = player.corners_at(linked);
        let Some(points) = self.points(min.map(|side| side - 1.0), max.map(|side| side + 1.0))
        else {
            return 0;
        };
        let pushing = points.min(MAX_PUSHING_POINTS);
        if pushing > 0 {
            let away = (player.body.origin - self.at).raised(LIFT).unit();
            let speed = (self.launches.knockback * pushing as f32) / PLAYER_MASS;
            let push = away * speed;
            let push = Vec3 {
                z: push.z,
                ..push * self.launches.weapon.side_push(self.rocket)
            };
            player.body.velocity = player.body.velocity + push;
            if player.timer.ms == 0.0 {
                player.timer.ms = (2 * pushing).clamp(50, 200) as f32;
                player.timer.knocked_back = true;
            }
        }
        (points / 2).max(1)
    }

    /// `None` for a box that is out of reach, or behind cover.
    fn points(&self, min: Vec3, max: Vec3) -> Option<u32> {
        let (most, radius) = self.launches.weapon.splash();
        let outside = |at: f32, min: f32, max: f32| (min - at).max(at - max).max(0.0);
        let distance = Vec3::new(
            outside(self.at.x, min.x, max.x),
            outside(self.at.y, min.y, max.y),
            outside(self.at.z, min.z, max.z),
        )
        .length();
        let middle = (min + max) * 0.5;
        let sees = |&sight: &Vec3| self.world.sweep(self.at, middle + sight).fraction == 1.0;
        let most = most * if self.launches.quad { QUAD_FACTOR } else { 1.0 };
        (distance < radius && SIGHTS.iter().any(sees))
            .then_some((most * (1.0 - distance / radius)) as u32)
    }
}
