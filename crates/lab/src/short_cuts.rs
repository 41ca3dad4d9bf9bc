//! Whether a search may take its short cut, which is asked of the world that it is in.

use hangtime_core::{Bounds, Mover, Profile, Simulation, Vec3, World};

use crate::runway::GROUND_REACH;
use crate::setup::Setup;

/// In no game does a player swim unless the water comes this far above their feet.
const SHALLOWEST_SWIM: f32 = 11.0;
/// A command can add to the speed, but by less than this above a run's.
const SPEED_TO_SPARE: f32 = 100.0;

impl Setup {
    /// Whether a jump from the runway is a plain arc: level, dry, and under gravity.
    pub fn is_ballistic(&self) -> bool {
        let scene = self.scene();
        self.is_ballistic_in(&scene.world, scene.start.origin)
    }

    /// Whether every jump from the floor under `origin` is a plain arc, wherever it goes.
    pub(crate) fn is_ballistic_in(&self, world: &World, origin: Vec3) -> bool {
        let flies = self.rules.flight || self.rules.spectator;
        self.gravity() > 0.0 && !flies && is_level_and_dry(world, origin)
    }
}

/// Whether a world has no slope, and nowhere to swim for a player who stays as high as `origin`.
pub(crate) fn is_level_and_dry(world: &World, origin: Vec3) -> bool {
    let feet = origin.z - Profile::ORIGIN_HEIGHT;
    !has_slope_or_swim(world, Bounds::EVERYWHERE, feet)
}

/// Whether a command of this length might meet a slope or deep water, where the aim can decide more
/// than the push.
pub(crate) fn is_near_slope_or_water(player: &Simulation, ms: f64) -> bool {
    let (body, rules, profile) = (player.body(), player.rules(), player.game().profile());
    let fastest = body.velocity.length() + rules.run_speed() + SPEED_TO_SPARE;
    let reach = fastest * (ms / 1000.0) as f32 + profile.step_height(rules) + GROUND_REACH as f32;
    let feet = body.origin.raised(-Profile::ORIGIN_HEIGHT);
    let side = profile.half_width + reach;
    let region = Bounds {
        min: feet - Vec3::new(side, side, reach),
        max: feet + Vec3::new(side, side, profile.box_height + reach),
    };
    let below = feet.raised(-reach);
    let floor = player
        .world()
        .sweep(Mover::Sight, feet, below)
        .end(feet, below);
    has_slope_or_swim(player.world(), region, floor.z)
}

fn has_slope_or_swim(world: &World, region: Bounds, lowest_feet: f32) -> bool {
    let mut deep = region;
    deep.min.z = lowest_feet + SHALLOWEST_SWIM;
    world.geometry().has_slope_in(region) || world.geometry().has_water_in(deep)
}

#[cfg(test)]
mod tests {
    use hangtime_core::{Brush, Game, Material, Start};

    use super::*;
    use crate::Surface;
    use crate::outline::{Outline, Paving};

    fn is_near_at(x: f32, height: f32, game: Game, world: &World) -> bool {
        let setup = Setup::new(game);
        let mut start: Start = setup.start();
        start.origin = start.origin + Vec3::new(x, 0.0, height);
        is_near_slope_or_water(&Simulation::new(game, &setup.rules, world, &start), 8.0)
    }

    #[test]
    fn a_ramp_or_a_pool_that_no_setting_names_is_found_in_the_world() {
        let ramp = Outline::starting_at(500.0, 0.0).then(700.0, 150.0, Paving::Solid);
        let ramp = ramp.floor().remove(0);
        let pool = Brush {
            material: Material::Water,
            ..Outline::platform(500.0, 700.0, 40.0).floor().remove(0)
        };
        for obstacle in [ramp, pool] {
            let world = [Outline::level(0.0).floor(), vec![obstacle]]
                .concat()
                .into();
            for &game in Game::ALL {
                let setup = Setup::new(game);
                assert!(!setup.is_ballistic_in(&world, setup.start().origin));
                assert!(is_near_at(480.0, 0.0, game, &world), "{game:?}");
                assert!(!is_near_at(0.0, 0.0, game, &world), "{game:?}");
                assert!(!is_near_at(480.0, 300.0, game, &world), "{game:?}");
            }
        }
    }

    #[test]
    fn water_that_is_only_waded_in_keeps_the_short_cuts() {
        for &game in Game::ALL {
            let mut setup = Setup::new(game);
            for (surface, swims) in [(Surface::AnkleDeep, false), (Surface::WaistDeep, true)] {
                setup.runway.surface = surface;
                assert_eq!(setup.is_ballistic(), !swims, "{game:?}");
                assert_eq!(is_near_at(0.0, 0.0, game, &setup.scene().world), swims);
            }
        }
    }
}
