//! A world of another kind than a list of brushes.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use hangtime_core::{
    Body, Bounds, Brush, Command, Contents, Game, Geometry, Launches, Mover, Profile, Server,
    Simulation, Start, Sweep, Sweeper, Vec3, World,
};

/// All below z = 0 is solid. It counts how often it is readied for a mover.
#[derive(Default)]
struct Ground(Arc<AtomicUsize>);

struct GroundSweeper {
    origin_height: f32,
}

impl Geometry for Ground {
    fn sweeper(&self, mover: Mover) -> Box<dyn Sweeper> {
        self.0.fetch_add(1, Ordering::Relaxed);
        let origin_height = match mover {
            Mover::Player(_) => Profile::ORIGIN_HEIGHT,
            Mover::Missile | Mover::Sight => 0.0,
        };
        Box::new(GroundSweeper { origin_height })
    }

    fn contents(&self, point: Vec3) -> Contents {
        if point.z <= 0.0 {
            Contents::Solid
        } else {
            Contents::Empty
        }
    }

    fn is_water(&self, _: Vec3) -> bool {
        false
    }

    fn top(&self) -> f32 {
        0.0
    }

    fn has_water_in(&self, _: Bounds) -> bool {
        false
    }

    fn has_slope_in(&self, _: Bounds) -> bool {
        false
    }
}

impl Sweeper for GroundSweeper {
    fn sweep(&self, from: Vec3, to: Vec3) -> Sweep {
        let [start, end] = [from, to].map(|point| point.z - self.origin_height);
        if end >= 0.125 || end >= start {
            return Sweep::CLEAR;
        }
        Sweep {
            fraction: ((start - 0.125) / (start - end)).max(0.0),
            normal: Vec3::new(0.0, 0.0, 1.0),
            ..Sweep::CLEAR
        }
    }
}

/// Three seconds of a running rocket jump, with its landing.
fn rocket_jump(game: Game, world: &World) -> Vec<Body> {
    let start = Start {
        origin: Vec3::new(0.0, 0.0, 24.125),
        ..Start::default()
    };
    let player = Simulation::new(game, &game.profile().rules, world, &start);
    let mut server = Server::new(player, &Launches::default());
    let step = |frame| {
        let mut command = Command {
            ms: 8.0,
            forward: 127,
            up: if frame == 40 { 127 } else { 0 },
            pitch: 16_000,
            ..Command::default()
        };
        command.buttons.attack = frame == 40;
        server.step(&command)
    };
    (0..375).map(step).collect()
}

#[test]
fn a_player_moves_in_any_geometry_as_among_the_same_brushes() {
    let floor = Brush::solid(Vec3::new(-4e3, -4e3, -64.0), Vec3::new(4e3, 4e3, 0.0));
    let among_brushes = rocket_jump(Game::Quake3, &vec![floor].into());
    let on_ground = rocket_jump(Game::Quake3, &World::new(Ground::default()));
    assert!(on_ground.iter().any(|body| body.origin.z > 200.0));
    assert!(on_ground.last().unwrap().on_ground);
    for (own, listed) in on_ground.iter().zip(&among_brushes) {
        assert!((own.origin - listed.origin).length() < 0.001, "{own:?}");
        assert_eq!(own.velocity, listed.velocity);
    }
}

#[test]
fn a_world_is_readied_once_for_each_mover_however_many_players_it_has() {
    let readied = Arc::default();
    let world = World::new(Ground(Arc::clone(&readied)));
    for game in [Game::Quake3, Game::Cpm, Game::Quake3] {
        rocket_jump(game, &world.clone());
    }
    // Standing, crouched, the missile, and the blast's sight.
    assert_eq!(readied.load(Ordering::Relaxed), 4);
}
